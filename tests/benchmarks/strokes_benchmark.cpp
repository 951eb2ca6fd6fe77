// Compares segmentation from strokes with OpenCV's GrabCut, on the real data's `strokes` directory.
#include "core/base/heap.h"
#include "core/engine/segmentation.h"
#include "core/image/cv_view.h"
#include "core/project/loading.h"
#include "tests/support/files.h"

#include <benchmark/benchmark.h>
#include <opencv2/imgproc.hpp>

using namespace segscope;

namespace {

constexpr Label objectStroke = 1;
constexpr Label backgroundStroke = 2;

struct Case {
    Project project;
    LabelMap groundTruth;  ///< 255 is the object, 0 the background, and the rest is mixed
};

std::vector<Case> loadCases(const std::string& density)
{
    std::vector<Case> cases;
    std::vector<Text> warnings;
    for (const auto& file : std::filesystem::directory_iterator(test::getDataPath("strokes/images"))) {
        const std::string name = file.path().stem().string();
        Scene scene{.image = loadImage({file.path()}, warnings)};
        scene.strokes =
            loadStrokes({test::getDataPath("strokes/" + density) / (name + "-anno.png")}, scene.image, warnings);
        const ReadOptions asStored{.ignore = ReadOptions::Ignore::None};
        cases.push_back({Project{scene},
                         readLabels(test::getDataPath("strokes/truth") / (name + ".png"), asStored).value[0].labels});
    }
    return cases;
}

cv::Mat runSegscope(const Project& project)
{
    Engine engine(0);
    return makeCvView(*segment(engine, project).labels) == objectStroke;
}

cv::Mat runGrabCut(const Project& project)
{
    cv::Mat image;
    makeCvView(*project.scene.image.pixels).convertTo(image, CV_8U);
    cv::Mat mask(image.size(), CV_8U, cv::GC_PR_BGD);
    mask.setTo(cv::GC_FGD, makeCvView(*project.scene.strokes) == objectStroke);
    mask.setTo(cv::GC_BGD, makeCvView(*project.scene.strokes) == backgroundStroke);
    cv::Mat background;
    cv::Mat foreground;
    cv::grabCut(image, mask, {}, background, foreground, 5, cv::GC_INIT_WITH_MASK);
    return (mask == cv::GC_FGD) | (mask == cv::GC_PR_FGD);
}

double computeIou(const cv::Mat& object, const cv::Mat& groundTruth)
{
    const int found = cv::countNonZero(object & (groundTruth == 255));
    return static_cast<double>(found) /
           (cv::countNonZero(groundTruth == 255) + cv::countNonZero(object & (groundTruth == 0)));
}

/// One iteration is one image.
void segmentStrokes(benchmark::State& state, const std::string& density, cv::Mat (*method)(const Project&))
{
    const std::vector<Case> cases = loadCases(density);
    while (state.KeepRunningBatch(std::ssize(cases))) {
        double sum = 0;
        for (const Case& testCase : cases)
            sum += computeIou(method(testCase.project), makeCvView(testCase.groundTruth));
        state.counters["iou"] = sum / static_cast<double>(cases.size());
    }
}

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argumentCount, argumentValues);
    test::exitIfDataIsAbsent("strokes");
    for (const std::string density : {"sparse", "dense"}) {
        benchmark::RegisterBenchmark((density + "/segscope").c_str(), segmentStrokes, density, runSegscope)
            ->UseRealTime();
        benchmark::RegisterBenchmark((density + "/grabcut").c_str(), segmentStrokes, density, runGrabCut)
            ->UseRealTime();
    }
    benchmark::RunSpecifiedBenchmarks();
}
