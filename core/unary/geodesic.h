#pragma once

#include "core/image/contrast.h"

namespace segscope {

/// Computes a geodesic distance transform of `distances` in place. A step between neighbours costs their entry in
/// `steps` plus the `pixelCost` of the pixel entered. The fixed number of raster sweeps misses only paths with many
/// reversals.
void propagateDistances(Raster<float>& distances, const EdgeMap& steps, const Raster<float>& pixelCost);

}  // namespace segscope
