#include "core/engine/sampling_settings.h"
#include "core/learning/pattern_search.h"
#include "core/metrics/registry.h"
#include "core/project/loading.h"
#include "core/reports/score_export.h"
#include "core/workflows/training/boundary_training.h"
#include "core/workflows/training/sampling_evaluator.h"
#include "core/workflows/tuning/settings_evaluator.h"

namespace segscope {
namespace {

struct EnergyOptions {
    int trialCount = 14;
    int searchImageCount = 16;
    int stepsPerImage = 150;
    bool withFeatures = true;
};

const ParameterTable<EnergyOptions>& getEnergyParameters()
{
    static const auto table =
        ParameterTable<EnergyOptions>()
            .add(&EnergyOptions::trialCount,
                 {.key = "trials",
                  .name = Text::tr("Trials"),
                  .help = Text::tr("The maximum number of settings of β, λ, κ and K to evaluate."),
                  .limits = {1, 1000},
                  .slider = {1, 80}})
            .add(&EnergyOptions::searchImageCount,
                 {.key = "trial-images",
                  .name = Text::tr("Images per trial"),
                  .help = Text::tr("The number of training images on which each setting is evaluated."),
                  .limits = {1, 200},
                  .slider = {1, 60}})
            .add(&EnergyOptions::withFeatures,
                 {.key = "learned-cue",
                  .name = Text::tr("Learned features as a cue"),
                  .help = Text::tr("Uses the project's learned features, and trains some first if it has none."),
                  .advanced = true})
            .add(&EnergyOptions::stepsPerImage,
                 {.key = "steps",
                  .name = Text::tr("Steps per image"),
                  .help = Text::tr("The number of gradient steps of the boundary model per training image."),
                  .limits = {1, 100'000},
                  .slider = {10, 2000},
                  .logarithmic = true,
                  .advanced = true});
    return table;
}

std::vector<int> findScenesWithGroundTruth(const Project& project)
{
    std::vector<int> sceneIndices;
    for (int sceneIndex = 0; sceneIndex < getSceneCount(project); ++sceneIndex)
        if (findFirstEnabledGroundTruth(getScene(project, sceneIndex)) != nullptr)
            sceneIndices.push_back(sceneIndex);
    return sceneIndices;
}

Text findMissingEnergyInput(const Project& project)
{
    return findScenesWithGroundTruth(project).size() >= 2
               ? Text()
               : Text::tr("Learning the energy requires a directory of two or more images with ground truth.");
}

/// Resets the weights, so that the baseline is the defaults.
Project removeLearnedEnergy(Project project)
{
    const auto sampler = project.settings.extract("sampler");
    project.setConfiguration(getEnergyLearner().replaceResult(project.getConfiguration(), {}));
    // The weights belong to the exact posterior.
    project.settings["unary-noise"] = 0.0;
    if (sampler && std::ranges::contains(getSelectedSampler({{"sampler", sampler.mapped()}}, false).parameters,
                                         "data-weight", &Parameter::key))
        project.settings["sampler"] = sampler.mapped();
    return project;
}

/// Maps search points to weights. The origin is the initial guess, and a unit step is a significant change.
struct WeightSpace {
    explicit WeightSpace(const Project& image) : defaults(getSamplingSettings(image))
    {
        // Learned boundaries are reliable enough to be nearly free, and the others can then cost more.
        if (defaults.contains("outline-sweeps")) {
            defaults["contrast"] = 0.97;
            defaults["length-weight"] = 1.5 * std::get<double>(defaults.at("length-weight"));
        }
        // Naming the default sampler of a photo would also select it for images with strokes.
        if (image.settings.contains("sampler") || hasFixedCosts(image.scene))
            fixed["sampler"] = defaults.at("sampler");
        // With fixed unary costs, the Gibbs sampler's weights are independent of the image size.
        if (image.scene.input.kind == SceneInput::Kind::None || toString(defaults.at("sampler")) != "gibbs")
            fixed["weights-megapixels"] = static_cast<double>(image.scene.image.pixels->pixelCount()) / 1e6;
    }

    int getAxisCount() const { return defaults.contains("regions") ? 4 : 3; }

    Settings getSettings(const std::vector<double>& point) const
    {
        const auto scaleAlongAxis = [&](double value, double factor, size_t axis) {
            return value * std::pow(factor, std::clamp(point[axis], -3.0, 3.0));
        };
        const auto getDefault = [&](const char* key) { return std::get<double>(defaults.at(key)); };
        const auto rounded = [](double value) { return roundToDigits(value, 3); };
        Settings weights = fixed;
        weights["length-weight"] = rounded(scaleAlongAxis(getDefault("length-weight"), 1.5, 0));
        weights["data-weight"] = rounded(scaleAlongAxis(getDefault("data-weight") * 0.8, 1.6, 1));
        weights["contrast"] = rounded(std::max(0.0, 1 - scaleAlongAxis(1 - getDefault("contrast"), 2.5, 2)));
        if (defaults.contains("regions"))
            weights["regions"] = std::clamp(std::round(scaleAlongAxis(getDefault("regions"), 1.4, 3)), 2.0, 32.0);
        return weights;
    }

    Settings defaults;
    Settings fixed;
};

Settings searchWeights(const TrainingRequest& request, SamplingEvaluator& evaluator, int trialCount,
                       TrainingReport& report, const RunContext& context)
{
    const Metric& metric = *request.metric;
    const WeightSpace space(evaluator.getFirstScene());
    report.stage = Text::tr("Searching the weights");
    auto& scores = report.curves
                       .emplace_back(TrainingReport::Curve{
                           Text::tr("Trial"), metric.shortName, {Text::tr("this trial"), Text::tr("best so far")}})
                       .points;
    request.reportProgress(report);
    constexpr SamplingEvaluator::Budget budget{2, 0.25};
    // Fragmenting the regions raises ODS, so a loss of covering against the defaults is penalised.
    const MetricList metrics =
        isScoredByOds(metric) ? MetricList{request.metric, findMetric("covering")} : MetricList{request.metric};
    const double minCovering =
        metrics.size() > 1 ? evaluator.scoreConfiguration({}, {metrics[1]}, budget, context.withoutProgress()).scores[0]
                           : 0;
    const auto evaluatePoint = [&](const std::vector<double>& point) {
        const auto trial = static_cast<double>(scores.size());
        const std::vector values =
            evaluator
                .scoreConfiguration({space.getSettings(point), report.learned.models}, metrics, budget,
                                    context.withProgressRange(trial / trialCount, 1.0 / trialCount))
                .scores;
        if (scores.empty() && std::isnan(values[0]))
            throw Error(Text::tr("%1 is undefined for these images. Choose another metric.").arg(metric.shortName));
        // The margin allows for the noise of short runs, and for overfitting to few images.
        constexpr double coveringMargin = 0.02;
        const double score =
            values[0] - (metrics.size() > 1 ? std::fmax(0.0, minCovering + coveringMargin - values[1]) : 0);
        scores.push_back(
            {trial + 1, score, scores.empty() || metric.isBetter(score, scores.back()[2]) ? score : scores.back()[2]});
        request.reportProgress(report);
        return metric.higherIsBetter ? score : -score;
    };
    return space.getSettings(runPatternSearch(space.getAxisCount(), trialCount, evaluatePoint));
}

std::shared_ptr<const Image> renderBoundaryMap(const Raster<uint8_t>& boundaries)
{
    auto image = std::make_shared<Image>(boundaries.size());
    std::ranges::transform(boundaries.values(), image->data(), [](uint8_t value) { return 255 - value; });
    return image;
}

void compareWithDefaults(const TrainingRequest& request, SamplingEvaluator& heldOut, TrainingReport& report,
                         const RunContext& context)
{
    constexpr SamplingEvaluator::Budget budget{4, 0.35};
    MetricList metrics = findMetrics("boundary_f,covering,pri,vi");
    std::erase(metrics, request.metric);
    metrics.insert(metrics.begin(), request.metric);
    report.stage = Text::tr("Sampling the held-out images");
    request.reportProgress(report);
    const auto before = heldOut.scoreConfiguration({}, metrics, budget, context.withProgressRange(0, 0.5));
    report.setPreview(
        {"default-boundaries", Text::tr("Sampled with the defaults"), renderBoundaryMap(before.boundaries)});
    request.reportProgress(report);
    const auto after = heldOut.scoreConfiguration(report.learned, metrics, budget, context.withProgressRange(0.5, 0.5));
    report.setPreview(
        {"learned-boundaries", Text::tr("Sampled with the learned energy"), renderBoundaryMap(after.boundaries)});

    std::vector<TextTable::Cell> headers{{Text::tr("Held out").str()}};
    for (const MetricPointer& metric : metrics)
        headers.push_back({isScoredByOds(*metric) ? Text::tr("ODS ↑").str() : formatColumnTitle(*metric)});
    report.table.rows = {headers, makeScoreRow(Text::tr("Defaults"), before.scores),
                         makeScoreRow(Text::tr("Learned"), after.scores)};
    report.compareWithBaseline(request.metric->shortName, request.metric->higherIsBetter, before.scores[0],
                               after.scores[0]);
}

TrainingReport trainEnergySettings(const TrainingRequest& originalRequest, const RunContext& context)
{
    TrainingRequest request = originalRequest;
    request.project = removeLearnedEnergy(originalRequest.project);
    const EnergyOptions options = getEnergyParameters().read(request.options);
    const TrainingSplit split = splitForTraining(findScenesWithGroundTruth(request.project), request.getSeed());

    TrainingReport report;
    const BoundaryModel model = trainBoundaryModel(request, split, options.stepsPerImage, options.withFeatures, report,
                                                   context.withProgressRange(0, 0.2));
    report.learned.models.boundaries = std::make_shared<BoundaryModel>(model);
    SamplingEvaluator evaluator(request.project, takeFirst(split.training, options.searchImageCount), context);
    const Settings weights =
        searchWeights(request, evaluator, options.trialCount, report, context.withProgressRange(0.2, 0.6));
    report.learned.settings = weights;
    SamplingEvaluator heldOut(request.project, takeFirst(split.heldOut, 20), context);
    compareWithDefaults(request, heldOut, report, context.withProgressRange(0.8, 0.2));

    const auto formatWeight = [&](const char* key) { return toString(weights.at(key)); };
    report.findings.push_back(
        weights.contains("regions")
            ? Text::tr("β = %1, λ = %2, κ = %3 and K = %4.")
                  .arg(formatWeight("data-weight"), formatWeight("length-weight"), formatWeight("contrast"),
                       formatWeight("regions"))
            : Text::tr("β = %1, λ = %2 and κ = %3.")
                  .arg(formatWeight("data-weight"), formatWeight("length-weight"), formatWeight("contrast")));
    report.findings.push_back(Text::tr("Images for training: %1. Held out, and scored by short runs: %2.")
                                  .arg(split.training.size(), heldOut.getImageCount()));
    return report;
}

}  // namespace

const Learner& getEnergyLearner()
{
    static const Learner learner{
        .key = "energy",
        .summary = Text::tr(
            "Learns a boundary detector on colour and texture contrast from images with ground truth, and then the energy weights that maximise the samples' score."),
        .parameters = withSeed(getEnergyParameters().getParameters()),
        .defaultMetric = "boundary_f",
        .settingKeys = {"sampler", "data-weight", "length-weight", "contrast", "regions", "weights-megapixels"},
        .copyModel = [](const Models& source, Models& target) { target.boundaries = source.boundaries; },
        .imageKeys = {"local-cues", "default-boundaries", "learned-boundaries"},
        .findMissingInput = findMissingEnergyInput,
        .train = trainEnergySettings};
    return learner;
}

}  // namespace segscope
