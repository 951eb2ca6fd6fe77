#include "core/workflows/training/calibration_scores.h"
#include "core/workflows/training/training.h"
#include "core/workflows/tuning/settings_evaluator.h"

namespace segscope {
namespace {

/// The default comes first, so that it wins a tie.
constexpr std::array noiseScales{1.0, 0.25, 0.35, 0.5, 0.7, 1.4, 2.0, 2.8, 4.0};
using ScoresByScale = std::array<CalibrationScores, noiseScales.size()>;

struct CalibrationOptions {
    int imageCount = 40;
};

const ParameterTable<CalibrationOptions>& getCalibrationParameters()
{
    static const auto table = ParameterTable<CalibrationOptions>().add(
        &CalibrationOptions::imageCount, {.key = "max-images",
                                          .name = Text::tr("Images"),
                                          .help = Text::tr("The maximum number of images to sample, chosen at random."),
                                          .limits = {2, 10'000},
                                          .slider = {2, 200}});
    return table;
}

Text findMissingCalibrationInput(const Project& project)
{
    return findTunableScenes(project).size() >= 2
               ? Text()
               : Text::tr(
                     "Calibration requires two or more images, each with a ground truth and with strokes, rough labels or class scores.");
}

ScoresByScale scoreNoiseScales(const Project& dataset, int sceneIndex, const RunContext& context)
{
    constexpr size_t maxPixelCount = 1'100'000;
    Project project = loadTrainingScene(dataset, sceneIndex, maxPixelCount, context);
    project.settings["sampler"] = "calibrated";
    // The costs of strokes have about this resolution, so larger samples would only take longer.
    project.settings["sample-megapixels"] = 0.05;
    Engine engine;
    ScoresByScale scores;
    for (size_t index = 0; index < noiseScales.size(); ++index) {
        project.settings["unary-noise"] = noiseScales[index];
        SamplingRun run(engine, project, context);
        drawSamples(run, {}, {}, context);
        scores[index] = scoreCalibration(engine, project, run);
    }
    return scores;
}

/// Returns the index of the scale with the lowest interval score on `images`, less the one at `excludedImage`.
size_t fitNoiseScale(std::span<const ScoresByScale> images, size_t excludedImage = SIZE_MAX)
{
    std::array<double, noiseScales.size()> totals{};
    for (size_t image = 0; image < images.size(); ++image)
        for (size_t scale = 0; scale < totals.size() && image != excludedImage; ++scale)
            totals[scale] += images[image][scale].computeIntervalScore();
    return std::ranges::min_element(totals) - totals.begin();
}

CalibrationScores poolScores(std::span<const ScoresByScale> images, size_t scale)
{
    CalibrationScores pooled;
    for (const ScoresByScale& image : images)
        pooled.add(image[scale]);
    return pooled;
}

void describeCalibration(std::span<const ScoresByScale> images, const CalibrationScores& heldOut,
                         TrainingReport& report)
{
    TrainingReport::Curve reliability{Text::tr("Fraction of the samples"),
                                      Text::tr("Fraction of the pixels in the object"),
                                      std::array{Text::tr("observed"), Text::tr("ideal")}};
    for (const auto& [probabilitySum, positiveCount, pixelCount] : heldOut.reliability)
        if (pixelCount > 0)
            reliability.points.push_back(
                {probabilitySum / pixelCount, positiveCount / pixelCount, probabilitySum / pixelCount});
    TrainingReport::Curve coverage{Text::tr("Unary noise"), Text::tr("Coverage"),
                                   std::array{Text::tr("observed"), Text::tr("ideal")}};
    for (size_t scale = 0; scale < noiseScales.size(); ++scale)
        coverage.points.push_back({noiseScales[scale], poolScores(images, scale).computeCoverage(), 0.9});
    std::ranges::sort(coverage.points);
    report.curves = {reliability, coverage};

    const auto makeRow = [](const Text& name, const CalibrationScores& scores) {
        return makeScoreRow(name, std::array{scores.computeCoverage(), scores.computeMeanWidth(),
                                             scores.computeIntervalScore(),
                                             scores.confidentWrongPixelCount / scores.wrongPixelCount});
    };
    std::vector<TextTable::Cell> headers;
    for (const Text& title : {Text::tr("Held out"), Text::tr("Coverage"), Text::tr("Width"),
                              Text::tr("Interval score ↓"), Text::tr("Confident errors ↓")})
        headers.push_back({title.str()});
    report.table.rows = {headers, makeRow(Text::tr("Defaults"), poolScores(images, 0)),
                         makeRow(Text::tr("Learned"), heldOut)};
}

TrainingReport trainCalibration(const TrainingRequest& request, const RunContext& context)
{
    std::vector sceneIndices = findTunableScenes(request.project);
    Random(request.getSeed()).shuffle(sceneIndices);
    sceneIndices = takeFirst(sceneIndices, getCalibrationParameters().read(request.options).imageCount);

    TrainingReport report{.stage = Text::tr("Sampling the images at each noise scale")};
    request.reportProgress(report);
    std::vector<ScoresByScale> images;
    for (int finishedCount = 0; const int sceneIndex : sceneIndices) {
        runWithErrorContext(request.project, sceneIndex, [&] {
            images.push_back(scoreNoiseScales(request.project, sceneIndex, context.withoutProgress()));
        });
        context.reportProgress(++finishedCount, static_cast<double>(sceneIndices.size()));
    }
    std::erase_if(images, [](const ScoresByScale& scores) {
        return std::ranges::any_of(scores, [](const CalibrationScores& each) { return each.relativeAreas.empty(); });
    });
    if (images.size() < 2)
        throw Error(
            Text::tr(
                "Calibration requires two or more ground truths with an object that the samples can label; got %1.")
                .arg(images.size()));

    CalibrationScores heldOut;
    for (size_t image = 0; image < images.size(); ++image)
        heldOut.add(images[image][fitNoiseScale(images, image)]);
    describeCalibration(images, heldOut, report);
    report.compareWithBaseline(Text::tr("interval score"), false, poolScores(images, 0).computeIntervalScore(),
                               heldOut.computeIntervalScore());
    const double scale = noiseScales[report.isImprovement ? fitNoiseScale(images) : 0];
    report.learned.settings = {{"unary-noise", scale}};
    report.findings.push_back(
        Text::tr(
            "The resulting unary noise is %1. For the %2 images, %3% of the held-out 90% intervals then contain the true area.")
            .arg(scale, images.size(),
                 std::lround(100 * (report.isImprovement ? heldOut : poolScores(images, 0)).computeCoverage())));
    return report;
}

}  // namespace

const Learner& getCalibrationLearner()
{
    static const Learner learner{
        .key = "calibration",
        .summary = Text::tr(
            "Fits the unary noise to your ground truths, so that the samples' 90% area intervals are as narrow as they can be while containing the true area."),
        .parameters = withSeed(getCalibrationParameters().getParameters()),
        .settingKeys = {"unary-noise"},
        .findMissingInput = findMissingCalibrationInput,
        .train = trainCalibration};
    return learner;
}

}  // namespace segscope
