#pragma once

#include "core/image/raster.h"

namespace segscope {

/// Smooths `probability` and applies non-maximum suppression across its ridges. The result has `size` and values 0 to
/// 255.
Raster<uint8_t> thinBoundaryMap(const Raster<float>& probability, Size size);

}  // namespace segscope
