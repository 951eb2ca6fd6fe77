#include "core/workflows/training/sampling_evaluator.h"

#include "core/base/parallel.h"
#include "core/engine/sampling.h"
#include "core/features/network.h"
#include "core/metrics/pooling.h"
#include "core/sampling/boundary_map.h"
#include "core/workflows/training/training.h"
#include "core/workflows/tuning/settings_evaluator.h"

#include <atomic>

namespace segscope {
namespace {

ImageScores scoreBoundaries(Engine& engine, const Project& project, const Raster<uint8_t>& boundaries,
                            const RunContext& context)
{
    constexpr int thresholdCount = 15;
    Raster<double> edges(boundaries.size());
    std::ranges::transform(boundaries.values(), edges.data(), [](uint8_t value) { return value / 255.0; });
    const MetricList metrics = getMetricFamily(Metric::Family::Boundary);
    return ImageBenchmark{*getGroundTruthSet(engine, project, context), metrics, MetricOptions(), context}.scoreEdges(
        edges, thresholdCount);
}

/// Returns NaN if the ground truths have no boundaries, as when an ignored band covers them.
double computeOds(std::span<const ImageScores> images)
{
    const bool hasBoundaries =
        std::ranges::any_of(images, [](const ImageScores& image) { return image.levels[0].boundary.truthCount > 0; });
    return hasBoundaries ? summarizeBoundaries(images).ods.computeF() : NAN;
}

}  // namespace

bool isScoredByOds(const Metric& metric)
{
    return metric.key == "boundary_f";
}

SamplingEvaluator::SamplingEvaluator(const Project& dataset, std::span<const int> sceneIndices,
                                     const RunContext& context)
{
    for (const int sceneIndex : sceneIndices) {
        context.throwIfCancelled();
        runWithErrorContext(dataset, sceneIndex, [&] {
            images_.emplace_back().project = loadTrainingScene(dataset, sceneIndex, maxFeaturePixelCount, context);
        });
    }
}

SamplingEvaluator::Result SamplingEvaluator::scoreConfiguration(const Configuration& overrides,
                                                                const MetricList& metrics, Budget budget,
                                                                const RunContext& context)
{
    constexpr int scoredSampleCount = 8;
    const RunContext quietContext = context.withoutProgress();
    Result result;
    std::vector<ImageScores> boundaryScores(images_.size());
    std::vector totals(images_.size(), std::vector<ScoreTotal>(metrics.size()));
    std::atomic<int> finishedCount = 0;
    parallelFor(getImageCount(), [&](int index) {
        Engine& engine = images_[index].engine;
        Project project = images_[index].project;
        project.applyConfiguration(overrides);
        project.settings =
            mergeSettings(project.settings, {{"chains", 1.0 * budget.chainCount}, {"warm-up", budget.length}});
        SamplingRun run(engine, project, quietContext);
        const bool classesAreShared =
            !run.getChains().getPlan().labelsSwitch && sharesGroundTruthClasses(engine, project, run.getSpace().ids);
        const auto scoreSample = [&](const SampleMap& sample) {
            for (size_t metric = 0; metric < metrics.size(); ++metric)
                if (!isScoredByOds(*metrics[metric]))
                    totals[index][metric].add(ScoreTotal::fromLabels(engine, project,
                                                                     run.getSpace().convertToImageLabels(sample),
                                                                     classesAreShared, metrics[metric], quietContext));
        };
        drawSamples(run, {.sampleCount = scoredSampleCount, .fixedLength = budget.length}, scoreSample, quietContext);

        const Raster<uint8_t> boundaries =
            thinBoundaryMap(run.getSummary().computeBoundaryProbability(), run.getSpace().imageSize);
        if (std::ranges::any_of(metrics, [](const MetricPointer& metric) { return isScoredByOds(*metric); }))
            boundaryScores[index] = scoreBoundaries(engine, project, boundaries, quietContext);
        if (index == 0)
            result.boundaries = boundaries;
        context.reportProgress(++finishedCount, getImageCount());
    });

    for (size_t metric = 0; metric < metrics.size(); ++metric) {
        ScoreTotal total;
        for (const std::vector<ScoreTotal>& imageTotals : totals)
            total.add(imageTotals[metric]);
        result.scores.push_back(isScoredByOds(*metrics[metric]) ? computeOds(boundaryScores)
                                                                : total.getValue(*metrics[metric]));
    }
    return result;
}

}  // namespace segscope
