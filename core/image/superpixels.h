#pragma once

#include "core/image/raster.h"

namespace segscope {

/// Returns about `count` connected SLIC superpixels, numbered consecutively from 0, or single pixels if they would be
/// under 2×2. `features` is from `toLab`. A larger `compactness` favours square shapes over colour.
LabelMap computeSlicSuperpixels(const Raster<float>& features, int count, float compactness = 10);

}  // namespace segscope
