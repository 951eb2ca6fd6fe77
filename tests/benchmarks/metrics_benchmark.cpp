#include "core/base/heap.h"
#include "core/engine/candidates.h"
#include "core/metrics/benchmark.h"
#include "core/project/loading.h"
#include "tests/support/files.h"

#include <benchmark/benchmark.h>

using namespace segscope;

namespace {

/// A BSDS image's ground truths, with cuts of its hierarchy as results.
struct Sample {
    explicit Sample(int cutCount)
    {
        std::vector<Text> warnings;
        project.scene.groundTruths =
            loadSegmentations({test::getDataPath("bsds-bench/groundTruth/2018.mat")}, {}, warnings);
        hierarchy = loadHierarchy(test::getDataPath("bsds-bench/ucm2/2018.mat"),
                                  project.scene.groundTruths.front().labels->size());
        for (int cut = 1; cut <= cutCount; ++cut)
            project.scene.results.push_back(cutHierarchy(*hierarchy, "ucm2", 0.6 * cut / cutCount));
    }

    Project project;
    std::shared_ptr<const Hierarchy> hierarchy;
};

void scoreCandidates(benchmark::State& state, const char* metrics)
{
    const Sample sample(static_cast<int>(state.range()));
    for ([[maybe_unused]] const auto run : state) {
        Engine engine;
        benchmark::DoNotOptimize(Ranking{engine, sample.project}.scoreCandidates(makeCandidates(engine, sample.project),
                                                                                 findMetrics(metrics)));
    }
}
BENCHMARK_CAPTURE(scoreCandidates, region, "region")->Arg(8)->Arg(50)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(scoreCandidates, boundary, "boundary")->Arg(50)->Unit(benchmark::kMillisecond)->UseRealTime();

void evaluateHierarchy(benchmark::State& state, const char* keys)
{
    const Sample sample(0);
    const MetricList metrics = findMetrics(keys);
    for ([[maybe_unused]] const auto run : state) {
        const GroundTruthSet groundTruths(getEnabledGroundTruths(sample.project.scene.groundTruths));
        benchmark::DoNotOptimize(ImageBenchmark{groundTruths, metrics}.scoreHierarchy(*sample.hierarchy, 99));
    }
}
BENCHMARK_CAPTURE(evaluateHierarchy, boundary, "boundary")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(evaluateHierarchy, all, "region,boundary")->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::Initialize(&argumentCount, argumentValues);
    test::exitIfDataIsAbsent("bsds-bench");
    benchmark::RunSpecifiedBenchmarks();
}
