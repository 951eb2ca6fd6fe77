#include "core/crf/compatibility.h"
#include "core/engine/methods/crf_method.h"
#include "core/engine/segmentation.h"
#include "core/image/alignment.h"
#include "core/image/resample.h"
#include "core/learning/crf_training.h"
#include "core/reports/score_export.h"
#include "core/workflows/training/training.h"
#include "core/workflows/tuning/settings_evaluator.h"

#include <set>

namespace segscope {
namespace {

struct CrfLearningOptions {
    int stepCount = 60;
};

const ParameterTable<CrfLearningOptions>& getCrfLearningParameters()
{
    static const auto table = ParameterTable<CrfLearningOptions>().add(
        &CrfLearningOptions::stepCount,
        {.key = "steps",
         .name = Text::tr("Steps"),
         .help = Text::tr("The number of gradient steps, each on a batch of four images."),
         .limits = {1, 100'000},
         .slider = {10, 1000},
         .logarithmic = true});
    return table;
}

Text findMissingCrfInput(const Project& project)
{
    return findTunableScenes(project).size() >= 2
               ? Text()
               : Text::tr(
                     "Learning the CRF requires a directory of two or more images, each with a ground truth and with class scores, rough labels or strokes.");
}

/// Sets `compatibilityIndices` to the label ids, which assignCompatibilityIndices replaces.
CrfExample makeCrfExample(const Project& dataset, int sceneIndex, const RunContext& context)
{
    constexpr size_t maxPixelCount = 40'000;
    Engine engine;
    const Project image = loadTrainingScene(dataset, sceneIndex, maxPixelCount, context);
    const LabelMap unsmoothed = *getUnrefinedLabels(engine, image, context);
    const Problem problem = engine.makeProblem(image, context);
    const std::vector<Label>& ids = problem.unary->ids;
    LabelMap groundTruth = *findFirstEnabledGroundTruth(image.scene)->labels;
    if (!sharesGroundTruthClasses(engine, image, ids))
        groundTruth = alignLabels(groundTruth, unsmoothed);
    // Ignore classes that the input lacks, since no weights can produce them.
    for (Label& label : groundTruth.values()) {
        const auto found = std::ranges::lower_bound(ids, label);
        label = found != ids.end() && *found == label ? static_cast<Label>(found - ids.begin()) : noLabel;
    }
    const DenseCrfOptions options = getDenseCrfParameters().read(getSegmentSettings(image));
    return {problem.unary->costs, ids, std::move(groundTruth), getAppearanceLattice(problem, options, context),
            options};
}

std::vector<CrfExample> makeCrfExamples(const Project& dataset, const std::vector<int>& sceneIndices,
                                        const RunContext& context)
{
    std::vector<CrfExample> examples;
    for (const int sceneIndex : sceneIndices) {
        runWithErrorContext(dataset, sceneIndex, [&] {
            examples.push_back(makeCrfExample(dataset, sceneIndex, context.withoutProgress()));
        });
        context.reportProgress(static_cast<double>(examples.size()), static_cast<double>(sceneIndices.size()));
    }
    return examples;
}

/// Returns all label ids in ascending order, and converts each example's ids into indices of that list.
std::vector<Label> assignCompatibilityIndices(std::initializer_list<std::vector<CrfExample>*> sets)
{
    constexpr size_t maxLabelCount = 256;
    std::set<Label> found;
    for (const auto* examples : sets)
        for (const CrfExample& example : *examples)
            found.insert(example.compatibilityIndices.begin(), example.compatibilityIndices.end());
    if (found.size() > maxLabelCount)
        throw Error(Text::tr("Label compatibilities can be learned for at most %1 labels; the inputs have %2.")
                        .arg(maxLabelCount, found.size()));
    std::vector<Label> labels(found.begin(), found.end());
    for (auto* examples : sets)
        for (CrfExample& example : *examples)
            for (int& row : example.compatibilityIndices)
                row = static_cast<int>(std::ranges::lower_bound(labels, row) - labels.begin());
    return labels;
}

Configuration makeCrfConfiguration(const CrfWeights& weights, const std::vector<Label>& labels)
{
    Raster<float> matrix = weights.compatibility;
    for (float& entry : matrix.values())
        entry = std::round(1000 * entry) / 1000;
    return {
        Settings{{getMethodParameter().key, crfMethodKey},
                 {"w-appearance", roundToDigits(weights.kernels[0], 3)},
                 {"w-smoothness", roundToDigits(weights.kernels[1], 3)}},
        Models{.compatibility = std::make_shared<LabelCompatibility>(LabelCompatibility::fromMatrix(matrix, labels))}};
}

/// Colours an entry white if it equals the Potts cost, red if it is higher and blue if it is lower.
std::shared_ptr<const Image> renderMatrix(const Matrix& compatibility)
{
    const int count = compatibility.channels();
    Raster<float> cells({count, count}, 3);
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x) {
            const float change = std::clamp(2 * (compatibility.pixel(y)[x] - (x == y ? 0.0F : 1.0F)), -1.0F, 1.0F);
            const std::array endColor =
                change > 0 ? std::array{178.0F, 24.0F, 43.0F} : std::array{33.0F, 102.0F, 172.0F};
            std::ranges::transform(endColor, &cells.at(x, y),
                                   [&](float channel) { return std::lerp(247.0F, channel, std::abs(change)); });
        }
    }
    const int side = count * std::max(1, 320 / count);
    return std::make_shared<Image>(resizeNearest(cells, {side, side}));
}

void addSegmentationPreview(const char* key, const Text& title, const Project& project, int sceneIndex,
                            TrainingReport& report, const RunContext& context)
{
    Engine engine;
    const Project image = loadTrainingScene(project, sceneIndex, 500'000, context);
    report.setPreview(
        {key, title, image.scene.image.pixels, segment(engine, image, {}, context.withoutProgress()).labels});
}

TrainingReport trainCrfSettings(const TrainingRequest& request, const RunContext& context)
{
    Project project = request.project;
    // The baseline keeps the user's weights, but not those of an earlier training run.
    if (project.models.compatibility)
        project.setConfiguration(getCrfLearner().replaceResult(project.getConfiguration(), {}));
    project.settings.erase(getMethodParameter().key);
    const int stepCount = getCrfLearningParameters().read(request.options).stepCount;
    const TrainingSplit split = splitForTraining(findTunableScenes(project), request.getSeed());
    TrainingReport report{
        .stage = Text::tr("Reading the images"),
        .curves = {{Text::tr("Step"), Text::tr("Loss"), {Text::tr("training"), Text::tr("held out")}}}};
    runWithErrorContext(project, split.heldOut[0], [&] {
        addSegmentationPreview("default-labels", Text::tr("A held-out image, before training"), project,
                               split.heldOut[0], report, context);
    });
    request.reportProgress(report);
    std::vector examples = makeCrfExamples(project, takeFirst(split.training, 100), context.withProgressRange(0, 0.1));
    std::vector heldOut = makeCrfExamples(project, takeFirst(split.heldOut, 6), context.withoutProgress());
    const std::vector labels = assignCompatibilityIndices({&examples, &heldOut});

    report.stage = Text::tr("Training the CRF");
    const auto onProgress = [&](int step, double trainingLoss, double heldOutLoss) {
        report.curves[0].points.push_back({1.0 * step, trainingLoss, heldOutLoss});
        context.reportProgress(0.1 + 0.7 * step / stepCount, 1);
        request.reportProgress(report);
    };
    const CrfWeights weights = trainCrfWeights(examples, heldOut, static_cast<int>(labels.size()), stepCount,
                                               request.getSeed(), onProgress, context);
    report.learned = makeCrfConfiguration(weights, labels);

    report.stage = Text::tr("Segmenting the held-out images");
    Project learned = project;
    learned.applyConfiguration(report.learned);
    addSegmentationPreview("learned-labels", Text::tr("With the learned CRF"), learned, split.heldOut[0], report,
                           context);
    report.setPreview(
        {"compatibility", Text::tr("μ: red costs more than Potts, blue less"), renderMatrix(weights.compatibility)});
    request.reportProgress(report);
    SettingsEvaluator evaluator(project, takeFirst(split.heldOut, 100), request.metric);
    const std::vector scores =
        evaluator.scoreCandidates(std::array{Configuration(), report.learned}, context.withProgressRange(0.8, 0.2));
    report.table.rows = {{{Text::tr("Held out").str()}, {formatColumnTitle(*request.metric)}},
                         makeScoreRow(Text::tr("No CRF"), std::array{evaluator.getInputScore()}),
                         makeScoreRow(Text::tr("Unlearned"), std::array{scores[0]}),
                         makeScoreRow(Text::tr("Learned"), std::array{scores[1]})};
    report.compareWithBaseline(request.metric->shortName, request.metric->higherIsBetter, scores[0], scores[1]);
    if (request.metric->isBetter(evaluator.getInputScore(), scores[1]))
        report.findings.push_back(Text::tr("The input scores better without any CRF."));
    report.findings.push_back(Text::tr("w₁ = %1 and w₂ = %2, with μ for %3 labels.")
                                  .arg(toString(report.learned.settings["w-appearance"]),
                                       toString(report.learned.settings["w-smoothness"]), labels.size()));
    report.findings.push_back(
        Text::tr("Images for training: %1. Held out: %2.").arg(examples.size(), evaluator.getImageCount()));
    return report;
}

}  // namespace

const Learner& getCrfLearner()
{
    static const Learner learner{
        .key = "crf",
        .summary = Text::tr(
            "Learns the CRF's two kernel weights and its label compatibility matrix from inputs with ground truth, by backpropagating through mean field."),
        .parameters = withSeed(getCrfLearningParameters().getParameters()),
        .defaultMetric = "iou",
        .settingKeys = {getMethodParameter().key, "w-appearance", "w-smoothness"},
        .copyModel = [](const Models& source, Models& target) { target.compatibility = source.compatibility; },
        .imageKeys = {"default-labels", "learned-labels", "compatibility"},
        .findMissingInput = findMissingCrfInput,
        .train = trainCrfSettings};
    return learner;
}

}  // namespace segscope
