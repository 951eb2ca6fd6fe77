#include "core/features/network.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/features/model_text.h"
#include "core/image/channels.h"
#include "core/image/color.h"
#include "core/image/cv_view.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace segscope {
namespace {

constexpr int formatVersion = 1;
constexpr size_t matricesPerLayer = 6;

int getRowCount(const Matrix& matrix)
{
    return static_cast<int>(matrix.pixelCount());
}

bool isRow(const Matrix& matrix, int length)
{
    return getRowCount(matrix) == 1 && matrix.channels() == length;
}

}  // namespace

Raster<float> computeWhitenedLightness(const Image& image)
{
    Raster<float> result =
        extractLightness(toLab(Image(resizeSmooth(image, limitSize(image.size(), maxFeaturePixelCount)))));
    // A photo's spectrum falls as 1/f, so each octave gets half the gain of the finer one. The finest is mostly noise.
    cv::Mat finer;
    cv::GaussianBlur(makeCvView(result), finer, {}, 0.6);
    cv::Mat white = cv::Mat::zeros(finer.size(), CV_32F);
    for (const double sigma : {1.2, 2.4, 4.8}) {
        cv::Mat coarser;
        cv::GaussianBlur(makeCvView(result), coarser, {}, sigma);
        white += (finer - coarser) / (sigma * sigma);
        finer = coarser;
    }
    // Local contrast normalisation, so that a few strong edges do not dominate.
    cv::Mat energy;
    cv::GaussianBlur(white.mul(white), energy, {}, 5);
    cv::sqrt(energy + cv::mean(energy)[0] / 2 + 1e-4, energy);
    // Well above the unit noise of the visible units, so that the signal dominates.
    constexpr double standardDeviation = 3;
    cv::divide(white, energy, makeCvView(result), standardDeviation);
    return result;
}

Raster<float> FeatureLayer::standardizeInput(Raster<float> input) const
{
    for (size_t pixel = 0; pixel < input.pixelCount(); ++pixel)
        for (int channel = 0; channel < input.channels(); ++channel)
            input.pixel(pixel)[channel] = (input.pixel(pixel)[channel] + inputOffset[channel]) * inputGain[channel];
    return input;
}

Matrix FeatureLayer::computeHidden(const Raster<float>& input, const RunContext& context) const
{
    const Size size{roundUp(input.width(), pool), roundUp(input.height(), pool)};
    const Raster<float> padded({size.width + side - 1, size.height + side - 1}, input.channels());
    const int margin = side / 2;
    cv::copyMakeBorder(makeCvView(input), makeCvView(padded), margin, padded.height() - input.height() - margin, margin,
                       padded.width() - input.width() - margin, cv::BORDER_REFLECT);
    Matrix result(size, rbm.hiddenCount());
    parallelFor(size.height / pool, [&](int band) {
        context.throwIfCancelled();
        const Matrix bandHidden = computeHiddenProbabilities(
            rbm, extractPatches(padded, side, band * pool, (band + 1) * pool), isConvolutional ? pool : 1);
        std::ranges::copy(bandHidden.values(), result.row(band * pool));
    });
    return result;
}

Raster<float> FeatureLayer::computeOutput(const Raster<float>& input, const RunContext& context) const
{
    return poolUnits(computeHidden(standardizeInput(input), context), pool);
}

Raster<float> FeatureLayer::reconstructInput(const Raster<float>& input) const
{
    const Raster<float> sums =
        accumulatePatches(multiplyMatrices(computeHidden(input), transposeMatrix(rbm.weights), &rbm.visibleBias), side);
    Raster<float> result(input.size());
    // Convolutional contributions are summed; independent patch reconstructions are averaged.
    makeCvView(sums)({side / 2, side / 2, input.width(), input.height()})
        .convertTo(makeCvView(result), CV_32F, isConvolutional ? 1 : 1.0 / (side * side));
    return result;
}

