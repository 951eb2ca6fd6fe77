#include "core/learning/crf_training.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/features/adam.h"
#include "core/filter/kernel_sum.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

constexpr int batchSize = 4;

MeanFieldLoss computeMeanLoss(std::span<const CrfExample> examples, std::span<const int> indices,
                              const CrfWeights& weights)
{
    std::vector<MeanFieldLoss> losses(indices.size());
    parallelFor(static_cast<int>(indices.size()),
                [&](int index) { losses[index] = computeExampleLoss(examples[indices[index]], weights); });
    const int labelCount = weights.compatibility.channels();
    const float weight = 1 / static_cast<float>(indices.size());
    MeanFieldLoss mean{0, {makeZeroMatrix(1, 2), makeZeroMatrix(labelCount, labelCount)}};
    for (const MeanFieldLoss& loss : losses) {
        mean.value += weight * loss.value;
        addScaled(mean.gradient.kernels, loss.gradient.kernels, weight);
        addScaled(mean.gradient.compatibility, loss.gradient.compatibility, weight);
    }
    return mean;
}

std::vector<int> makeIndexRange(size_t count)
{
    std::vector<int> indices(count);
    std::ranges::iota(indices, 0);
    return indices;
}

Matrix makePottsMatrix(int labelCount)
{
    Matrix potts({1, labelCount}, labelCount, 1);
    for (int label = 0; label < labelCount; ++label)
        potts.pixel(label)[label] = 0;
    return potts;
}

}  // namespace

MeanFieldLoss computeExampleLoss(const CrfExample& example, const CrfWeights& weights)
{
    const int count = example.costs->channels();
    const auto forEachPair = [&](auto& full, auto& reduced, auto visit) {
        for (int row = 0; row < count; ++row)
            for (int column = 0; column < count; ++column)
                visit(full.pixel(example.compatibilityIndices[row])[example.compatibilityIndices[column]],
                      reduced.pixel(row)[column]);
    };
    CrfWeights exampleWeights{weights.kernels, makeZeroMatrix(count, count)};
    forEachPair(weights.compatibility, exampleWeights.compatibility,
                [](float full, float& reduced) { reduced = full; });

    const auto makeFilter = [](Kernels kernels) -> KernelFilter {
        return [kernels](const Raster<float>& values) { return applyKernels(kernels, values); };
    };
    const Size size = example.costs->size();
    const std::array kernels{makeFilter({size, example.appearance.get(), 1}),
                             makeFilter({size, nullptr, 0, example.options.smoothnessSigma, 1})};
    MeanFieldLoss loss =
        computeMeanFieldLoss(*example.costs, example.groundTruth, kernels, exampleWeights, example.options.iterations);
    Matrix gradient = makeZeroMatrix(weights.compatibility.channels(), weights.compatibility.channels());
    forEachPair(gradient, loss.gradient.compatibility, [](float& full, float reduced) { full = reduced; });
    loss.gradient.compatibility = std::move(gradient);
    return loss;
}

CrfWeights trainCrfWeights(std::span<const CrfExample> training, std::span<const CrfExample> heldOut, int labelCount,
                           int stepCount, uint64_t seed, const CrfObserver& onProgress, const RunContext& context)
{
    // Kernel weights are optimised in log space, which keeps them positive. μ is regularised towards Potts, since most
    // label pairs occur in few images.
    constexpr float weightRate = 0.15F;
    constexpr float compatibilityRate = 0.02F;
    constexpr float pottsRegularization = 0.002F;
    const Matrix potts = makePottsMatrix(labelCount);
    CrfWeights weights{makeZeroMatrix(1, 2), potts};
    Matrix logWeights = makeZeroMatrix(1, 2);
    logWeights[0] = std::log(std::max(training[0].options.appearanceWeight, 0.1F));
    logWeights[1] = std::log(std::max(training[0].options.smoothnessWeight, 0.1F));
    std::array<Adam, 2> optimizers;
    Random random(seed);
    std::vector<int> order = makeIndexRange(training.size());
    const auto computeMonitoredLoss = [&](std::span<const CrfExample> examples) {
        return computeMeanLoss(examples, makeIndexRange(std::min<size_t>(examples.size(), 6)), weights).value;
    };
    for (int step = 0;; ++step) {
        context.throwIfCancelled();
        std::ranges::transform(logWeights.values(), weights.kernels.data(),
                               [](float logWeight) { return std::min(std::exp(logWeight), 1000.0F); });
        if (step % divideRoundingUp(stepCount, 10) == 0 || step == stepCount)
            onProgress(step, computeMonitoredLoss(training), computeMonitoredLoss(heldOut));
        if (step == stepCount)
            return weights;

        random.shuffle(order);
        CrfWeights gradient =
            computeMeanLoss(training, std::span(order).first(std::min<size_t>(batchSize, order.size())), weights)
                .gradient;
        std::ranges::transform(gradient.kernels.values(), weights.kernels.values(), gradient.kernels.data(),
                               std::multiplies());
        addScaled(gradient.compatibility, weights.compatibility, pottsRegularization);
        addScaled(gradient.compatibility, potts, -pottsRegularization);
        // Keep the diagonal fixed: it would only learn the class frequencies of these images.
        for (int label = 0; label < labelCount; ++label)
            gradient.compatibility.pixel(label)[label] = 0;
        const float rateScale = 1 - static_cast<float>(step) / static_cast<float>(stepCount);
        optimizers[0].applyGradients({&logWeights}, {gradient.kernels}, rateScale * weightRate);
        optimizers[1].applyGradients({&weights.compatibility}, {gradient.compatibility}, rateScale * compatibilityRate);
    }
}

}  // namespace segscope
