#pragma once

#include "core/metrics/likelihood.h"

namespace segscope {

/// A member of the metric family that includes PRI, UPRI, APRI and the likelihood indices: a prior on region pairs and
/// a loss on pixel pairs.
struct PairForm {
    PairPrior prior;
    double lossPower = 0;  ///< 0 is the logarithmic loss of the likelihood indices, 1 the linear one of PRI

    /// Returns, for example, "form 1 0 4 0.5".
    std::string getKey() const;
    Text getDescription() const;
};

/// Returns the forms that a fit selects from. Saved preferences hold a score for each, so the list may only grow.
const std::vector<PairForm>& getPairForms();
MetricPointer makePairMetric(const PairForm& form);
/// Returns the built-in metrics that need only the ground truths, followed by the forms.
const MetricList& getFittableMetrics();

/// Returns the distance from a perfect score. For NaN it returns 1 with a boundary metric, and otherwise NaN.
double computeMetricLoss(const Metric& metric, double score);

/// 1 − Σ weight × loss, over built-in metrics and one form.
struct LearnedMetric {
    static constexpr const char* key = "learned";
    /// Present in the settings if and only if they hold a learned metric.
    static constexpr const char* versionKey = "metric-version";

    PairForm form;
    double formWeight = 0;
    std::map<std::string, double> weights;  ///< By key; with `formWeight` they sum to 1

    Metric toMetric() const;
    /// Lists the terms, such as "0.7 × Boundary F, 0.3 × VI".
    Text getDescription() const;

    /// Serialises the metric into `settings`, replacing any earlier one.
    void saveTo(Settings& settings) const;
    static void eraseFrom(Settings& settings);
    /// Returns nothing if `settings` hold no metric. Throws an Error if it is invalid or has a later version.
    static std::optional<LearnedMetric> loadFrom(const Settings& settings);
};

}  // namespace segscope
