#include "core/metrics/benchmark.h"

#include "core/base/parallel.h"
#include "core/metrics/region_metrics.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace segscope {
namespace {

/// Accumulates an image's scores at each level. Different levels may be added concurrently.
class ScoreCollector {
public:
    ScoreCollector(const ImageBenchmark& benchmark, const std::vector<double>& thresholds) : benchmark_(benchmark)
    {
        for (const double threshold : thresholds)
            image_.levels.push_back(
                {.threshold = threshold, .scores = std::vector(benchmark.metrics.size(), Score().value)});
        for (int truthIndex = 0; truthIndex < benchmark.groundTruths.getCount(); ++truthIndex)
            bestIouByTruthRegion_.emplace_back(benchmark.groundTruths.getAreas(truthIndex).size());
    }

    void addRegions(size_t index, const Comparison& comparison)
    {
        LevelScores& level = image_.levels[index];
        MetricList metrics = benchmark_.metrics;
        std::erase_if(metrics, [](const MetricPointer& metric) { return metric->ofBoundaries != nullptr; });
        const std::vector<Score> scores = comparison.computeScores(metrics);
        for (size_t metric = 0; metric < metrics.size(); ++metric)
            recordScore(level, metrics[metric], scores[metric]);
        addCovering(level, comparison);
    }

    void addBoundaries(size_t index, const BoundaryCounts& counts)
    {
        image_.levels[index].boundary = counts;
        for (const MetricPointer& metric : benchmark_.metrics)
            if (metric->ofBoundaries != nullptr)
                recordScore(image_.levels[index], metric, (counts.*metric->ofBoundaries)());
    }

    /// Matches each distinct thresholding of `edges` once.
    void addEdges(const Raster<double>& edges)
    {
        if (edges.size() != benchmark_.groundTruths.size())
            throw Error(Text::tr("The edge map has the size %1, but the ground truth has %2.")
                            .arg(edges.size().str(), benchmark_.groundTruths.size().str()),
                        ErrorCode::SizeMismatch);
        if (!hasFamily(benchmark_.metrics, Metric::Family::Boundary))
            return;
        const std::vector<LevelScores>& levels = image_.levels;
        Raster<uint16_t> passedCounts(edges.size());
        std::vector<bool> changesAt(levels.size() + 1);
        for (size_t pixel = 0; pixel < edges.pixelCount(); ++pixel) {
            passedCounts[pixel] =
                edges[pixel] <= 0
                    ? 0
                    : std::ranges::upper_bound(levels, edges[pixel], {}, &LevelScores::threshold) - levels.begin();
            changesAt[passedCounts[pixel]] = true;
        }
        forEachConstantRange([&](size_t level) { return changesAt[level]; },
                             [&](size_t begin, size_t end) {
                                 Mask mask(edges.size());
                                 std::ranges::transform(
                                     passedCounts.values(), mask.data(),
                                     [limit = static_cast<uint16_t>(begin)](uint16_t count) { return count > limit; });
                                 const BoundaryMatch match =
                                     matchBoundaries(benchmark_.groundTruths, std::move(mask),
                                                     benchmark_.options.boundaryTolerance, nullptr, benchmark_.context);
                                 for (size_t level = begin; level < end; ++level)
                                     addBoundaries(level, match.pooled);
                             });
    }

    /// Call before `addEdges`, because this copies all scores between equal levels.
    void addCuts(const Hierarchy& hierarchy)
    {
        std::vector<LevelScores>& levels = image_.levels;
        const auto countMerges = [&](size_t level) { return hierarchy.countMerges(levels[level].threshold); };
        forEachConstantRange([&](size_t level) { return countMerges(level) != countMerges(level - 1); },
                             [&](size_t begin, size_t end) {
                                 addRegions(begin, Comparison(benchmark_.groundTruths,
                                                              hierarchy.computeRegions(levels[begin].threshold),
                                                              benchmark_.options, benchmark_.context));
                                 for (size_t level = begin + 1; level < end; ++level) {
                                     const double threshold = levels[level].threshold;
                                     levels[level] = levels[begin];
                                     levels[level].threshold = threshold;
                                 }
                             });
    }

    ImageScores finish()
    {
        const GroundTruthSet& groundTruths = benchmark_.groundTruths;
        image_.pixelCount = static_cast<double>(groundTruths.getScoredPixelCount());
        image_.truthCount = groundTruths.getCount();
        for (int truthIndex = 0; truthIndex < groundTruths.getCount(); ++truthIndex)
            image_.bestCoveredTruthArea +=
                computeAreaWeightedSum(groundTruths.getAreas(truthIndex), bestIouByTruthRegion_[truthIndex]);
        // Report only metrics that are undefined at every level; precision normally is above the strongest edge.
        for (const auto& [metric, reason] : reasons_)
            if (std::ranges::all_of(image_.levels, [index = metric](const LevelScores& level) {
                    return std::isnan(level.scores[index]);
                }))
                image_.undefinedReasons.push_back(benchmark_.metrics[metric]->key + ": " + reason);
        return std::move(image_);
    }

private:
    static double computeAreaWeightedSum(std::span<const int32_t> areas, const std::vector<double>& values)
    {
        double sum = 0;
        for (size_t region = 0; region < areas.size(); ++region)
            sum += areas[region] * values[region];
        return sum;
    }

