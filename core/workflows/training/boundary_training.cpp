#include "core/workflows/training/boundary_training.h"

#include "core/base/parallel.h"
#include "core/features/training.h"
#include "core/workflows/tuning/settings_evaluator.h"

#include <atomic>

namespace segscope {
namespace {

/// Returns nothing if the images are too small for training.
std::optional<FeatureNetwork> getOrTrainFeatureNetwork(const TrainingRequest& request, const TrainingSplit& split,
                                                       const RunContext& context)
{
    if (request.project.models.features)
        return *request.project.models.features;
    const FeatureOptions options{.channelCount = 6};
    std::vector<Raster<float>> images;
    for (const int sceneIndex : takeFirst(split.training, 24)) {
        context.throwIfCancelled();
        runWithErrorContext(request.project, sceneIndex, [&] {
            images.push_back(computeWhitenedLightness(
                *loadTrainingScene(request.project, sceneIndex, maxFeaturePixelCount, context).scene.image.pixels));
        });
    }
    std::erase_if(images, [&](const Raster<float>& image) {
        return std::min(image.width(), image.height()) < getMinTrainingSide(options);
    });
    if (images.empty())
        return std::nullopt;
    return trainFeatures(images, {}, options, request.getSeed(), {}, context);
}

std::vector<BoundaryExamples> collectBoundaryExamples(const TrainingRequest& request,
                                                      const std::vector<int>& sceneIndices, const BoundaryModel& model,
                                                      const RunContext& context)
{
    const int count = static_cast<int>(sceneIndices.size());
    const int examplesPerImage = std::min(8000, 800'000 / count);
    std::vector<BoundaryExamples> examples(count);
    std::atomic<int> finishedCount = 0;
    parallelFor(count, [&](int index) {
        runWithErrorContext(request.project, sceneIndices[index], [&] {
            const Scene scene =
                loadTrainingScene(request.project, sceneIndices[index], maxFeaturePixelCount, context).scene;
            std::vector<LabelMap> groundTruths;
            for (const GroundTruth& groundTruth : getEnabledGroundTruths(scene.groundTruths))
                groundTruths.push_back(*groundTruth.labels);
            Random random(request.getSeed(), sceneIndices[index]);
            examples[index] = drawBoundaryExamples(model.computeCues(*scene.image.pixels, context), groundTruths,
                                                   examplesPerImage, random);
        });
        context.reportProgress(++finishedCount, count);
    });
    return examples;
}

std::shared_ptr<const Image> renderBoundaryProbability(Raster<float> probability)
{
    for (float& value : probability.values())
        value = 255 * (1 - value);
    return std::make_shared<Image>(std::move(probability));
}

}  // namespace

BoundaryModel trainBoundaryModel(const TrainingRequest& request, const TrainingSplit& split, int stepsPerImage,
                                 bool withFeatures, TrainingReport& report, const RunContext& context)
{
    std::shared_ptr<const Image> previewImage;
    runWithErrorContext(request.project, split.heldOut[0], [&] {
        previewImage =
            loadTrainingScene(request.project, split.heldOut[0], maxFeaturePixelCount, context).scene.image.pixels;
    });
    report.setPreview({"image", Text::tr("A held-out image"), previewImage});
    report.stage = Text::tr("Computing boundary cues");
    request.reportProgress(report);
    BoundaryModel model{.network = withFeatures ? getOrTrainFeatureNetwork(request, split, context) : std::nullopt};
    const std::vector examples =
        collectBoundaryExamples(request, takeFirst(split.training, 400), model, context.withProgressRange(0.1, 0.5));
    const std::vector heldOut =
        collectBoundaryExamples(request, takeFirst(split.heldOut, 20), model, context.withProgressRange(0.6, 0.1));

    report.stage = Text::tr("Training the boundary model");
    auto& losses =
        report.curves
            .emplace_back(TrainingReport::Curve{
                Text::tr("Steps per image"), Text::tr("Cross-entropy"), {Text::tr("training"), Text::tr("held out")}})
            .points;
    // Scale `stepCount` with `examples.size()` to limit overfitting.
    const int stepCount = stepsPerImage * static_cast<int>(examples.size());
    const BoundaryCues previewCues = model.computeCues(*previewImage, context);
    const auto onProgress = [&](const Perceptron& perceptron, int step, double trainingLoss, double heldOutLoss) {
        losses.push_back({1.0 * stepsPerImage * step / stepCount, trainingLoss, heldOutLoss});
        if (step == stepCount || (request.onProgress && std::has_single_bit(losses.size())))
            report.setPreview(
                {"local-cues", Text::tr("Predicted boundary probability"),
                 renderBoundaryProbability(computeBoundaryProbability(perceptron, previewCues, context))});
        context.reportProgress(0.7 + 0.3 * step / stepCount, 1);
        request.reportProgress(report);
    };
    model.perceptron = trainBoundaryPerceptron(examples, heldOut, stepCount, request.getSeed(), onProgress, context);
    return model;
}

}  // namespace segscope
