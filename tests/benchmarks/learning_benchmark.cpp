#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "core/features/baseline_filters.h"
#include "core/image/crop.h"
#include "core/metrics/registry.h"
#include "core/synthetic/mosaic.h"
#include "core/workflows/examples.h"
#include "core/workflows/training/training.h"
#include "tests/support/extrema.h"

#include <benchmark/benchmark.h>

using namespace segscope;

namespace {

/// One pass of CD-1 over 20,480 patches, on one thread. The arguments are the side, the hidden units and the batch.
void trainRbmEpoch(benchmark::State& state)
{
    constexpr int patchCount = 20'480;
    const auto side = static_cast<int>(state.range(0));
    const auto batchSize = static_cast<int>(state.range(2));
    const Matrix imagePatches =
        extractPatches(cropRaster(computeWhitenedLightness(*loadBundledImage("coffee.png").pixels), 200, 100,
                                  {160 + side - 1, 128 + side - 1}),
                       side, 0, 128);
    Matrix patches({1, patchCount}, side * side);
    std::ranges::copy(imagePatches.values(), patches.data());
    Random random(1);
    Rbm rbm = Rbm::makeUntrained(side * side, static_cast<int>(state.range(1)), random);
    RbmOptimizer ascent(rbm, {0.002F, 0.06F});
    for ([[maybe_unused]] const auto epoch : state)
        for (int first = 0; first < patchCount; first += batchSize)
            ascent.step(rbm,
                        computeContrastiveDivergence(rbm, cropRaster(patches, 0, first, {1, batchSize}), 1, random), 0);
}
BENCHMARK(trainRbmEpoch)
    ->Args({7, 24, 128})
    ->Args({8, 64, 64})
    ->Args({8, 100, 10})
    ->Args({12, 128, 128})
    ->Unit(benchmark::kMillisecond);

void trainFilters(benchmark::State& state, RbmKind kind)
{
    const SceneImage photo = loadBundledImage("coffee.png");
    for ([[maybe_unused]] const auto run : state) {
        const Stopwatch stopwatch;
        const std::array whitened{computeWhitenedLightness(*photo.pixels)};
        const FeatureOptions options{.kind = kind};
        trainFeatures(whitened, whitened, options, 0, [&](const FeatureProgress& progress) {
            int count = 0;
            for (int filter = 0; filter < options.filterCount; ++filter)
                count += isOriented(progress.network.layers[0], filter) ? 1 : 0;
            state.counters["oriented"] = count;
            if (2 * count >= options.filterCount)
                state.counters.emplace("half_oriented_s", stopwatch.getElapsedSeconds());
        });
    }
}
BENCHMARK_CAPTURE(trainFilters, convolutional, RbmKind::Convolutional)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(trainFilters, patches, RbmKind::Patches)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// The mean accuracy of each kind of features, over mosaics that no default was tuned on.
void segmentMosaics(benchmark::State& state)
{
    uint64_t seed = 100;
    double minAccuracy = 1;
    for ([[maybe_unused]] const auto run : state) {
        Mosaic mosaic = makeTextureMosaic(384, seed++);
        Project project;
        project.scene.image.pixels = std::make_shared<Image>(std::move(mosaic.image));
        project.scene.strokes = std::make_shared<LabelMap>(std::move(mosaic.strokes));
        project.scene.groundTruths = {{.labels = std::make_shared<LabelMap>(std::move(mosaic.truth))}};
        const TrainingReport training = getFeatureLearner().train({project, {}, findMetric("accuracy")}, {});
        for (const auto& row : std::span(training.table.rows).subspan(1))
            state.counters[row[0].text] += *parseNumber(row[1].text) / static_cast<double>(state.max_iterations);
        state.counters["lowest"] = minAccuracy = test::minOrNan(minAccuracy, training.learnedScore);
    }
}
BENCHMARK(segmentMosaics)->Iterations(8)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::Initialize(&argumentCount, argumentValues);
    benchmark::RunSpecifiedBenchmarks();
}
