#include "core/metrics/pooling.h"

#include <algorithm>

namespace segscope {
namespace {

/// The Berkeley benchmark defines 0/0 as 0.
CurvePoint makeCurvePoint(double threshold, const BoundaryCounts& counts)
{
    return {threshold, counts.truthCount == 0 ? 0 : counts.computeRecall().value,
            counts.candidateCount == 0 ? 0 : counts.computePrecision().value};
}

CurvePoint findBestPoint(const std::vector<CurvePoint>& curve)
{
    constexpr int stepsBetweenThresholds = 99;
    CurvePoint best = curve.front();
    for (size_t level = 1; level < curve.size(); ++level) {
        for (int step = 1; step <= stepsBetweenThresholds; ++step) {
            const auto interpolate = [&](double CurvePoint::* value) {
                return std::lerp(curve[level - 1].*value, curve[level].*value, double(step) / stepsBetweenThresholds);
            };
            const CurvePoint point{interpolate(&CurvePoint::threshold), interpolate(&CurvePoint::recall),
                                   interpolate(&CurvePoint::precision)};
            if (point.computeF() > best.computeF())
                best = point;
        }
    }
    return best;
}

double computeAveragePrecision(const std::vector<CurvePoint>& curve)
{
    std::map<double, double> precisionByRecall;
    for (const CurvePoint& point : curve)
        precisionByRecall[point.recall] = point.precision;
    double sum = 0;
    for (int percent = 0; percent <= 100 && precisionByRecall.size() > 1; ++percent) {
        const double recall = percent / 100.0;
        const auto above = precisionByRecall.lower_bound(recall);
        if (above == precisionByRecall.end())
            break;
        if (above->first == recall) {
            sum += above->second;
        } else if (above != precisionByRecall.begin()) {
            const auto below = std::prev(above);
            sum += std::lerp(below->second, above->second, (recall - below->first) / (above->first - below->first));
        }
    }
    return sum / 100;
}

/// Returns the data set's score with each image at the level `getLevel(image)`.
double computePooledScore(std::span<const ImageScores> images, const Metric& metric, size_t index, auto getLevel)
{
    if (const PerClassCounts classes = metric.ofClasses != nullptr ? poolClassCounts(images) : PerClassCounts();
        !classes.empty())
        return metric.ofClasses(classes);
    BoundaryCounts counts;
    double sum = 0;
    double weights = 0;
    for (const ImageScores& image : images) {
        const LevelScores& level = image.levels[getLevel(image)];
        counts += level.boundary;
        if (const double score = level.scores[index]; !std::isnan(score)) {
            const double weight = metric.poolsAreas ? image.pixelCount * image.truthCount : 1;
            sum += weight * score;
            weights += weight;
        }
    }
    return metric.ofBoundaries != nullptr ? (counts.*metric.ofBoundaries)().value : sum / weights;
}

size_t findBestIndex(const auto& items, const Metric& metric, auto score)
{
    return std::ranges::min_element(
               items, [&](double first, double second) { return metric.isBetter(first, second); }, score) -
           items.begin();
}

}  // namespace

BoundarySummary summarizeBoundaries(std::span<const ImageScores> images)
{
    BoundarySummary summary;
    std::vector<BoundaryCounts> totals(images.front().levels.size());
    BoundaryCounts oisCounts;
    for (const ImageScores& image : images) {
        std::vector<CurvePoint> curve;
        for (const LevelScores& level : image.levels) {
            totals[curve.size()] += level.boundary;
            curve.push_back(makeCurvePoint(level.threshold, level.boundary));
        }
        summary.bestByImage.push_back(findBestPoint(curve));
        oisCounts += image.levels[std::ranges::max_element(curve, {}, &CurvePoint::computeF) - curve.begin()].boundary;
    }
    for (size_t level = 0; level < totals.size(); ++level)
        summary.curve.push_back(makeCurvePoint(images.front().levels[level].threshold, totals[level]));
    summary.ods = findBestPoint(summary.curve);
    summary.ois = makeCurvePoint(0, oisCounts);
    summary.averagePrecision = computeAveragePrecision(summary.curve);
    return summary;
}

size_t findBestLevel(const ImageScores& image, const Metric& metric, size_t index)
{
    return findBestIndex(image.levels, metric, [&](const LevelScores& level) { return level.scores[index]; });
}

MetricSummary summarizeMetric(std::span<const ImageScores> images, const Metric& metric, size_t index)
{
    MetricSummary summary;
    for (size_t level = 0; level < images.front().levels.size(); ++level)
        summary.byLevel.push_back(computePooledScore(images, metric, index, [&](const ImageScores&) { return level; }));
    summary.bestLevel = findBestIndex(summary.byLevel, metric, std::identity());
    summary.ois = computePooledScore(images, metric, index,
                                     [&](const ImageScores& image) { return findBestLevel(image, metric, index); });
    for (const ImageScores& image : images)
        summary.undefinedCount += std::isnan(image.levels[summary.bestLevel].scores[index]) ? 1 : 0;
    return summary;
}

double computeBestCovering(std::span<const ImageScores> images)
{
    double covered = 0;
    double area = 0;
    for (const ImageScores& image : images) {
        covered += image.bestCoveredTruthArea;
        area += image.pixelCount * image.truthCount;
    }
    return covered / area;
}

PerClassCounts poolClassCounts(std::span<const ImageScores> images)
{
    PerClassCounts classes;
    for (const ImageScores& image : images)
        classes = mergeClassCounts(classes, image.classes);
    return classes;
}

}  // namespace segscope
