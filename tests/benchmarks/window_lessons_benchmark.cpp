#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/workspaces/lessons/lesson_page.h"
#include "ui/workspaces/lessons/lessons_workspace.h"

#include <QApplication>
#include <QEventLoop>
#include <benchmark/benchmark.h>

using namespace segscope;

namespace {

constexpr int changeCount = 12;

Settings makeChange(const Lesson& lesson, int number)
{
    const Parameter& parameter = lesson.parameters.front();
    if (lesson.key == "counting-pairs")
        return {{"truth", std::string(number % 2 == 0 ? "01230123" : "00112233")}};
    if (lesson.key == "judge")
        return {{"reveal", true}, {"order", std::string(number % 2 == 0 ? "EDCBA" : "BADCE")}};
    const double value = std::lerp(parameter.slider.low, parameter.slider.high, (number + 1.0) / changeCount);
    return {{parameter.key, parameter.kind == Parameter::Kind::Integer ? std::round(value) : value}};
}

/// Times the first opening of a lesson, and then moves of its first slider, each until the window is repainted.
void openAndRespond(benchmark::State& state, const Lesson* lesson)
{
    test::WindowDriver driver;
    const Stopwatch opening;
    driver.showWorkspace("lessons");
    auto& workspace = static_cast<LessonsWorkspace&>(*driver.getWindow().getCurrentWorkspace());
    workspace.showLesson(*lesson);
    QApplication::processEvents();
    state.counters["ms_to_open"] = 1000 * opening.getElapsedSeconds();

    QEventLoop loop;
    QObject::connect(&workspace.getPage(), &LessonPage::viewChanged, &loop, &QEventLoop::quit);
    double slowest = 0;
    int number = 0;
    for ([[maybe_unused]] const auto run : state) {
        const Stopwatch stopwatch;
        workspace.getPage().applyChanges(makeChange(*lesson, number++));
        loop.exec();
        QApplication::processEvents();
        slowest = std::max(slowest, stopwatch.getElapsedSeconds());
    }
    state.counters["ms_slowest"] = 1000 * slowest;
}

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    const QApplication application(argumentCount, argumentValues);
    benchmark::Initialize(&argumentCount, argumentValues);
    for (const Lesson& lesson : getLessons())
        benchmark::RegisterBenchmark(lesson.key.c_str(), openAndRespond, &lesson)
            ->Iterations(changeCount)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
