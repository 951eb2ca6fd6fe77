#pragma once

#include "core/features/matrix.h"

#include <functional>

namespace segscope {

/// Applies a CRF kernel with weight 1. The kernel must be symmetric.
using KernelFilter = std::function<Raster<float>(const Raster<float>&)>;

struct CrfWeights {
    Matrix kernels;        ///< w; one row
    Matrix compatibility;  ///< μ; symmetric
};

struct MeanFieldLoss {
    double value = 0;
    CrfWeights gradient;
};

/// Runs Q ← softmax(−U − μ Σ wₘKₘQ) and backpropagates through every iteration. The loss is the mean of −log((Q(true
/// label) + ½) / 1.5), which is bounded, so a few confident errors cannot dominate it. `groundTruth` holds channel
/// indices or `noLabel`.
MeanFieldLoss computeMeanFieldLoss(const CostMap& costs, const LabelMap& groundTruth,
                                   std::span<const KernelFilter> kernels, const CrfWeights& weights, int iterations);

}  // namespace segscope
