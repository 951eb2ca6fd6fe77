#pragma once

#include "core/base/run_context.h"
#include "core/image/raster.h"

namespace segscope {

/// Returns the means of `values` under Gaussian weights in position and in `guide`, summed directly within 3 ×
/// `spatialSigma`. The time is quadratic in `spatialSigma`.
Raster<float> computeWindowMeans(const Raster<float>& values, const Raster<float>& guide, float spatialSigma,
                                 float guideSigma, const RunContext& context);

}  // namespace segscope
