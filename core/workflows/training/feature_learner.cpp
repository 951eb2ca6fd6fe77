#include "core/features/baseline_filters.h"
#include "core/image/crop.h"
#include "core/project/loading.h"
#include "core/reports/score_export.h"
#include "core/workflows/training/feature_comparison.h"
#include "core/workflows/training/feature_previews.h"
#include "core/workflows/tuning/settings_evaluator.h"

#include <numeric>
#include <utility>

namespace segscope {
namespace {

using Images = std::vector<Raster<float>>;

const Parameter& getScopeParameter()
{
    static const Parameter parameter{.key = "this-image",
                                     .name = Text::tr("Only the current image"),
                                     .help = Text::tr("Train on the project's current image, and not on all of them."),
                                     .advanced = true,
                                     .kind = Parameter::Kind::Switch,
                                     .defaultValue = false};
    return parameter;
}

struct TrainingSet {
    Images training;
    Images heldOut;
    std::vector<int> testSceneIndices;
};

Raster<float> loadWhitenedImage(const Project& project, int sceneIndex, Size minSize, const RunContext& context)
{
    Raster<float> whitened;
    runWithErrorContext(project, sceneIndex, [&] {
        whitened = computeWhitenedLightness(*makeSingleSceneProject(project, sceneIndex, context).scene.image.pixels);
        if (whitened.width() < minSize.width || whitened.height() < minSize.height)
            throw Error(Text::tr("Training these filters requires an image of at least %1 pixels; got %2.")
                            .arg(minSize.str(), whitened.size().str()));
    });
    return whitened;
}

/// Holds out an off-centre strip, which is unlikely to contain a whole object.
TrainingSet splitImageIntoStrips(const Project& project, int side, const RunContext& context)
{
    const Raster<float> whitened = loadWhitenedImage(project, project.sceneIndex, {2 * side, side}, context);
    const auto cropColumns = [&](int begin, int end) {
        return cropRaster(whitened, begin, 0, {end - begin, whitened.height()});
    };
    const int width = std::max(side, whitened.width() / 6);
    const int begin = std::min(whitened.width() * 3 / 5, whitened.width() - width);
    TrainingSet set{{cropColumns(0, begin)}, {cropColumns(begin, begin + width)}, {project.sceneIndex}};
    if (whitened.width() - begin - width >= side)
        set.training.push_back(cropColumns(begin + width, whitened.width()));
    return set;
}

TrainingSet loadTrainingSet(const Project& project, int side, uint64_t seed, const RunContext& context)
{
    std::vector<int> sceneIndices(getSceneCount(project));
    std::ranges::iota(sceneIndices, 0);
    const TrainingSplit split = splitForTraining(sceneIndices, seed);
    const auto loadImages = [&](const std::vector<int>& selectedIndices) {
        Images images;
        for (const int sceneIndex : selectedIndices) {
            context.throwIfCancelled();
            images.push_back(loadWhitenedImage(project, sceneIndex, {side, side}, context));
        }
        return images;
    };
    return {loadImages(takeFirst(split.training, 48)), loadImages(takeFirst(split.heldOut, 12)), split.heldOut};
}

bool isFlat(const Raster<float>& whitened)
{
    constexpr float roundingNoise = 0.05F;
    return std::ranges::max(whitened.values()) < roundingNoise;
}

Text describeFilters(const FeatureLayer& layer)
{
    int orientedCount = 0;
    for (int filter = 0; filter < layer.rbm.hiddenCount(); ++filter)
        orientedCount += isOriented(layer, filter) ? 1 : 0;
    return Text::tr("%1 of the %2 filters are oriented.").arg(orientedCount, layer.rbm.hiddenCount());
}

TrainingReport trainFeatureSettings(const TrainingRequest& request, const RunContext& context)
{
    const Project& project = request.project;
    const FeatureOptions options = getFeatureParameters().read(request.options);
    const int side = getMinTrainingSide(options);
    const bool isOneImage =
        getSceneCount(project) == 1 || std::get<bool>(getScopeParameter().getValue(request.options));
    const TrainingSet set = isOneImage ? splitImageIntoStrips(project, side, context)
                                       : loadTrainingSet(project, side, request.getSeed(), context);
    if (std::ranges::all_of(set.training, isFlat))
        throw Error(Text::tr("There is no texture to learn: the lightness is constant."));
    const Project previewScene =
        loadTrainingScene(project, set.testSceneIndices.front(), maxFeaturePixelCount, context);
    const Raster<float> previewInput = computeWhitenedLightness(*previewScene.scene.image.pixels);

    TrainingReport report{
        .curves = {{Text::tr("Step"), Text::tr("Reconstruction error"), {Text::tr("training"), Text::tr("held out")}}}};
    auto& errors = report.curves[0].points;
    double untrainedError = 0;
    size_t layerCount = 0;
    const auto onProgress = [&](const FeatureProgress& progress) {
        if (std::exchange(layerCount, progress.network.layers.size()) != layerCount)
            untrainedError = progress.heldOutError;
        report.stage = Text::tr("Training layer %1").arg(layerCount);
        errors.push_back({static_cast<double>(progress.step), progress.trainingError, progress.heldOutError});
        context.reportProgress(0.8 * progress.step, 1.0 * options.layerCount * options.stepCount);
        if (request.onProgress) {
            addNetworkPreviews(progress.network, previewInput, report);
            request.reportProgress(report);
        }
    };
    const FeatureNetwork network =
        trainFeatures(set.training, set.heldOut, options, request.getSeed(), onProgress, context);
    report.learned.models.features = std::make_shared<FeatureNetwork>(network);
    report.findings = {
        describeFilters(network.layers.front()),
        (isOneImage
             ? Text::tr("On a strip held out from training, the reconstruction error goes from %1 untrained to %2.")
             : Text::tr("On images held out from training, the reconstruction error goes from %1 untrained to %2."))
            .arg(formatScore(untrainedError, 2))
            .arg(formatScore(errors.back()[2], 2))};
    addNetworkPreviews(network, previewInput, report);
    addChannelPreview(network, *previewScene.scene.image.pixels, report);
    report.stage = Text::tr("Comparing with other filters");
    request.reportProgress(report);
    compareFeatures(request, network, set.testSceneIndices, report, context.withProgressRange(0.8, 0.2));
    return report;
}

}  // namespace

const Learner& getFeatureLearner()
{
    static const Learner learner = [] {
        std::vector<Parameter> parameters = getFeatureParameters().getParameters();
        parameters.push_back(getScopeParameter());
        return Learner{
            .key = "features",
            .summary = Text::tr(
                "Trains a restricted Boltzmann machine on the textures of your images, without labels. The stroke model, the CRF and the samplers then use its features in addition to colour."),
            .parameters = withSeed(parameters),
            .defaultMetric = "accuracy",
            .copyModel = [](const Models& source, Models& target) { target.features = source.features; },
            .imageKeys = {"filters", "feature-maps", "reconstruction", "channels", "color-alone", "with-features"},
            .findMissingInput =
                [](const Project& project) {
                    const SceneImage& image = project.scene.image;
                    return image.pixels || !image.source.path.empty() ? Text()
                                                                      : Text::tr("Open an image or a directory first.");
                },
            .train = trainFeatureSettings};
    }();
    return learner;
}

}  // namespace segscope