    static void updateMaxima(std::vector<double>& best, const std::vector<double>& values)
    {
        best.resize(values.size());
        std::ranges::transform(best, values, best.begin(), std::ranges::max);
    }

    /// Calls `visit(begin, end)` in parallel for each maximal range of levels without a change.
    void forEachConstantRange(const std::function<bool(size_t)>& changesAt,
                              const std::function<void(size_t, size_t)>& visit) const
    {
        std::vector<size_t> starts{0};
        for (size_t level = 1; level <= image_.levels.size(); ++level)
            if (level == image_.levels.size() || changesAt(level))
                starts.push_back(level);
        parallelFor(static_cast<int>(starts.size()) - 1, [&](int range) {
            benchmark_.context.throwIfCancelled();
            visit(starts[range], starts[range + 1]);
        });
    }

    void recordScore(LevelScores& level, const MetricPointer& metric, const Score& score)
    {
        const size_t index = std::ranges::find(benchmark_.metrics, metric) - benchmark_.metrics.begin();
        level.scores[index] = score.value;
        if (!score.isDefined()) {
            const std::scoped_lock lock(mutex_);
            reasons_.emplace(index, score.undefinedReason.str());
        }
    }

    void addCovering(LevelScores& level, const Comparison& comparison)
    {
        const bool countsClasses = image_.levels.size() == 1 && hasFamily(benchmark_.metrics, Metric::Family::Class) &&
                                   !benchmark_.groundTruths.splitsComponents();
        std::vector<double> bestIouByRegion;
        for (int truthIndex = 0; truthIndex < benchmark_.groundTruths.getCount(); ++truthIndex) {
            const Contingency table = comparison.makeContingency(truthIndex);
            const BestOverlaps best = computeBestOverlaps(table);
            level.coveredTruthArea += computeAreaWeightedSum(table.columnAreas, best.columns);
            updateMaxima(bestIouByRegion, best.rows);
            level.coveredCandidateArea = computeAreaWeightedSum(table.rowAreas, bestIouByRegion);
            const std::scoped_lock lock(mutex_);
            updateMaxima(bestIouByTruthRegion_[truthIndex], best.columns);
            if (countsClasses)
                image_.classes = mergeClassCounts(image_.classes, countClasses(table));
        }
    }

    const ImageBenchmark& benchmark_;
    ImageScores image_;
    std::mutex mutex_;
    std::vector<std::vector<double>> bestIouByTruthRegion_;
    std::set<std::pair<size_t, std::string>> reasons_;
};

std::vector<double> makeThresholds(size_t count, double divisor)
{
    std::vector<double> values;
    for (size_t k = 1; k <= count; ++k)
        values.push_back(static_cast<double>(k) / divisor);
    return values;
}

}  // namespace

ImageScores ImageBenchmark::scoreMaps(std::span<const std::shared_ptr<const LabelMap>> maps) const
{
    ScoreCollector collector(*this, makeThresholds(maps.size(), 1));
    parallelFor(static_cast<int>(maps.size()), [&](int level) {
        const Comparison comparison(groundTruths, *maps[level], options, context);
        collector.addRegions(level, comparison);
        if (hasFamily(metrics, Metric::Family::Boundary))
            collector.addBoundaries(level, comparison.getBoundaryMatch().pooled);
    });
    return collector.finish();
}

ImageScores ImageBenchmark::scoreEdges(const Raster<double>& edges, int thresholdCount) const
{
    ScoreCollector collector(*this, makeThresholds(thresholdCount, thresholdCount + 1));
    collector.addEdges(edges);
    return collector.finish();
}

ImageScores ImageBenchmark::scoreHierarchy(const Hierarchy& hierarchy, int thresholdCount) const
{
    ScoreCollector collector(*this, makeThresholds(thresholdCount, thresholdCount + 1));
    if (hasFamily(metrics, Metric::Family::Region))
        collector.addCuts(hierarchy);
    collector.addEdges(hierarchy.getEdges());
    return collector.finish();
}

bool hasFamily(const MetricList& metrics, Metric::Family family)
{
    return std::ranges::contains(metrics, family, &Metric::family);
}

}  // namespace segscope
