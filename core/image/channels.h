#pragma once

#include "core/image/raster.h"

namespace segscope {

/// Concatenates the channels of equally sized rasters.
Raster<float> joinChannels(std::span<const Raster<float>> parts);
/// Resizes `added` to the size of `raster`, and appends its channels.
Raster<float> appendChannels(const Raster<float>& raster, const Raster<float>& added);
Raster<float> extractChannels(const Raster<float>& raster, int first, int count);
/// Returns L from the result of `toLab`, or the channel mean unless there are three channels.
Raster<float> extractLightness(const Raster<float>& lab);

}  // namespace segscope
