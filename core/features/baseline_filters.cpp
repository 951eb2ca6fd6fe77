#include "core/features/baseline_filters.h"

#include "core/base/numbers.h"
#include "core/features/adam.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"
#include "core/image/resample.h"
#include "core/image/strokes.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace segscope {
namespace {

/// Removes each filter's mean, and scales it so that its unit is on for strong responses only.
FeatureLayer makeCalibratedLayer(Matrix weights, int side, const Raster<float>& whitened)
{
    const int count = weights.channels();
    const cv::Mat columns = makeCvView(weights).reshape(1, side * side);
    for (int filter = 0; filter < count; ++filter)
        columns.col(filter) -= cv::mean(columns.col(filter));
    Random random(0);
    const std::array enlarged{
        resizeNearest(whitened, {std::max(whitened.width(), 2 * side), std::max(whitened.height(), 2 * side)})};
    cv::Mat responses;
    for (int crop = 0; crop < 100; ++crop)
        responses.push_back(
            makeCvView(
                multiplyMatrices(extractPatches(drawRandomCrop(enlarged, 2 * side, random), side, 0, 1), weights))
                .reshape(1, side + 1));
    constexpr double targetDeviation = 2;
    for (int filter = 0; filter < count; ++filter)
        columns.col(filter) *= targetDeviation * std::sqrt(responses.rows) / (cv::norm(responses.col(filter)) + 1e-3);
    return {Rbm{std::move(weights), Matrix({1, 1}, count, -4), makeZeroMatrix(1, side * side)}, side, false,
            makeZeroMatrix(1, 1), Matrix({1, 1}, 1, 1)};
}

FeatureNetwork makeNetwork(FeatureLayer layer, const Raster<float>& whitened, const FeatureOptions& options)
{
    FeatureNetwork network{{std::move(layer)}};
    network.fitProjection({&whitened, 1}, options.channelCount);
    return network;
}

FeatureLayer makeRandomLayer(const Raster<float>& whitened, const FeatureOptions& options, Random& random)
{
    return makeCalibratedLayer(
        drawNormalMatrix(options.filterSide * options.filterSide, options.filterCount, 1, random), options.filterSide,
        whitened);
}

/// Adds one window's gradient of the cross-entropy, for the filters, their biases and the classifier.
void backpropagate(const Rbm& filters, const Matrix& classifier, const Matrix& patches, int label,
                   std::vector<Matrix>& gradients)
{
    Matrix hidden = computeHiddenProbabilities(filters, patches);
    const float scale = 1 / static_cast<float>(hidden.pixelCount());
    Matrix descriptor = sumColumns(hidden);
    for (float& value : descriptor.values())
        value = std::sqrt(value * scale + 1e-4F);
    Matrix error = multiplyMatrices(descriptor, classifier);
    cv::Mat odds = makeCvView(error).reshape(1);
    cv::exp(odds - std::ranges::max(error.values()), odds);
    odds /= cv::sum(odds)[0];
    error[label] -= 1;

    const Matrix descriptorGradient = multiplyMatrices(error, transposeMatrix(classifier));
    for (size_t pixel = 0; pixel < hidden.pixelCount(); ++pixel)
        for (int filter = 0; filter < hidden.channels(); ++filter)
            hidden.pixel(pixel)[filter] *=
                (1 - hidden.pixel(pixel)[filter]) * scale * descriptorGradient[filter] / (2 * descriptor[filter]);
    addScaled(gradients[0], multiplyTransposed(patches, hidden), 1);
    addScaled(gradients[1], sumColumns(hidden), 1);
    addScaled(gradients[2], multiplyTransposed(descriptor, error), 1);
}

}  // namespace

FeatureNetwork makeRandomFilters(const Raster<float>& whitened, const FeatureOptions& options, uint64_t seed)
{
    Random random(seed);
    return makeNetwork(makeRandomLayer(whitened, options, random), whitened, options);
}

