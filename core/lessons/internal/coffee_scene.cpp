#include "core/lessons/internal/coffee_scene.h"

#include "core/image/resample.h"
#include "core/workflows/examples.h"

namespace segscope {

const CoffeeScene& getCoffeeScene()
{
    constexpr Size size{300, 200};
    static const CoffeeScene scene{std::make_shared<Image>(resizeSmooth(*loadBundledImage("coffee.png").pixels, size)),
                                   std::make_shared<LabelMap>(resizeNearest(
                                       readLabels(":/examples/coffee-labels.png").value.front().labels, size))};
    return scene;
}

}  // namespace segscope
