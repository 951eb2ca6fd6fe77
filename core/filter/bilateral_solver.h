#pragma once

#include "core/base/parameter_table.h"
#include "core/filter/bilateral_grid.h"

namespace segscope {

struct BilateralSolverOptions {
    float spatialSigma = 8;  ///< σxy, pixels
    float lumaSigma = 16;    ///< σl, 8-bit steps
    float chromaSigma = 8;   ///< σuv, 8-bit steps
    float smoothness = 4;    ///< λ
    int iterations = 12;
};
const ParameterTable<BilateralSolverOptions>& getBilateralSolverParameters();

/// Barron and Poole's fast bilateral solver: for each channel, minimises λ/2 Σ Ŵᵢⱼ (xᵢ − xⱼ)² + Σ cᵢ (xᵢ − tᵢ)² by
/// conjugate gradients. Confidences must be positive. The result has a row for each cell of the grid.
Raster<float> solveBilateral(const BilateralGrid& grid, const Raster<float>& targets, const Raster<float>& confidences,
                             const BilateralSolverOptions& options, const RunContext& context = {});

/// Returns, for each pixel, the values of its cell.
template <class T>
Raster<T> sliceCells(const BilateralGrid& grid, const Raster<T>& cellValues);

/// Confidence is Σp² − 1/L, which is 0 for a uniform distribution. A stroke pixel outweighs the rest of its grid cell.
Raster<float> computeSolverConfidences(const ProbabilityMap& probabilities, const LabelMap* strokes);

}  // namespace segscope
