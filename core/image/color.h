#pragma once

#include "core/image/image.h"

namespace segscope {

/// CIE Lab (D65) of an sRGB image. With any other number of channels, each is scaled to lightness's range of 0 to 100.
Raster<float> toLab(const Image& image);

/// Scales low-contrast features, as of a micrograph, up to a standard deviation of 15. Others are unchanged.
Raster<float> normalizeLowContrast(Raster<float> features);

}  // namespace segscope
