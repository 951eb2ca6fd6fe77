#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "core/synthetic/scenes.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/workspaces/sample/sample_workspace.h"

#include <QApplication>
#include <QEventLoop>
#include <benchmark/benchmark.h>

using namespace segscope;

namespace {

/// Times a new image until its first boundary is painted, and then counts the frames per second.
void playSamples(benchmark::State& state, const char* sampler, const char* view)
{
    test::WindowDriver driver;
    driver.showWorkspace("sample");
    const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    double frames = 0;
    uint64_t seed = 0;
    for ([[maybe_unused]] const auto run : state) {
        Project project{.settings = {{"sampler", sampler}}};
        project.scene.image.pixels = std::make_shared<Image>(makeShapesScene(size, 4, ++seed).image);
        const Stopwatch sinceOpened;
        driver.getDocument().resetProject(project);
        QApplication::processEvents();
        const SamplePlayer& player =
            static_cast<SampleWorkspace*>(driver.getWindow().getCurrentWorkspace())->getPlayer();
        QEventLoop loop;
        const SampleFrame* painted = nullptr;
        QObject::connect(&driver.findControl<Canvas>("posterior"), &Canvas::painted, &loop, [&] {
            if (std::exchange(painted, player.getFrame().get()) != painted)
                loop.quit();
        });
        loop.exec();
        state.SetIterationTime(sinceOpened.getElapsedSeconds());
        driver.findAction(view).trigger();
        for (const Stopwatch playing; playing.getElapsedSeconds() < 1 && player.isPlaying(); ++frames)
            loop.exec();
    }
    state.counters["frames/s"] = {frames, benchmark::Counter::kAvgIterations};
}

void addTypicalSize(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Args({481, 321})->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(playSamples, regions, "regions", "Outlines")->Apply(addTypicalSize)->Args({4000, 3000});
BENCHMARK_CAPTURE(playSamples, level_set, "level-set", "Outlines")->Apply(addTypicalSize);
BENCHMARK_CAPTURE(playSamples, gibbs, "gibbs", "Boundaries")->Apply(addTypicalSize);

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    const QApplication application(argumentCount, argumentValues);
    benchmark::Initialize(&argumentCount, argumentValues);
    benchmark::RunSpecifiedBenchmarks();
}
