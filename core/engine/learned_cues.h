#pragma once

#include "core/engine/problem.h"
#include "core/image/neighbors.h"

namespace segscope {

const Parameter& getFeatureWeightParameter();
Cues makeCues(const Models& models, const Settings& settings);

/// Returns the learned features at reduced size, with a standard deviation of about `sigma` times their weight. Null
/// if the problem has none.
SharedRaster getLearnedFeatures(const Problem& problem, float sigma, const RunContext& context);
/// Returns `colors` with those channels after its own, or `colors` itself.
SharedRaster appendLearnedFeatures(const Problem& problem, SharedRaster colors, float sigma, const RunContext& context);

/// Returns the boundary model's similarity of neighbours, at the image's size. Null if the problem has no such model.
std::shared_ptr<const EdgeMap> getLearnedSimilarity(const Problem& problem, const RunContext& context);

}  // namespace segscope
