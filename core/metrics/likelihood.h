#pragma once

#include "core/metrics/comparison.h"
#include "core/metrics/pair_prior.h"

namespace segscope {

/// How the probabilities of pixel pairs are averaged. With K ground truths, of which a agree with the candidate on a
/// pair, its probability is (a + smoothing)/(K + 2 × smoothing).
struct PairLoss {
    double power = 0;        ///< Of the power mean: 0 is geometric (log loss), 1 is arithmetic
    double smoothing = 0.1;  ///< Must be positive unless `power` is
};

/// The maximum of K × atoms²/2, to which the time is proportional. Above it, the likelihood indices are undefined.
inline constexpr double likelihoodWorkLimit = 2.5e11;

/// Returns the mean probability of the candidate's decisions on pixel pairs.
Score computeLikelihoodIndex(const Comparison& comparison, const PairPrior& prior, const PairLoss& loss = {});

/// Returns the likelihood index against the one ground truth of `table`.
Score computeSingleTruthLikelihood(const Contingency& table, const PairPrior& prior, const PairLoss& loss = {});

/// Returns each pixel's contribution to the loss in excess of the per-pair majority decision's. Empty if undefined.
Raster<float> computeLikelihoodCosts(const Comparison& comparison, const PairPrior& prior, const PairLoss& loss = {});

}  // namespace segscope
