#pragma once

#include "core/image/raster.h"

namespace segscope {

/// Assigns each pixel to the nearest of at most `clusterCount` k-means centres, fitted to a subsample. Deterministic.
LabelMap clusterColors(const Raster<float>& features, int clusterCount);

}  // namespace segscope
