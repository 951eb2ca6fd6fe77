#pragma once

#include "core/engine/method.h"

namespace segscope {

Method makeBilateralSolverMethod();

/// The softmax of the negated costs.
std::shared_ptr<const ProbabilityMap> getSoftmaxProbabilities(const Problem& problem, const RunContext& context = {});

}  // namespace segscope
