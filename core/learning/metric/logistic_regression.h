#pragma once

#include "core/learning/metric/metric_dataset.h"

#include "core/base/run_context.h"

#include <map>

namespace segscope {

/// By feature index.
using FeatureWeights = std::map<size_t, double>;
/// Receives the mean logistic loss on the training examples after each Newton iteration.
using IterationCallback = std::function<void(double)>;

struct RegressionResult {
    FeatureWeights weights;
    double loss = 0;
};

/// Weights are non-negative, so a candidate that is better under every metric is never worse under their blend. A lasso
/// penalty removes redundant columns.
RegressionResult fitLogisticRegression(const MetricExampleList& examples, const std::vector<size_t>& columns,
                                       bool hasThreshold, const RunContext& context,
                                       const IterationCallback& onIteration = {});

}  // namespace segscope
