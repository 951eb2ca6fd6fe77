#include "core/learning/mean_field_gradient.h"

#include "core/image/cv_view.h"
#include "core/unary/softmax.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace segscope {
namespace {

ProbabilityMap computeSoftmin(CostMap energies)
{
    std::ranges::transform(energies.values(), energies.data(), std::negate());
    computeSoftmax(energies.data(), energies.channels(), -25, energies.values());
    return energies;
}

/// Converts `gradient` with respect to Q into the gradient with respect to the energies.
void backpropagateSoftmin(const ProbabilityMap& marginals, Raster<float>& gradient)
{
    for (size_t pixel = 0; pixel < gradient.pixelCount(); ++pixel) {
        const float* probabilities = marginals.pixel(pixel);
        const float mean =
            std::inner_product(probabilities, probabilities + gradient.channels(), gradient.pixel(pixel), 0.0F);
        for (int label = 0; label < gradient.channels(); ++label) {
            const float value = probabilities[label] * (mean - gradient.pixel(pixel)[label]);
            gradient.pixel(pixel)[label] = std::abs(value) > 1e-12F ? value : 0;
        }
    }
}

}  // namespace

MeanFieldLoss computeMeanFieldLoss(const CostMap& costs, const LabelMap& groundTruth,
                                   std::span<const KernelFilter> kernels, const CrfWeights& weights, int iterations)
{
    const int labelCount = costs.channels();
    const auto makeZeros = [&] { return Raster<float>(costs.size(), labelCount, 0); };
    std::vector marginals{computeSoftmin(costs)};
    for (int iteration = 0; iteration < iterations; ++iteration) {
        Raster<float> messages = makeZeros();
        for (size_t kernel = 0; kernel < kernels.size(); ++kernel)
            addScaled(messages, kernels[kernel](marginals.back()), weights.kernels[kernel]);
        CostMap energies = multiplyMatrices(messages, weights.compatibility);
        addScaled(energies, costs, 1);
        marginals.push_back(computeSoftmin(std::move(energies)));
    }

    constexpr float offset = 0.5F;
    MeanFieldLoss loss{0,
                       {makeZeroMatrix(1, static_cast<int>(kernels.size())), makeZeroMatrix(labelCount, labelCount)}};
    const float pixelWeight =
        1 / static_cast<float>(std::max<ptrdiff_t>(1, std::ssize(groundTruth.values()) -
                                                          std::ranges::count(groundTruth.values(), noLabel)));
    Raster<float> gradient = makeZeros();
    for (size_t pixel = 0; pixel < groundTruth.pixelCount(); ++pixel) {
        if (groundTruth[pixel] == noLabel)
            continue;
        const float offsetProbability = marginals.back().pixel(pixel)[groundTruth[pixel]] + offset;
        loss.value -= pixelWeight * std::log(offsetProbability / (1.0 + offset));
        gradient.pixel(pixel)[groundTruth[pixel]] = -1 / offsetProbability;
    }

    // The kernels are symmetric, so one filtered gradient gives the derivatives for w, μ and the previous iteration.
    for (int iteration = iterations; iteration > 0; --iteration) {
        backpropagateSoftmin(marginals[iteration], gradient);
        Raster<float> filteredSum = makeZeros();
        for (size_t kernel = 0; kernel < kernels.size(); ++kernel) {
            const Raster<float> filtered = kernels[kernel](gradient);
            const Matrix pairs = multiplyTransposed(marginals[iteration - 1], filtered);
            loss.gradient.kernels[kernel] +=
                pixelWeight * static_cast<float>(makeCvView(pairs).dot(makeCvView(weights.compatibility)));
            addScaled(loss.gradient.compatibility, pairs, pixelWeight * weights.kernels[kernel] / 2);
            addScaled(loss.gradient.compatibility, transposeMatrix(pairs), pixelWeight * weights.kernels[kernel] / 2);
            addScaled(filteredSum, filtered, weights.kernels[kernel]);
        }
        gradient = multiplyMatrices(filteredSum, weights.compatibility);
    }
    return loss;
}

}  // namespace segscope