Matrix FeatureNetwork::computeDescriptors(const Raster<float>& whitened, const RunContext& context) const
{
    std::vector<Raster<float>> layerOutputs;
    Raster<float> below = whitened;
    for (const FeatureLayer& layer : layers) {
        below = layer.computeOutput(below, context);
        layerOutputs.push_back(layerOutputs.empty() ? below : resizeSmooth(below, layerOutputs[0].size()));
    }
    Matrix all = joinChannels(layerOutputs);
    cv::Mat view = makeCvView(all);
    constexpr double blurSigma = 3;
    cv::GaussianBlur(view, view, {}, blurSigma);
    // The square root stabilises the variance of count-like activations.
    cv::sqrt(view, view);
    return all;
}

void FeatureNetwork::fitProjection(std::span<const Raster<float>> whitened, int channelCount, const RunContext& context)
{
    constexpr size_t maxImageCount = 16;
    const size_t imageCount = std::min(maxImageCount, whitened.size());
    cv::Mat examples;
    for (size_t index = 0; index < imageCount; ++index) {
        const Matrix all = computeDescriptors(whitened[index * whitened.size() / imageCount], context);
        const Matrix subsampled = resizeNearest(all, limitSize(all.size(), 16'000 / imageCount));
        examples.push_back(
            cv::Mat(getRowCount(subsampled), subsampled.channels(), CV_32F, const_cast<float*>(subsampled.data())));
    }
    channelCount = std::min(channelCount, examples.cols);
    const cv::PCA components(examples, cv::noArray(), cv::PCA::DATA_AS_ROW, channelCount);
    const auto gain = static_cast<float>(1 / std::sqrt(cv::sum(components.eigenvalues)[0] + 1e-6));
    projection = makeZeroMatrix(examples.cols, channelCount);
    projectionBias = makeZeroMatrix(1, channelCount);
    for (int channel = 0; channel < components.eigenvectors.rows; ++channel) {
        for (int row = 0; row < examples.cols; ++row) {
            projection.pixel(row)[channel] = gain * components.eigenvectors.at<float>(channel, row);
            projectionBias[channel] -= projection.pixel(row)[channel] * components.mean.at<float>(row);
        }
    }
}

Raster<float> FeatureNetwork::computeFeatures(const Image& image, const RunContext& context) const
{
    return multiplyMatrices(computeDescriptors(computeWhitenedLightness(image), context), projection, &projectionBias);
}

std::string FeatureNetwork::toText() const
{
    std::vector matrices{projection, projectionBias};
    for (const FeatureLayer& layer : layers)
        matrices.insert(matrices.end(), {Matrix({1, 1}, 1, layer.isConvolutional), layer.inputOffset, layer.inputGain,
                                         layer.rbm.weights, layer.rbm.hiddenBias, layer.rbm.visibleBias});
    return serializeModel(settingKey, formatVersion, matrices);
}

FeatureNetwork FeatureNetwork::fromText(std::string_view text)
{
    const std::vector matrices = parseModel(text, settingKey, formatVersion);
    requireIntactModel(matrices.size() > 2 && matrices.size() % matricesPerLayer == 2, settingKey);
    FeatureNetwork network{{}, matrices[0], matrices[1]};
    int inputCount = 1;
    int descriptorCount = 0;
    for (auto layerMatrices = matrices.begin() + 2; layerMatrices != matrices.end();
         layerMatrices += matricesPerLayer) {
        const Rbm rbm{layerMatrices[3], layerMatrices[4], layerMatrices[5]};
        const auto side =
            static_cast<int>(std::lround(std::sqrt(static_cast<double>(getRowCount(rbm.weights)) / inputCount)));
        requireIntactModel(isRow(layerMatrices[1], inputCount) && isRow(layerMatrices[2], inputCount) &&
                               getRowCount(rbm.weights) == side * side * inputCount &&
                               isRow(rbm.hiddenBias, rbm.hiddenCount()),
                           settingKey);
        network.layers.push_back({rbm, side, layerMatrices[0][0] != 0, layerMatrices[1], layerMatrices[2]});
        descriptorCount += inputCount = rbm.hiddenCount();
    }
    requireIntactModel(descriptorCount <= CV_CN_MAX && getRowCount(network.projection) == descriptorCount &&
                           isRow(network.projectionBias, network.projection.channels()),
                       settingKey);
    return network;
}

}  // namespace segscope
