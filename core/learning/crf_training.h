#pragma once

#include "core/base/run_context.h"
#include "core/crf/options.h"
#include "core/filter/lattice.h"
#include "core/learning/mean_field_gradient.h"

namespace segscope {

struct CrfExample {
    std::shared_ptr<const CostMap> costs;
    std::vector<int> compatibilityIndices;  ///< The row of μ for each channel of `costs`
    LabelMap groundTruth;                   ///< Channel indices, or `noLabel`
    std::shared_ptr<const Lattice> appearance;
    DenseCrfOptions options;
};

/// The gradient covers all of μ, although `example` may use only some of its rows and columns.
MeanFieldLoss computeExampleLoss(const CrfExample& example, const CrfWeights& weights);

/// Receives the step and the losses on subsets of the training and held-out examples.
using CrfObserver = std::function<void(int step, double training, double heldOut)>;

/// Runs Adam, starting from the first example's kernel weights and the Potts model over `labelCount` labels.
CrfWeights trainCrfWeights(std::span<const CrfExample> training, std::span<const CrfExample> heldOut, int labelCount,
                           int stepCount, uint64_t seed, const CrfObserver& onProgress, const RunContext& context = {});

}  // namespace segscope
