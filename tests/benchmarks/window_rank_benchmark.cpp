#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "core/engine/candidates.h"
#include "core/project/loading.h"
#include "tests/support/files.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/workspaces/rank/rank_workspace.h"

#include <QApplication>
#include <QEventLoop>
#include <benchmark/benchmark.h>

using namespace segscope;

namespace {

/// Times disabling an annotator, until the ranking of 50 candidates under every region metric is repainted.
void disableAnnotator(benchmark::State& state)
{
    constexpr int candidateCount = 50;
    std::vector<Text> warnings;
    Project project;
    project.scene.image = loadImage({test::getDataPath("bsds-bench/images/2018.jpg")}, warnings);
    project.scene.groundTruths =
        loadSegmentations({test::getDataPath("bsds-bench/groundTruth/2018.mat")}, {}, warnings);
    const auto hierarchy =
        loadHierarchy(test::getDataPath("bsds-bench/ucm2/2018.mat"), project.scene.image.pixels->size());
    for (int cut = 1; cut <= candidateCount; ++cut)
        project.scene.results.push_back(cutHierarchy(*hierarchy, "ucm2", 0.6 * cut / candidateCount));
    std::string keys = "boundary_f";
    for (const MetricPointer& metric : getMetricFamily(Metric::Family::Region))
        keys.append(",").append(metric->key);
    project.view = decodeConfiguration({{"ranked-metrics", keys}}).view;

    test::WindowDriver driver;
    driver.showWorkspace("rank");
    driver.openProject(project);
    const LiveRanking& ranking = static_cast<RankWorkspace*>(driver.getWindow().getCurrentWorkspace())->getRanking();
    QEventLoop loop;
    QObject::connect(&ranking, &LiveRanking::scoresChanged, &loop, &QEventLoop::quit);
    size_t round = 0;
    double untilComplete = 0;
    for ([[maybe_unused]] const auto run : state) {
        const Stopwatch stopwatch;
        // Each round enables a new subset of the ground truths, so nothing is cached.
        ++round;
        driver.getDocument().editProject("Untick", [&](Project& edited) {
            for (size_t groundTruth = 0; groundTruth < edited.scene.groundTruths.size(); ++groundTruth)
                edited.scene.groundTruths[groundTruth].enabled = groundTruth != round - 1;
        });
        loop.exec();
        driver.getWindow().repaint();
        state.SetIterationTime(stopwatch.getElapsedSeconds());
        while (!ranking.isComplete())
            loop.exec();
        untilComplete += stopwatch.getElapsedSeconds();
    }
    state.counters["ms_with_boundaries"] = {1000 * untilComplete, benchmark::Counter::kAvgIterations};
}
BENCHMARK(disableAnnotator)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    const QApplication application(argumentCount, argumentValues);
    benchmark::Initialize(&argumentCount, argumentValues);
    test::exitIfDataIsAbsent("bsds-bench");
    benchmark::RunSpecifiedBenchmarks();
}
