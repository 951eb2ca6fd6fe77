#pragma once

#include "core/metrics/metric.h"

namespace segscope {

/// A binary classification data set with one feature per metric. High values predict a positive.
struct MetricDataset {
    struct Example {
        std::vector<double> features;  ///< One for each of `metrics`
        bool isPositive = true;
        int fold = 0;     ///< No image is in two folds
        int cluster = 0;  ///< Examples in one cluster are correlated
    };

    /// The `fold` of an example that is never held out.
    static constexpr int trainingOnly = -1;

    MetricList metrics;
    std::vector<Example> examples;
    /// Whether the decision threshold must be learned; otherwise it is 0.
    bool needsThreshold = false;

    /// Removes the examples for which the first form is NaN, and then every metric that is still NaN for any example.
    void dropUndefined();
};

using MetricExampleList = std::vector<const MetricDataset::Example*>;

/// A classification accuracy with its 95% confidence interval.
struct Agreement {
    double fraction = 0;
    Range interval;
};

/// Uses the Wilson interval, widened by the clusters' design effect. `credits` are 1 if correct, 0 if not and ½ for a
/// tie.
Agreement computeAgreement(const MetricExampleList& examples, std::span<const double> credits);

/// Returns the threshold with the highest accuracy, centred in the widest of the best gaps.
double findBestThreshold(const MetricExampleList& examples, std::span<const double> features);

}  // namespace segscope
