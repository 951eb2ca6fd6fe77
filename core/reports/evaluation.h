#pragma once

#include "core/metrics/pooling.h"

#include <filesystem>
#include <optional>

namespace segscope {

enum class ResultKind { Automatic, Regions, Classes, Edges, Hierarchy };

struct EvaluatedImage {
    std::string name;
    std::filesystem::path result;
    std::vector<std::filesystem::path> groundTruths;
    std::vector<Text> warnings;  ///< From reading `result` and `groundTruths`
};

struct Evaluation {
    std::string name;
    ResultKind kind = ResultKind::Automatic;
    MetricList metrics;
    std::vector<EvaluatedImage> images;  ///< The images that were scored
    std::vector<ImageScores> scores;     ///< One for each of `images`
    int reusedCount = 0;
    std::vector<std::string> failures;  ///< One per skipped result; any makes the summary partial
    std::vector<Text> warnings;
    std::vector<Text> conventions;

    std::vector<MetricSummary> summaries;  ///< For each metric; empty for a shard
    std::optional<BoundarySummary> boundary;
    size_t primaryMetricIndex = 0;  ///< The metric that orders the worst images

    std::optional<size_t> findMetricIndex(std::string_view metricKey) const;
    /// Returns the score at the ODS threshold; for boundary metrics, at that of boundary F.
    double getScore(size_t image, size_t metric) const;
    /// Returns indices into `images`.
    std::vector<size_t> sortWorstFirst() const;
    /// Returns, for example, "Partial: 199 of 200 images scored."
    Text describeCompleteness() const;
};

}  // namespace segscope
