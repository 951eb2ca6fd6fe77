#pragma once

#include "core/image/hierarchy.h"
#include "core/metrics/class_metrics.h"
#include "core/metrics/comparison.h"

// Scores one image of a data set at each threshold of its result.
namespace segscope {

struct LevelScores {
    double threshold = 0;
    BoundaryCounts boundary;
    double coveredTruthArea = 0;      ///< Σ area × best IoU over the regions of all ground truths
    double coveredCandidateArea = 0;  ///< Likewise over candidate regions, with the best IoU in any ground truth
    std::vector<double> scores;       ///< One for each metric; NaN if undefined
};

struct ImageScores {
    std::vector<LevelScores> levels;
    double pixelCount = 0;
    double truthCount = 0;
    double bestCoveredTruthArea = 0;  ///< With each ground-truth region's best match at any level
    PerClassCounts classes;           ///< Summed over the ground truths; only for a single map with class metrics
    std::vector<std::string> undefinedReasons;
};

struct ImageBenchmark {
    const GroundTruthSet& groundTruths;
    const MetricList& metrics;
    MetricOptions options;
    RunContext context;

    /// The thresholds are 1, 2, and so on.
    ImageScores scoreMaps(std::span<const std::shared_ptr<const LabelMap>> maps) const;
    /// The thresholds are k/(n+1) for k from 1 to n. Only boundary metrics apply.
    ImageScores scoreEdges(const Raster<double>& edges, int thresholdCount) const;
    ImageScores scoreHierarchy(const Hierarchy& hierarchy, int thresholdCount) const;
};

bool hasFamily(const MetricList& metrics, Metric::Family family);

}  // namespace segscope
