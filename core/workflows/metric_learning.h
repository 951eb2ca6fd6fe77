#pragma once

#include "core/learning/metric/discrimination_dataset.h"
#include "core/learning/metric/metric_fit.h"
#include "core/reports/text_table.h"
#include "core/workflows/preferences.h"

namespace segscope {

struct MetricLearningResult {
    MetricFit fit;
    int exampleCount = 0;
    int imageCount = 0;
    /// Sentences that describe the data, and the outcome or the reason why nothing was fitted.
    std::vector<Text> findings;
    std::vector<std::string> failures;  ///< One per skipped file

    TextTable makeTable() const;
};

/// Cross-validates with folds of whole images. Fits nothing if there are too few preferences.
MetricLearningResult learnFromPreferences(std::span<const Preference> preferences, uint64_t seed,
                                          const RunContext& context = {}, const IterationCallback& onIteration = {});
/// Evaluates the built-in metrics, and fits nothing.
MetricLearningResult measureAgreement(std::span<const Preference> preferences);

struct DiscriminationOptions {
    AnnotatorReference reference = AnnotatorReference::AllOthers;
};
const ParameterTable<DiscriminationOptions>& getDiscriminationParameters();

struct DiscriminationTest {
    std::filesystem::path groundTruths;
    std::filesystem::path heldOut;  ///< If empty, `groundTruths` is cross-validated
    DiscriminationOptions options;
    uint64_t seed = 0;
};
MetricLearningResult learnFromAnnotations(const DiscriminationTest& test, const RunContext& context = {},
                                          const IterationCallback& onIteration = {});

/// Reads a settings file or a project. Throws an Error if it holds no learned metric.
LearnedMetric readLearnedMetric(const std::filesystem::path& path);
void writeLearnedMetric(const std::filesystem::path& path, const LearnedMetric& metric);

}  // namespace segscope