FeatureNetwork makeGaborFilters(const Raster<float>& whitened, const FeatureOptions& options)
{
    using std::numbers::pi;
    const int side = options.filterSide;
    const int angleCount = divideRoundingUp(options.filterCount, 4);
    Matrix weights = makeZeroMatrix(side * side, options.filterCount);
    for (int filter = 0; filter < options.filterCount; ++filter) {
        const int angle = filter % angleCount;
        const int variant = filter / angleCount;
        const cv::Mat1f gabor =
            cv::getGaborKernel({side, side}, side / 3.5, pi * angle / angleCount,
                               variant % 2 == 0 ? 0.55 * side : 1.1 * side, 1, variant < 2 ? 0 : pi / 2, CV_32F);
        for (int pixel = 0; pixel < side * side; ++pixel)
            weights.pixel(pixel)[filter] = gabor(pixel / side, pixel % side);
    }
    return makeNetwork(makeCalibratedLayer(std::move(weights), side, whitened), whitened, options);
}

FeatureNetwork trainSupervisedFilters(const Raster<float>& whitened, const LabelMap& strokes,
                                      const FeatureOptions& options, uint64_t seed, const RunContext& context)
{
    const auto [labels, ids] = compactLabels(reduceStrokes(strokes, whitened.size()));
    std::vector<std::vector<int>> pixelsByLabel(ids.size());
    for (int pixel = 0; pixel < std::ssize(labels.values()); ++pixel)
        if (labels[pixel] != noLabel)
            pixelsByLabel[labels[pixel]].push_back(pixel);

    Random random(seed);
    FeatureLayer layer = makeRandomLayer(whitened, options, random);
    const int labelCount = static_cast<int>(ids.size());
    Matrix classifier = makeZeroMatrix(options.filterCount, labelCount);
    constexpr int pooledSide = 14;
    const Raster<float> window({pooledSide + layer.side - 1, pooledSide + layer.side - 1});
    Adam adam;
    for (int step = 0; step < 400; ++step) {
        context.throwIfCancelled();
        std::vector gradients{makeZeroMatrix(layer.side * layer.side, options.filterCount),
                              makeZeroMatrix(1, options.filterCount), makeZeroMatrix(options.filterCount, labelCount)};
        for (int example = 0; example < 12; ++example) {
            const int label = random.drawIndex(labelCount);
            const auto [y, x] = std::div(
                pixelsByLabel[label][random.drawIndex(static_cast<int>(pixelsByLabel[label].size()))], labels.width());
            cv::getRectSubPix(makeCvView(whitened), {window.width(), window.height()},
                              cv::Point2f(cv::Point(x, y)) + cv::Point2f(0.5F, 0.5F) * (1 - window.width() % 2),
                              makeCvView(window));
            backpropagate(layer.rbm, classifier, extractPatches(window, layer.side, 0, pooledSide), label, gradients);
        }
        adam.applyGradients({&layer.rbm.weights, &layer.rbm.hiddenBias, &classifier}, gradients, 0.01F);
    }
    return makeNetwork(std::move(layer), whitened, options);
}

bool isOriented(const FeatureLayer& layer, int filter)
{
    const auto at = [&](int x, int y) { return layer.rbm.weights.pixel(y * layer.side + x)[filter]; };
    double xx = 0;
    double yy = 0;
    double xy = 0;
    for (int y = 1; y < layer.side; ++y) {
        for (int x = 1; x < layer.side; ++x) {
            const double across = at(x, y) + at(x, y - 1) - at(x - 1, y) - at(x - 1, y - 1);
            const double down = at(x, y) + at(x - 1, y) - at(x, y - 1) - at(x - 1, y - 1);
            xx += across * across;
            yy += down * down;
            xy += across * down;
        }
    }
    return std::hypot(xx - yy, 2 * xy) > (xx + yy) / 2;
}

}  // namespace segscope
