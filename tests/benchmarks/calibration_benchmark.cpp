// Measures the calibrated sampler against real ground truths, on all images of a set and on its two halves.
#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "core/engine/segmentation.h"
#include "core/image/strokes.h"
#include "core/project/loading.h"
#include "core/workflows/training/calibration_scores.h"
#include "tests/support/files.h"

#include <benchmark/benchmark.h>

#include <format>
#include <set>

using namespace segscope;

namespace {

using Kind = SceneInput::Kind;

/// Label 0 of the ground truth and of the input is the background.
Project loadProject(const std::filesystem::path& image, const std::string& truth, const std::string& input, Kind kind)
{
    std::vector<Text> warnings;
    Project project;
    Scene& scene = project.scene;
    scene.image = loadImage({test::getDataPath() / image}, warnings);
    LabelMap labels = *loadSegmentations({test::getDataPath(truth)}, scene.image, warnings)[0].labels;
    if (!truth.starts_with("deeplab")) {
        std::ranges::replace(labels.values(), 128, noLabel);
        std::ranges::replace(labels.values(), 255, 1);
    }
    scene.groundTruths = {{.labels = std::make_shared<LabelMap>(labels)}};
    if (kind != Kind::None) {
        scene.input = loadInput({test::getDataPath(input)}, kind, scene.image, warnings);
        return project;
    }
    LabelMap strokes(labels.size(), 1, noLabel);
    if (input.empty()) {
        Point low{1e9, 1e9};
        Point high;
        for (int y = 0; y < labels.height(); ++y)
            for (int x = 0; x < labels.width(); ++x)
                if (labels.at(x, y) != 0) {
                    low = {std::min(low.x, x - 10.0), std::min(low.y, y - 10.0)};
                    high = {std::max(high.x, x + 11.0), std::max(high.y, y + 11.0)};
                }
        paintOutsideBox(strokes, low, high, 0);
    } else {
        strokes = *loadStrokes({test::getDataPath(input)}, scene.image, warnings);
        std::ranges::replace(strokes.values(), 2, 0);
    }
    scene.strokes = std::make_shared<LabelMap>(strokes);
    return project;
}

std::vector<Project> loadProjects(const std::string& set)
{
    std::vector<Project> projects;
    const auto entries = std::filesystem::directory_iterator(test::getDataPath("strokes/images"));
    for (const std::filesystem::path& image : std::set<std::filesystem::path>(begin(entries), end(entries))) {
        const std::string name = image.stem().string();
        const std::string truth = "strokes/truth/" + name + ".png";
        const std::string probabilities = "networks/objects/" + name + ".png";
        if (set == "sparse" || set == "dense" || set == "box")
            projects.push_back(loadProject(
                image, truth, set == "box" ? "" : std::format("strokes/{}/{}-anno.png", set, name), Kind::None));
        else if ((set == "objects" || set == "networks") && std::filesystem::exists(test::getDataPath(probabilities)))
            projects.push_back(loadProject(image, truth, probabilities, Kind::Probabilities));
    }
    for (int number = 1; number <= 8 && (set == "vessels" || set == "networks"); ++number)
        projects.push_back(loadProject(std::format("networks/vessels/images/0{}_test.tif", number),
                                       std::format("networks/vessels/1st_manual/0{}_manual1.gif", number),
                                       std::format("networks/vessels/probabilities/0{}_test.png", number),
                                       Kind::Probabilities));
    for (const std::string name : {"0", "1", "23", "60", "120", "294", "474"})
        if (set == "logits" || set == "labels")
            projects.push_back(
                loadProject("deeplab/" + name + "_image.png", "deeplab/" + name + "_target.png",
                            set == "logits" ? "networks/voc-logits/" + name + ".npz" : "deeplab/" + name + "_pred.png",
                            set == "logits" ? Kind::Logits : Kind::Labels));
    return projects;
}

/// The IoU of everything but the background.
double computeForegroundIou(const LabelMap& labels, const LabelMap& truth)
{
    double intersection = 0;
    double unionArea = 0;
    for (size_t pixel = 0; pixel < truth.pixelCount(); ++pixel) {
        intersection += truth[pixel] > 0 && labels[pixel] > 0 ? 1 : 0;
        unionArea += truth[pixel] > 0 || (truth[pixel] == 0 && labels[pixel] > 0) ? 1 : 0;
    }
    return intersection / unionArea;
}

double computeBrierScore(const LabelMap& truth, auto getBackgroundProbability)
{
    double sum = 0;
    for (size_t pixel = 0; pixel < truth.pixelCount(); ++pixel)
        if (truth[pixel] != noLabel)
            sum += std::pow(getBackgroundProbability(pixel) - (truth[pixel] == 0 ? 1 : 0), 2);
    return sum / static_cast<double>(truth.pixelCount());
}

double computeRankCorrelation(std::span<const std::array<double, 2>> pairs)
{
    double sum = 0;
    for (const auto& pair : pairs) {
        const auto getRank = [&](int axis) {
            return std::ranges::count_if(pairs, [&](const auto& other) { return other[axis] < pair[axis]; });
        };
        sum += std::pow(getRank(0) - getRank(1), 2);
    }
    const auto count = static_cast<double>(pairs.size());
    return 1 - 6 * sum / (count * (count * count - 1));
}

void measureCalibration(benchmark::State& state, const char* set)
{
    const std::vector projects = loadProjects(set);
    const auto count = static_cast<double>(projects.size());
    std::array<CalibrationScores, 2> halves;
    std::vector<std::array<double, 2>> widthsAndErrors;
    std::map<std::string, double> means;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Project& project : projects) {
            const Stopwatch stopwatch;
            Engine engine;
            SamplingRun run(engine, project);
            drawSamples(run, {}, {});
            means["seconds"] += stopwatch.getElapsedSeconds() / count;
            const CalibrationScores scores = scoreCalibration(engine, project, run);
            halves[widthsAndErrors.size() % 2].add(scores);

            const LabelMap& truth = *project.scene.groundTruths[0].labels;
            const double iou =
                computeForegroundIou(run.getSpace().convertToImageLabels(run.getSummary().computeConsensus()), truth);
            const CredibleInterval area = std::ranges::max(scores.relativeAreas, {}, &CredibleInterval::median);
            widthsAndErrors.push_back({(area.high - area.low) / area.median, 1 - iou});
            means["iou"] += iou / count;
            means["confident"] += scores.confidentWrongPixelCount / scores.wrongPixelCount / count;
            const LabelMap baseline =
                project.scene.strokes ? *segment(engine, project).labels : *getUnrefinedLabels(engine, project);
            means["baseline_iou"] += computeForegroundIou(baseline, truth) / count;
            if (project.scene.input.scores) {
                const Raster<float> sampled = run.getSummary().computeLabelProbability(0);
                const std::shared_ptr costs = engine.makeProblem(project).unary->costs;
                means["brier"] += computeBrierScore(truth, [&](size_t pixel) { return sampled[pixel]; }) / count;
                means["input_brier"] +=
                    computeBrierScore(truth,
                                      [&](size_t pixel) {
                                          double total = 0;
                                          for (const float cost : std::span(costs->pixel(pixel), costs->channels()))
                                              total += std::exp(costs->pixel(pixel)[0] - cost);
                                          return 1 / total;
                                      }) /
                    count;
            }
        }
    }
    CalibrationScores all = halves[0];
    all.add(halves[1]);
    double pointScore = 0;
    for (const CredibleInterval& area : all.relativeAreas)
        pointScore += 20 * std::abs(area.median - 1) / static_cast<double>(all.relativeAreas.size());
    state.counters = {{"coverage", all.computeCoverage()},
                      {"coverage_even", halves[0].computeCoverage()},
                      {"coverage_odd", halves[1].computeCoverage()},
                      {"width", all.computeMeanWidth()},
                      {"score_ratio", all.computeIntervalScore() / pointScore},
                      {"rank_correlation", computeRankCorrelation(widthsAndErrors)}};
    state.counters.insert(means.begin(), means.end());
}

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    test::exitIfDataIsAbsent("networks");
    for (const char* set : {"sparse", "dense", "box", "networks", "objects", "vessels", "logits", "labels"})
        benchmark::RegisterBenchmark(set, measureCalibration, set)->Iterations(1)->Unit(benchmark::kSecond);
    benchmark::Initialize(&argumentCount, argumentValues);
    benchmark::RunSpecifiedBenchmarks();
}
