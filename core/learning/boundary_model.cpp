#include "core/learning/boundary_model.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/features/adam.h"
#include "core/features/model_text.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

namespace segscope {
namespace {

constexpr int formatVersion = 1;
constexpr char networkSeparator = ';';

BoundaryExamples drawBatch(std::span<const BoundaryExamples> images, int count, Random& random)
{
    const int cueCount = images[0].cues.channels();
    BoundaryExamples batch{Matrix({1, count}, cueCount), Matrix({1, count})};
    for (int row = 0; row < count; ++row) {
        const BoundaryExamples& image = images[random.drawIndex(static_cast<int>(images.size()))];
        const int exampleIndex = random.drawIndex(image.cues.height());
        std::copy_n(image.cues.pixel(exampleIndex), cueCount, batch.cues.pixel(row));
        batch.targets[row] = image.targets[exampleIndex];
    }
    return batch;
}

}  // namespace

Raster<float> computeBoundaryProbability(const Perceptron& perceptron, const BoundaryCues& cues,
                                         const RunContext& context)
{
    Raster<float> probability(cues.getSize());
    parallelFor(probability.height(), [&](int y) {
        context.throwIfCancelled();
        Matrix row({probability.width(), 1}, cues.getCount());
        for (int x = 0; x < probability.width(); ++x)
            cues.computeCues(x, y, row.pixel(x));
        std::ranges::copy(perceptron.predict(row).values(), probability.row(y));
    });
    return probability;
}

BoundaryCues BoundaryModel::computeCues(const Image& image, const RunContext& context) const
{
    return {Image(resizeSmooth(image, limitSize(image.size(), maxFeaturePixelCount))), network ? &*network : nullptr,
            context};
}

EdgeMap BoundaryModel::computeSimilarity(const Image& image, const RunContext& context) const
{
    // The exponent makes boundaries of moderate probability cheap.
    constexpr double sharpness = 6;
    Raster<float> passProbability = computeBoundaryProbability(perceptron, computeCues(image, context), context);
    cv::pow(cv::max(1 - makeCvView(passProbability), 5e-3), sharpness, makeCvView(passProbability));
    passProbability = resizeSmooth(passProbability, image.size());

    // A horizontal or vertical pixel pair lies in two 2×2 blocks, and a diagonal pair in one.
    EdgeMap pairs(image.size(), neighborOffsets.size());
    parallelFor(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x) {
            const float center = passProbability.at(x, y);
            const float left = passProbability.at(std::max(x - 1, 0), y);
            std::ranges::copy(
                std::array{(center + passProbability.at(x, std::max(y - 1, 0))) / 2, (center + left) / 2, center, left},
                &pairs.at(x, y));
        }
    });
    return pairs;
}

std::string BoundaryModel::toText() const
{
    return serializeModel(settingKey, formatVersion, perceptron.parameters) +
           (network ? networkSeparator + network->toText() : "");
}

BoundaryModel BoundaryModel::fromText(std::string_view text)
{
    const size_t separator = text.find(networkSeparator);
    BoundaryModel model{{parseModel(text.substr(0, separator), settingKey, formatVersion)}};
    if (separator != std::string_view::npos)
        model.network = FeatureNetwork::fromText(text.substr(separator + 1));
    requireIntactModel(model.perceptron.hasValidShapes() &&
                           model.perceptron.getInputCount() == BoundaryCues::getCueCount(model.network.has_value()),
                       settingKey);
    return model;
}

BoundaryExamples drawBoundaryExamples(const BoundaryCues& cues, std::span<const LabelMap> groundTruths, int count,
                                      Random& random)
{
    const Size size = groundTruths[0].size();
    Raster<float> boundaryFractions(size, 1, 0);
    for (const LabelMap& groundTruth : groundTruths) {
        cv::Mat dilated;
        cv::dilate(makeCvView(computeBoundaryMask(groundTruth)), dilated,
                   cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
        cv::add(makeCvView(boundaryFractions), 1.0 / static_cast<double>(groundTruths.size()),
                makeCvView(boundaryFractions), dilated);
    }
    // Exclude the interior of ignored regions.
    std::vector<int> labeledPixels;
    std::vector<int> boundaryPixels;
    for (int pixel = 0; pixel < std::ssize(boundaryFractions.values()); ++pixel) {
        if (boundaryFractions[pixel] > 0)
            boundaryPixels.push_back(pixel);
        if (boundaryFractions[pixel] > 0 || groundTruths[0][pixel] != noLabel)
            labeledPixels.push_back(pixel);
    }
    if (labeledPixels.empty())
        throw Error(Text::tr("The ground truth has no labelled pixels."));
    BoundaryExamples examples{Matrix({1, count}, cues.getCount()), Matrix({1, count})};
    for (int row = 0; row < count; ++row) {
        const std::vector<int>& pool = row % 3 == 0 && !boundaryPixels.empty() ? boundaryPixels : labeledPixels;
        const int pixel = pool[random.drawIndex(static_cast<int>(pool.size()))];
        cues.computeCues(pixel % size.width, pixel / size.width, examples.cues.pixel(row));
        examples.targets[row] = boundaryFractions[pixel];
    }
    return examples;
}

Perceptron trainBoundaryPerceptron(std::span<const BoundaryExamples> training,
                                   std::span<const BoundaryExamples> heldOut, int stepCount, uint64_t seed,
                                   const BoundaryObserver& onProgress, const RunContext& context)
{
    constexpr int batchSize = 256;
    constexpr float initialLearningRate = 0.003F;
    constexpr float weightDecay = 1e-4F;
    Random random(seed);
    Perceptron perceptron = Perceptron::makeUntrained({training[0].cues.channels(), 48, 16}, random);
    std::vector<Matrix*> parameters;
    for (Matrix& parameter : perceptron.parameters)
        parameters.push_back(&parameter);
    const std::array monitoringBatches{drawBatch(training, 20'000, random), drawBatch(heldOut, 20'000, random)};
    const auto computeLoss = [&](const BoundaryExamples& examples) {
        return computeCrossEntropy(perceptron.predict(examples.cues), examples.targets);
    };
    Adam adam;
    for (int step = 1; step <= stepCount; ++step) {
        context.throwIfCancelled();
        const BoundaryExamples batch = drawBatch(training, batchSize, random);
        std::vector gradients = perceptron.computeGradients(batch.cues, batch.targets);
        for (size_t index = 0; index < gradients.size(); ++index)
            addScaled(gradients[index], perceptron.parameters[index], weightDecay);
        adam.applyGradients(parameters, gradients,
                            initialLearningRate * static_cast<float>(stepCount + 1 - step) /
                                static_cast<float>(stepCount));
        // Flush tiny weights to zero, because weight decay would make them denormal and slow.
        for (Matrix* parameter : parameters)
            std::ranges::replace_if(parameter->values(), [](float weight) { return std::abs(weight) < 1e-8F; }, 0);
        if (step % divideRoundingUp(stepCount, 40) == 0 || step == stepCount)
            onProgress(perceptron, step, computeLoss(monitoringBatches[0]), computeLoss(monitoringBatches[1]));
    }
    return perceptron;
}

}  // namespace segscope
