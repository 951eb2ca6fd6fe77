#include "core/workflows/training/feature_comparison.h"

#include "core/engine/segmentation.h"
#include "core/features/baseline_filters.h"
#include "core/project/loading.h"
#include "core/reports/score_export.h"
#include "core/workflows/tuning/settings_evaluator.h"

namespace segscope {
namespace {

enum FeatureVariant { ColorAlone, RandomFilters, GaborBank, Supervised, Learned, VariantCount };

/// Moves the second half of each label's stroke pixels, in row-major order, into a ground truth.
void holdOutStrokes(Scene& scene)
{
    auto retainedStrokes = std::make_shared<LabelMap>(*scene.strokes);
    auto heldOut = std::make_shared<LabelMap>(retainedStrokes->size(), 1, noLabel);
    std::map<Label, std::vector<size_t>> pixelsByLabel;
    for (size_t pixel = 0; pixel < retainedStrokes->pixelCount(); ++pixel)
        if ((*retainedStrokes)[pixel] != noLabel)
            pixelsByLabel[(*retainedStrokes)[pixel]].push_back(pixel);
    for (const auto& [label, pixels] : pixelsByLabel)
        for (const size_t pixel : std::span(pixels).last(pixels.size() / 2))
            std::swap((*retainedStrokes)[pixel], (*heldOut)[pixel]);
    scene.strokes = retainedStrokes;
    scene.groundTruths = {{.labels = heldOut}};
}

/// Returns nothing if the scene lacks an input or a ground truth.
std::optional<Project> loadTestScene(const Project& dataset, int sceneIndex, const RunContext& context)
{
    constexpr size_t maxPixelCount = 500'000;
    if (!hasInput(getScene(dataset, sceneIndex)))
        return std::nullopt;
    Project project = loadTrainingScene(dataset, sceneIndex, maxPixelCount, context);
    if (findFirstEnabledGroundTruth(project.scene) == nullptr && project.scene.strokes)
        holdOutStrokes(project.scene);
    if (findFirstEnabledGroundTruth(project.scene) == nullptr || !explainMissingCosts(project.scene).empty())
        return std::nullopt;
    return project;
}

std::optional<FeatureNetwork> makeBaselineFeatures(int variant, const Project& image, const TrainingRequest& request,
                                                   const RunContext& context)
{
    const FeatureOptions options = getFeatureParameters().read(request.options);
    const Raster<float> whitened = computeWhitenedLightness(*image.scene.image.pixels);
    const auto& strokes = image.scene.strokes;
    if (variant == RandomFilters)
        return makeRandomFilters(whitened, options, request.getSeed());
    if (variant == GaborBank)
        return makeGaborFilters(whitened, options);
    if (variant == Supervised && strokes && std::ranges::max(strokes->values()) != noLabel)
        return trainSupervisedFilters(whitened, *strokes, options, request.getSeed(), context);
    return std::nullopt;
}

}  // namespace

void compareFeatures(const TrainingRequest& request, const FeatureNetwork& network, std::span<const int> sceneIndices,
                     TrainingReport& report, const RunContext& context)
{
    constexpr int maxImageCount = 6;
    const RunContext quietContext = context.withoutProgress();
    std::array<ScoreTotal, VariantCount> totals;
    int imageCount = 0;
    bool scoresHeldOutStrokes = false;
    const auto compareVariants = [&](Project image) {
        Engine engine;
        for (int variant = 0; variant < VariantCount; ++variant) {
            image.models.features = nullptr;
            if (const std::optional features =
                    variant == Learned ? network : makeBaselineFeatures(variant, image, request, quietContext))
                image.models.features = std::make_shared<FeatureNetwork>(*features);
            else if (variant != ColorAlone)
                continue;
            const SegmentResult result = segment(engine, image, {}, quietContext);
            totals[variant].add(ScoreTotal::fromLabels(engine, image, *result.labels,
                                                       sharesGroundTruthClasses(engine, image, result.ids),
                                                       request.metric, quietContext));
            if (imageCount == 0 && variant == ColorAlone)
                report.setPreview(
                    {"color-alone", Text::tr("Segmented by colour alone"), image.scene.image.pixels, result.labels});
            if (imageCount == 0 && variant == Learned)
                report.setPreview(
                    {"with-features", Text::tr("With the learned features"), image.scene.image.pixels, result.labels});
        }
    };
    for (const int sceneIndex : sceneIndices) {
        runWithErrorContext(request.project, sceneIndex, [&] {
            if (const std::optional image =
                    imageCount < maxImageCount ? loadTestScene(request.project, sceneIndex, context) : std::nullopt) {
                compareVariants(*image);
                scoresHeldOutStrokes |= findFirstEnabledGroundTruth(getScene(request.project, sceneIndex)) == nullptr;
                context.reportProgress(++imageCount,
                                       std::min<double>(maxImageCount, static_cast<double>(sceneIndices.size())));
                request.reportProgress(report);
            }
        });
    }
    if (imageCount == 0)
        return report.findings.push_back(
            Text::tr("To evaluate the features, add strokes with two or more labels and train again."));

    const Metric& metric = *request.metric;
    const std::array names{Text::tr("Colour alone"), Text::tr("Random filters"), Text::tr("Gabor bank"),
                           Text::tr("Supervised layer"), Text::tr("Learned features")};
    report.table.rows = {{{Text::tr("Held out").str()}, {formatColumnTitle(metric)}}};
    for (int variant = 0; variant < VariantCount; ++variant)
        report.table.rows.push_back(makeScoreRow(names[variant], std::array{totals[variant].getValue(metric)}));
    report.compareWithBaseline(metric.shortName, metric.higherIsBetter, totals[ColorAlone].getValue(metric),
                               totals[Learned].getValue(metric));
    if (scoresHeldOutStrokes)
        report.findings.push_back(
            Text::tr("Without a ground truth, half of each label's stroke pixels are held out for scoring."));
    if (sceneIndices.size() > 1)
        report.findings.push_back(Text::tr("Held-out images scored: %1.").arg(imageCount));
    if (report.isImprovement && !metric.isBetter(report.learnedScore, totals[GaborBank].getValue(metric)))
        report.findings.push_back(Text::tr("A Gabor bank, which learns no filters, does at least as well."));
}

}  // namespace segscope
