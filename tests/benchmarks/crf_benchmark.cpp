#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "core/engine/segmentation.h"
#include "core/image/strokes.h"
#include "core/workflows/tuning/sweep.h"
#include "tests/projects/projects.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <thread>

using namespace segscope;

namespace {

Size getImageSize(const benchmark::State& state)
{
    return {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
}

/// Times the CRF from unary costs to labels, including the lattice construction.
void runCrf(benchmark::State& state, const Settings& settings)
{
    Project project = test::makePhotoProject(getImageSize(state), static_cast<int>(state.range(2)));
    project.settings = settings;
    Engine engine(0);
    project.scene.input = {.kind = SceneInput::Kind::Costs, .scores = engine.makeProblem(project).unary->costs};
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(segment(engine, project));
}

void runCrfWithoutAvx512(benchmark::State& state)
{
    hwy::DisableTargets(HWY_AVX2 - 1);
    runCrf(state, {});
    hwy::DisableTargets(0);
}

void cancelCrf(benchmark::State& state)
{
    const Project project = test::makePhotoProject(getImageSize(state), static_cast<int>(state.range(2)));
    int milliseconds = 0;
    double maxSeconds = 0;
    for ([[maybe_unused]] auto run : state) {
        std::jthread worker([&](const std::stop_token& stop) {
            try {
                for (Engine engine(0);;)
                    segment(engine, project, {}, {stop});
            } catch (const Cancelled&) {
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds += 47));
        const Stopwatch stopwatch;
        worker = {};
        state.SetIterationTime(stopwatch.getElapsedSeconds());
        maxSeconds = std::max(maxSeconds, stopwatch.getElapsedSeconds());
    }
    state.counters["longest_ms"] = 1000 * maxSeconds;
}

void segmentStrokes(benchmark::State& state)
{
    Project project = test::makePhotoProject(getImageSize(state), 2);
    const auto [width, height] = getImageSize(state);
    auto marks = std::make_shared<LabelMap>(getImageSize(state), 1, noLabel);
    paintStroke(*marks, {0.05 * width, 0.1 * height}, {0.05 * width, 0.9 * height}, 5, 0);
    paintStroke(*marks, {0.3 * width, 0.6 * height}, {0.5 * width, 0.3 * height}, 5, 1);
    project.scene.input = {};
    project.scene.strokes = marks;
    Engine engine(0);
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(segment(engine, project));
}

void sweepParameters(benchmark::State& state)
{
    const Project project = test::makePhotoProject({481, 321}, static_cast<int>(state.range(0)));
    const std::vector<Parameter> parameters = getSweepableParameters(project);
    const Sweep empty({makeAxis(parameters[0], getDefaultSweepRange(parameters[0])),
                       makeAxis(parameters[1], getDefaultSweepRange(parameters[1]))});
    for ([[maybe_unused]] auto run : state) {
        SettingsEvaluator trials(project, {0}, findMetric("iou"));
        benchmark::DoNotOptimize(runSweep(trials, empty, {}, [](const Sweep&) {}));
    }
}

void addTypicalSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->ArgsProduct({{481}, {321}, {2, 5, 21}})->UseRealTime();
}

}  // namespace

BENCHMARK_CAPTURE(runCrf, defaults, Settings())
    ->Apply(addTypicalSizes)
    ->Args({64, 64, 21})
    ->Args({481, 321, 150})
    ->Args({1920, 1080, 2})
    ->Args({1920, 1080, 21})
    ->Args({6000, 4000, 2});
BENCHMARK_CAPTURE(runCrf, narrow, (Settings{{"theta-alpha", 10.0}, {"theta-beta", 3.0}}))
    ->Args({481, 321, 21})
    ->UseRealTime();
BENCHMARK(runCrfWithoutAvx512)->Apply(addTypicalSizes);
BENCHMARK(cancelCrf)->Args({1920, 1080, 21})->Args({4000, 3000, 5})->Iterations(10)->UseManualTime();
BENCHMARK(segmentStrokes)->Args({64, 64})->Args({640, 480})->Args({6000, 4000})->UseRealTime();
BENCHMARK(sweepParameters)->Arg(2)->Arg(5)->Arg(21)->Iterations(1)->UseRealTime();

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argumentCount, argumentValues);
    benchmark::RunSpecifiedBenchmarks();
}
