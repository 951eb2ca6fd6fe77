#include "core/features/rbm.h"

#include "core/image/crop.h"
#include "core/image/cv_view.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace segscope {
namespace {

cv::Mat makeFlatView(const Matrix& matrix)
{
    return {1, static_cast<int>(matrix.values().size()), CV_32F, const_cast<float*>(matrix.data())};
}

/// Calls `visit(unit, block)` with the first channel of each pixel and that of its block.
void forEachInBlocks(auto& units, auto& blocks, int pool, auto visit)
{
    for (int y = 0; y < units.height(); ++y)
        for (int x = 0; x < units.width(); ++x)
            visit(&units.at(x, y), &blocks.at(x / pool, y / pool));
}

/// One uniform number for each block picks which of its units is on, if any.
Matrix sampleHiddenUnits(Matrix probabilities, int pool, Random& random)
{
    const int count = probabilities.channels();
    Matrix remaining({probabilities.width() / pool, probabilities.height() / pool}, count);
    cv::RNG(random.drawBits()).fill(makeFlatView(remaining), cv::RNG::UNIFORM, 0, 1);
    forEachInBlocks(probabilities, remaining, pool, [count](float* units, float* left) {
        for (int unit = 0; unit < count; ++unit) {
            const float before = left[unit];
            left[unit] -= units[unit];
            units[unit] = static_cast<float>((before >= 0) & (left[unit] < 0));
        }
    });
    return probabilities;
}

void addUnitNoise(Matrix& values, Random& random)
{
    Matrix noise(values.size(), values.channels());
    cv::RNG(random.drawBits()).fill(makeFlatView(noise), cv::RNG::NORMAL, 0, 1);
    addScaled(values, noise, 1);
}

Divergence::Error computeError(const cv::Mat& reconstruction, const cv::Mat& data)
{
    return {cv::norm(reconstruction, data, cv::NORM_L2SQR), cv::norm(data, cv::NORM_L2SQR)};
}

/// ⟨vh⟩ under the data less ⟨vh⟩ under the model.
Divergence computeDivergence(const Matrix& data, const Matrix& dataHidden, const Matrix& reconstruction,
                             const Matrix& reconstructedHidden, Divergence::Error error)
{
    const float scale = 1 / static_cast<float>(data.pixelCount());
    const auto computeMeanDifference = [scale](Matrix positive, const Matrix& negative) {
        std::ranges::transform(positive.values(), negative.values(), positive.data(),
                               [scale](float first, float second) { return scale * (first - second); });
        return positive;
    };
    const Matrix activity = sumColumns(dataHidden);
    return {Rbm{computeMeanDifference(multiplyTransposed(data, dataHidden),
                                      multiplyTransposed(reconstruction, reconstructedHidden)),
                computeMeanDifference(activity, sumColumns(reconstructedHidden)),
                computeMeanDifference(sumColumns(data), sumColumns(reconstruction))},
            computeMeanDifference(activity, makeZeroMatrix(1, activity.channels())), error};
}

}  // namespace

Rbm Rbm::makeUntrained(int visibleCount, int hiddenCount, Random& random)
{
    return {drawNormalMatrix(visibleCount, hiddenCount, 0.1F / std::sqrt(static_cast<float>(visibleCount)), random),
            Matrix({1, 1}, hiddenCount, -3), makeZeroMatrix(1, visibleCount)};
}

Divergence computeContrastiveDivergence(const Rbm& rbm, const Matrix& visible, int stepCount, Random& random)
{
    const Matrix generative = transposeMatrix(rbm.weights);
    const Matrix hidden = computeHiddenProbabilities(rbm, visible);
    Matrix reconstruction;
    Matrix reconstructedHidden = hidden;
    Divergence::Error error;
    for (int step = 0; step < stepCount; ++step) {
        reconstruction = multiplyMatrices(sampleHiddenUnits(std::move(reconstructedHidden), 1, random), generative,
                                          &rbm.visibleBias);
        error = step == 0 ? computeError(makeFlatView(reconstruction), makeFlatView(visible)) : error;
        addUnitNoise(reconstruction, random);
        reconstructedHidden = computeHiddenProbabilities(rbm, reconstruction);
    }
    return computeDivergence(visible, hidden, reconstruction, reconstructedHidden, error);
}

