#pragma once

#include "core/filter/bilateral_grid.h"

namespace segscope {

/// (λ·Laplacian + diag(cell confidences)) y = the splat of confidences × targets.
struct BilateralSystem {
    const BilateralGrid& grid;
    const Raster<float>& targets;
    const Raster<float>& confidences;
    const std::vector<float>& cellConfidences;
    float smoothness;
    int iterations;
};

/// Fills up to `channelGroup` channels of `solution`, each solved in its own SIMD lane with Jacobi's preconditioner.
void solveChannelGroup(const BilateralSystem& system, int firstChannel, Raster<float>& solution,
                       const RunContext& context);

}  // namespace segscope
