#pragma once

#include "core/engine/method.h"

namespace segscope {

inline constexpr const char* crfMethodKey = "crf";
Method makeCrfMethod();

/// Returns the appearance kernel's lattice for the image and any learned features.
std::shared_ptr<const Lattice> getAppearanceLattice(const Problem& problem, const DenseCrfOptions& options,
                                                    const RunContext& context = {});

/// Returns μ for the channels of the problem's costs; empty for the Potts model.
Raster<float> getCompatibilityMatrix(const Problem& problem);
std::shared_ptr<const LabelCompatibility> readCompatibility(const std::filesystem::path& path);

/// Returns the pairwise kernel weight between each pixel and the pixel (x, y).
Raster<float> computeKernelWeights(const Problem& problem, const Settings& settings, int x, int y,
                                   const RunContext& context = {});

}  // namespace segscope
