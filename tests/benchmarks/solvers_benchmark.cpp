#include "core/base/heap.h"
#include "core/engine/methods/bilateral_solver_method.h"
#include "core/engine/segmentation.h"
#include "core/filter/bilateral_solver.h"
#include "core/filter/smoothing.h"
#include "core/graphcut/graph_cut.h"
#include "core/image/color.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"
#include "core/project/loading.h"
#include "core/synthetic/scenes.h"
#include "core/workflows/examples.h"
#include "core/workflows/stereo.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"
#include "tests/support/reference_cut.h"

#include <benchmark/benchmark.h>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/photo.hpp>
#include <opencv2/ximgproc/edge_filter.hpp>

using namespace segscope;

namespace {

/// Times `run`, and reports `computeCounter` of its last result.
void addBenchmark(const std::string& name, auto run, const char* counter, auto computeCounter)
{
    benchmark::RegisterBenchmark(name.c_str(),
                                 [=](benchmark::State& state) {
                                     decltype(run()) result;
                                     for ([[maybe_unused]] const auto iteration : state)
                                         result = run();
                                     state.counters[counter] = computeCounter(result);
                                 })
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

cv::Mat toEightBit(const Raster<float>& image)
{
    cv::Mat bytes;
    makeCvView(image).convertTo(bytes, CV_8U);
    return bytes;
}

Project makeBsdsProject(const std::string& name, int labelCount)
{
    std::vector<Text> warnings;
    Project project;
    project.scene.image = loadImage({test::getDataPath("bsds/images/val/" + name + ".jpg")}, warnings);
    LabelMap groundTruth = readLabels(test::getDataPath("bsds/groundTruth/val/" + name + ".mat")).value[0].labels;
    for (Label& label : groundTruth.values())
        label %= labelCount;
    project.scene.input = {.kind = SceneInput::Kind::Logits,
                           .scores = std::make_shared<Raster<float>>(makeSyntheticLogits(groundTruth, labelCount))};
    project.scene.groundTruths.push_back({.labels = std::make_shared<LabelMap>(std::move(groundTruth))});
    return project;
}

LabelMap runOpenCvBilateralSolver(const Project& project)
{
    Engine engine(0);
    const BilateralSolverOptions options;
    ProbabilityMap probabilities = *getSoftmaxProbabilities(engine.makeProblem(project));
    const auto solver =
        cv::ximgproc::createFastBilateralSolverFilter(toEightBit(*project.scene.image.pixels), options.spatialSigma,
                                                      options.lumaSigma, options.chromaSigma, options.smoothness);
    std::vector<cv::Mat> planes;
    cv::split(makeCvView(probabilities), planes);
    for (cv::Mat& plane : planes)
        solver->filter(plane.clone(), cv::Mat1f(plane.size(), 1), plane);
    cv::merge(planes, makeCvView(probabilities));
    return argmax(probabilities);
}

void addSolvers(const std::string& name, const Project& project)
{
    const auto computeErrorPercent = [project](const LabelMap& labels) {
        return 100 * (1 - test::computeAgreement(labels, *project.scene.groundTruths[0].labels));
    };
    for (const Method& method : getMethods()) {
        addBenchmark(
            name + "/" + method.key,
            [project = Project{project.scene, {{"method", method.key}}}] {
                Engine engine(0);
                return *segment(engine, project).labels;
            },
            "wrong%", computeErrorPercent);
    }
    addBenchmark(
        name + "/opencv-bilateral-solver", [project] { return runOpenCvBilateralSolver(project); }, "wrong%",
        computeErrorPercent);

    const auto costs = Engine().makeProblem(project).unary->costs;
    const auto weights = std::make_shared<EdgeMap>(
        computeEdgeWeights(computeNeighborSimilarity(toLab(*project.scene.image.pixels)), 0.9F));
    const auto makeModel = [=] { return GridModel{*costs, *weights, 8}; };
    const auto computeEnergy = [=](const LabelMap& labels) { return computeGridEnergy(makeModel(), labels); };
    const std::vector<Label> order = cutGraph(makeModel(), {}, 0).order;
    addBenchmark(
        name + "/one-cycle/expansion", [=] { return cutGraph(makeModel(), {.cycles = 1}).labels; }, "energy",
        computeEnergy);
    addBenchmark(
        name + "/one-cycle/swap", [=] { return cutGraph(makeModel(), {GraphCutOptions::Moves::Swap, 1}).labels; },
        "energy", computeEnergy);
    addBenchmark(
        name + "/one-cycle/opencv-max-flow",
        [=] {
            LabelMap labels = argmin(*costs);
            for (const Label label : order)
                test::runReferenceExpansion(makeModel(), label, labels);
            return labels;
        },
        "energy", computeEnergy);
}

/// Invalid disparities are negative. The settings are those that OpenCV's documentation suggests.
Raster<float> runSemiGlobalMatching(const Scene& scene)
{
    constexpr int block = 3;
    const auto matcher =
        cv::StereoSGBM::create(0, 64, block, 8 * 3 * block * block, 32 * 3 * block * block, 1, 63, 10, 100, 2);
    cv::Mat sixteenths;
    matcher->compute(toEightBit(*scene.image.pixels), toEightBit(*scene.stereo.right.pixels), sixteenths);
    Raster<float> disparity(scene.image.pixels->size());
    sixteenths.convertTo(makeCvView(disparity), CV_32F, 1 / 16.0);
    return disparity;
}

void addStereo(const std::string& name)
{
    const auto makeSource = [&](const char* file) { return Source{test::getDataPath("stereo/" + name + "/" + file)}; };
    std::vector<Text> warnings;
    const Scene scene = loadScene({.image = SceneImage{.source = makeSource("im2.png")},
                                   .stereo = {SceneImage{.source = makeSource("im6.png")}, makeSource("disp2.png")}},
                                  warnings);
    Raster<float> groundTruth = *scene.stereo.disparity;
    makeCvView(groundTruth).setTo(0, makeCvView(runSemiGlobalMatching(scene)) < 0);
    const auto computeBadPercent = [groundTruth](const Raster<float>& disparity) {
        return 100 * computeDepthError(disparity, groundTruth, {4}).badPixelFraction;
    };
    addBenchmark(name + "/opencv-sgbm", [=] { return runSemiGlobalMatching(scene); }, "bad%", computeBadPercent);
    for (const Method& method : getMethods()) {
        addBenchmark(
            name + "/" + method.key,
            [project = Project{scene, {{"method", method.key}}}] {
                Engine engine(0);
                return estimateDepth(engine, project).disparity;
            },
            "bad%", computeBadPercent);
    }
}

void addFilters()
{
    using Kind = SmoothingOptions::Kind;
    const auto clean = loadBundledImage("coffee.png").pixels;
    Raster<float> noisy = *clean;
    Random random(1);
    for (float& value : noisy.values())
        value = std::clamp(std::round(value + 20 * static_cast<float>(random.drawNormal())), 0.F, 255.F);
    const auto computePsnr = [clean](const cv::Mat& result) {
        cv::Mat bytes;
        result.convertTo(bytes, CV_8U);
        return cv::PSNR(bytes, toEightBit(*clean));
    };
    const auto addFilter = [&](const std::string& name, SmoothingOptions options) {
        addBenchmark(
            "filter/" + name, [=] { return makeCvView(smoothValues(noisy, noisy, options)).clone(); }, "dB",
            computePsnr);
    };
    const auto addOpenCvFilter = [&](const std::string& name,
                                     const std::function<void(const cv::Mat&, cv::Mat&)>& filter) {
        addBenchmark(
            "filter/opencv-" + name,
            [=, bytes = toEightBit(noisy)] {
                cv::Mat result;
                filter(bytes, result);
                return result;
            },
            "dB", computePsnr);
    };
    for (const int sigma : {2, 4, 5, 16}) {
        const std::string suffix = std::to_string(sigma);
        addFilter("gaussian-" + suffix, {Kind::Gaussian, static_cast<float>(sigma)});
        addOpenCvFilter("gaussian-" + suffix,
                        [=](const cv::Mat& in, cv::Mat& out) { cv::GaussianBlur(in, out, {}, sigma); });
        addFilter("bilateral-" + suffix, {Kind::Bilateral, static_cast<float>(sigma), 50});
        // OpenCV adds the channels' differences, which is up to √3 times their Euclidean distance.
        addOpenCvFilter("bilateral-" + suffix, [=](const cv::Mat& in, cv::Mat& out) {
            cv::bilateralFilter(in, out, 4 * sigma + 1, 75, sigma);
        });
    }
    addFilter("non-local-means", {Kind::NonLocalMeans});
    addOpenCvFilter("non-local-means",
                    [](const cv::Mat& in, cv::Mat& out) { cv::fastNlMeansDenoising(in, out, 15, 5, 21); });
}

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::Initialize(&argumentCount, argumentValues);
    addFilters();
    addSolvers("shapes", makeExampleProject("shapes"));
    if (std::filesystem::exists(test::getDataPath())) {
        for (const int labelCount : {2, 21})
            addSolvers("bsds-" + std::to_string(labelCount), makeBsdsProject("24077", labelCount));
        addStereo("cones");
        addStereo("teddy");
    }
    benchmark::RunSpecifiedBenchmarks();
    // After the synthetic rows, which need no data.
    test::exitIfDataIsAbsent("");
}
