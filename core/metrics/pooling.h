#pragma once

#include "core/metrics/benchmark.h"

// Aggregates per-image scores, which must all have the same thresholds, over a data set.
namespace segscope {

struct CurvePoint {
    double threshold = 0;
    double recall = 0;
    double precision = 0;

    double computeF() const { return computeFMeasure(precision, recall); }
};

struct BoundarySummary {
    std::vector<CurvePoint> curve;  ///< Of the pooled counts
    CurvePoint ods;                 ///< The best point, with interpolation between thresholds
    CurvePoint ois;                 ///< From each image's counts at its best threshold
    double averagePrecision = 0;
    std::vector<CurvePoint> bestByImage;
};

struct MetricSummary {
    /// The mean over the images, except that covering pools areas and the boundary and class metrics pool counts.
    std::vector<double> byLevel;
    size_t bestLevel = 0;
    double ois = 0;          ///< With each image at its best level
    int undefinedCount = 0;  ///< The images without a score at `bestLevel`

    double getOds() const { return byLevel[bestLevel]; }
};

BoundarySummary summarizeBoundaries(std::span<const ImageScores> images);
/// `index` is that of `metric` in `LevelScores::scores`.
MetricSummary summarizeMetric(std::span<const ImageScores> images, const Metric& metric, size_t index);
/// Returns the covering with each ground-truth region's best match at any level.
double computeBestCovering(std::span<const ImageScores> images);
PerClassCounts poolClassCounts(std::span<const ImageScores> images);
/// Ties go to the lowest level.
size_t findBestLevel(const ImageScores& image, const Metric& metric, size_t index);

}  // namespace segscope
