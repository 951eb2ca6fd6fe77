#pragma once

#include "core/base/parameter_table.h"
#include "core/base/run_context.h"
#include "core/image/raster.h"

namespace segscope {

struct SmoothingOptions {
    enum class Kind { Gaussian, Bilateral, NonLocalMeans };

    Kind kind = Kind::Bilateral;
    float spatialSigma = 5;  ///< σs, pixels
    float colorSigma = 25;   ///< σr, 8-bit steps
    float patchSigma = 45;   ///< σp, 8-bit steps
    int patchRadius = 2;
    int patchDimensions = 5;
};
const ParameterTable<SmoothingOptions>& getSmoothingParameters();

/// Each pixel's patch, weighted towards its centre, along the `dimensions` principal axes of the image's patches.
Raster<float> computePatchFeatures(const Raster<float>& image, int radius, int dimensions,
                                   const RunContext& context = {});

/// Σⱼ wᵢⱼ vⱼ / Σⱼ wᵢⱼ with wᵢⱼ = exp(−½|fᵢ − fⱼ|²), through the lattice. The features f are the position alone, the
/// position and the guide's colour, or the position and the guide's patch. `values` has the guide's size.
Raster<float> smoothValues(const Raster<float>& values, const Raster<float>& guide, const SmoothingOptions& options,
                           const RunContext& context = {});

}  // namespace segscope
