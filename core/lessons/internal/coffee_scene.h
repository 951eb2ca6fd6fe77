#pragma once

#include "core/image/image.h"

#include <memory>

namespace segscope {

/// The bundled coffee image at half size, with its model-labelled parts.
struct CoffeeScene {
    enum Part : Label { Table, RedChina, WhiteChina, Coffee, Spoon };

    std::shared_ptr<const Image> image;
    std::shared_ptr<const LabelMap> parts;
};

const CoffeeScene& getCoffeeScene();

}  // namespace segscope