Divergence computeConvolutionalDivergence(const Rbm& rbm, const Raster<float>& image, int side, int pool,
                                          Random& random)
{
    const int rowCount = image.height() - side + 1;
    const Matrix patches = extractPatches(image, side, 0, rowCount);
    const Matrix hidden = computeHiddenProbabilities(rbm, patches, pool);
    const Raster<float> mean = accumulatePatches(
        multiplyMatrices(sampleHiddenUnits(hidden, pool, random), transposeMatrix(rbm.weights)), side);
    Raster<float> noisy = mean;
    addUnitNoise(noisy, random);

    const cv::Rect inside(side - 1, side - 1, image.width() - 2 * (side - 1), image.height() - 2 * (side - 1));
    Raster<float> reconstruction = image;
    pasteRaster(cropRaster(noisy, inside.x, inside.y, {inside.width, inside.height}), inside.x, inside.y,
                reconstruction);
    const Matrix reconstructedPatches = extractPatches(reconstruction, side, 0, rowCount);
    const Divergence::Error error = computeError(makeCvView(mean)(inside), makeCvView(image)(inside));
    Divergence divergence = computeDivergence(patches, hidden, reconstructedPatches,
                                              computeHiddenProbabilities(rbm, reconstructedPatches, pool), error);
    // The image has a mean of zero, so there is no visible bias to learn.
    std::ranges::fill(divergence.gradient.visibleBias.values(), 0);
    return divergence;
}

Matrix extractPatches(const Raster<float>& image, int side, int firstRow, int endRow)
{
    const int length = side * image.channels();
    Matrix patches({image.width() - side + 1, endRow - firstRow}, side * length);
    float* next = patches.data();
    for (int y = firstRow; y < endRow; ++y) {
        for (int x = 0; x < patches.width(); ++x) {
            for (int row = 0; row < side; ++row, next += length) {
                // Copying full groups is faster. The excess is overwritten by the next copy or falls into the padding.
                constexpr int group = 8;
                for (int i = 0; i < length; i += group)
                    std::memcpy(next + i, &image.at(x, y + row) + i, group * sizeof(float));
            }
        }
    }
    return patches;
}

Raster<float> accumulatePatches(const Matrix& patches, int side)
{
    const int length = patches.channels() / side;
    Raster<float> image({patches.width() + side - 1, patches.height() + side - 1}, length / side, 0);
    for (int x = 0; x < patches.width(); ++x) {
        for (int row = 0; row < side; ++row) {
            for (int y = 0; y < patches.height(); ++y) {
                const float* patchRow = &patches.at(x, y, row * length);
                std::transform(patchRow, patchRow + length, &image.at(x, y + row), &image.at(x, y + row), std::plus());
            }
        }
    }
    return image;
}

Matrix computeHiddenProbabilities(const Rbm& rbm, const Matrix& patches, int pool)
{
    Matrix odds = multiplyMatrices(patches, rbm.weights, &rbm.hiddenBias);
    const cv::Mat view = makeFlatView(odds);
    cv::min(view, 60, view);
    cv::max(view, -25, view);
    cv::exp(view, view);
    Matrix totals = poolUnits(odds, pool);
    forEachInBlocks(odds, totals, pool, [count = odds.channels()](float* units, const float* total) {
        for (int unit = 0; unit < count; ++unit)
            units[unit] /= 1 + total[unit];
    });
    return odds;
}

Matrix poolUnits(const Matrix& hidden, int pool)
{
    Matrix sums({hidden.width() / pool, hidden.height() / pool}, hidden.channels(), 0);
    forEachInBlocks(hidden, sums, pool, [count = hidden.channels()](const float* units, float* sum) {
        std::transform(units, units + count, sum, sum, std::plus());
    });
    return sums;
}

RbmOptimizer::RbmOptimizer(const Rbm& rbm, Options options)
    : options_(options), velocity_(rbm.weights.size(), rbm.hiddenCount(), 0)
{
}

void RbmOptimizer::step(Rbm& rbm, const Divergence& divergence, float progress)
{
    constexpr float momentum = 0.9F;
    constexpr float decay = 0.01F;
    const float rate = options_.rate * std::min(1.0F, 3 * (1.02F - progress));
    const float shrinkage = decay * options_.sparsity;
    for (size_t i = 0; i < velocity_.values().size(); ++i) {
        velocity_[i] = momentum * velocity_[i] + divergence.gradient.weights[i] - shrinkage * rbm.weights[i];
        rbm.weights[i] += rate * velocity_[i];
    }
    addScaled(rbm.visibleBias, divergence.gradient.visibleBias, rate);
    addScaled(rbm.hiddenBias, divergence.gradient.hiddenBias, rate);
    constexpr float sparsityGain = 0.03F;
    for (int unit = 0; unit < rbm.hiddenCount(); ++unit)
        rbm.hiddenBias[unit] += sparsityGain * std::max(1 - divergence.activity[unit] / options_.sparsity, -5.0F);
}

}  // namespace segscope
