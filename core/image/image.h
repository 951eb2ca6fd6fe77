#pragma once

#include "core/image/raster.h"

namespace segscope {

/// How an Image's values relate to those in its file: stored = offset + step × value.
struct IntensityScale {
    double offset = 0;
    double step = 1;
    int bitsPerSample = 8;
    bool floatingPoint = false;

    bool operator==(const IntensityScale&) const = default;
};

/// Grey (1 channel), RGB (3) or any other channel count, scaled to [0, 255]. Data deeper than 8 bits is fractional.
struct Image : Raster<float> {
    using Raster::Raster;
    Image() = default;
    explicit Image(Raster<float> values, IntensityScale intensityScale = {})
        : Raster(std::move(values)), scale(intensityScale)
    {
    }

    IntensityScale scale;
};

}  // namespace segscope
