#pragma once

#include "core/learning/metric/learned_metric.h"
#include "core/learning/metric/logistic_regression.h"

namespace segscope {

struct MetricFit {
    /// One metric's accuracy on the held-out examples.
    struct Result {
        std::string key;
        Text name;
        Agreement heldOut;
        /// The accuracy with the best threshold for the held-out examples. NaN if no threshold is needed.
        double oracleAccuracy = 0;
    };

    std::vector<Result> results;  ///< Best first
    std::optional<LearnedMetric> learned;
};

/// Evaluates the built-in metrics, and fits nothing.
MetricFit evaluateMetrics(const MetricDataset& dataset);
/// Also cross-validates the best form and the blend. The returned metric is fitted to the `trainingOnly` examples, or
/// to all examples if there are none.
MetricFit fitMetric(const MetricDataset& dataset, const RunContext& context = {},
                    const IterationCallback& onIteration = {});

}  // namespace segscope
