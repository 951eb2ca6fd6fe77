#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "tests/projects/projects.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/workspaces/segment/segment_workspace.h"

#include <QApplication>
#include <benchmark/benchmark.h>

using namespace segscope;
using test::WindowDriver;

namespace {

/// Records the longest time that the GUI thread spends on one event.
class InstrumentedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        const Stopwatch stopwatch;
        const bool handled = QApplication::notify(receiver, event);
        longestStall = std::max(longestStall, stopwatch.getElapsedSeconds());
        return handled;
    }

    static inline thread_local double longestStall = 0;
};

/// Waits until the result pane has painted the document's current state; a preview counts unless `isFullSize`.
void waitForPaint(WindowDriver& driver, bool isFullSize)
{
    const auto& frame = static_cast<SegmentWorkspace*>(driver.getWindow().getCurrentWorkspace())->getFrame();
    QEventLoop loop;
    QObject::connect(&driver.findControl<Canvas>("result"), &Canvas::painted, &loop, [&] {
        if (frame && frame->project == driver.getDocument().getProject() && !(isFullSize && frame->isPreview))
            loop.quit();
    });
    loop.exec();
}

void measureSliderToPaint(benchmark::State& state, const char* key, double value, bool hasBatchJob = false)
{
    const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    WindowDriver driver;
    driver.openProject(test::makePhotoProject(size, static_cast<int>(state.range(2))));
    const bool isFullSize = !needsPreview(driver.getDocument().getScene());
    JobQueue& batchQueue = driver.getWindow().getContext().batchQueue;
    if (hasBatchJob)
        batchQueue.enqueueJob(
            {}, [project = driver.getDocument().getProject()](const RunContext& run) -> CompletionCallback {
                for (Engine engine(0);; run.throwIfCancelled())
                    segment(engine, project, {}, run);
            });
    InstrumentedApplication::longestStall = 0;
    std::vector<double> times;
    driver.getDocument().beginGesture();
    for ([[maybe_unused]] auto run : state) {
        const Stopwatch stopwatch;
        driver.getDocument().setSettings({}, {{key, value *= 1.001}});
        waitForPaint(driver, isFullSize);
        state.SetIterationTime(times.emplace_back(stopwatch.getElapsedSeconds()));
    }
    driver.getDocument().endGesture();
    batchQueue.cancelRunningJob();
    WindowDriver::waitUntilIdle();
    std::ranges::sort(times);
    state.SetLabel(isFullSize ? "full size" : "preview");
    state.counters["p95_ms"] = 1000 * times[times.size() * 95 / 100];
    state.counters["longest_stall_ms"] = 1000 * InstrumentedApplication::longestStall;
}

/// Times decoded files to the first preview, in a window that already shows a project.
void measureOpenToPreview(benchmark::State& state)
{
    const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    WindowDriver driver;
    driver.openExample("shapes");
    double longestStall = 0;
    for ([[maybe_unused]] auto run : state) {
        const Project project = test::makePhotoProject(size, static_cast<int>(state.range(2)));
        InstrumentedApplication::longestStall = 0;
        const Stopwatch stopwatch;
        driver.getDocument().resetProject(project);
        longestStall = std::max(longestStall, stopwatch.getElapsedSeconds());
        waitForPaint(driver, false);
        state.SetIterationTime(stopwatch.getElapsedSeconds());
        longestStall = std::max(longestStall, InstrumentedApplication::longestStall);
        driver.openExample("shapes");
    }
    state.counters["longest_stall_ms"] = 1000 * longestStall;
}

void measureStartToFirstResult(benchmark::State& state)
{
    for ([[maybe_unused]] auto run : state) {
        const Stopwatch stopwatch;
        WindowDriver driver;
        driver.getWindow().openExample("coffee");
        while (driver.getWindow().getCurrentWorkspace() == nullptr)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        waitForPaint(driver, true);
        state.SetIterationTime(stopwatch.getElapsedSeconds());
    }
}

void addLargeSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Args({1920, 1080, 21})->Args({4000, 3000, 5})->UseManualTime();
}

}  // namespace

BENCHMARK(measureStartToFirstResult)->Iterations(1)->UseManualTime();
BENCHMARK_CAPTURE(measureSliderToPaint, sigma, "theta-alpha", 78)
    ->Args({481, 321, 21})
    ->Apply(addLargeSizes)
    ->Iterations(60);
BENCHMARK_CAPTURE(measureSliderToPaint, weight, "w-appearance", 10)
    ->Args({481, 321, 21})
    ->Iterations(60)
    ->UseManualTime();
BENCHMARK_CAPTURE(measureSliderToPaint, sigmaWithBatchJob, "theta-alpha", 78, true)
    ->Args({481, 321, 21})
    ->Iterations(60)
    ->UseManualTime();
BENCHMARK(measureOpenToPreview)->Apply(addLargeSizes)->Iterations(3);

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argumentCount, argumentValues);
    const InstrumentedApplication application(argumentCount, argumentValues);
    benchmark::RunSpecifiedBenchmarks();
}
