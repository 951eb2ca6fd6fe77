#include "core/features/training.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/image/crop.h"
#include "core/image/cv_view.h"

#include <cmath>

namespace segscope {
namespace {

using Images = std::vector<Raster<float>>;

constexpr int upperSide = 3;

/// Returns a crop size with an interior of about 2 × `side` and a whole number of pooling blocks.
int getCropSide(int side)
{
    return roundUp(3 * side + 2, FeatureLayer::pool) + side - 1;
}

Matrix drawRandomPatches(const Images& images, int side, int count, Random& random)
{
    Matrix patches({1, count}, side * side * images[0].channels());
    for (int row = 0; row < count; ++row)
        std::ranges::copy(drawRandomCrop(images, side, random).values(), patches.pixel(row));
    return patches;
}

/// The mean over `partCount` crops or batches of patches, each with its own random stream.
Divergence estimateDivergence(const Images& images, const FeatureLayer& layer, int partCount, uint64_t seed)
{
    constexpr int patchesPerPart = 128;
    std::vector<Divergence> parts(partCount);
    parallelFor(partCount, [&](int part) {
        Random random(seed, part);
        parts[part] =
            layer.isConvolutional
                ? computeConvolutionalDivergence(layer.rbm, drawRandomCrop(images, getCropSide(layer.side), random),
                                                 layer.side, FeatureLayer::pool, random)
                : computeContrastiveDivergence(layer.rbm, drawRandomPatches(images, layer.side, patchesPerPart, random),
                                               1, random);
    });
    Divergence mean = parts[0];
    for (int part = 1; part < partCount; ++part) {
        const float scale = 1 / static_cast<float>(part + 1);
        const auto updateMean = [scale](Matrix& average, const Matrix& value) {
            addScaled(average, average, -scale);
            addScaled(average, value, scale);
        };
        for (const auto member : {&Rbm::weights, &Rbm::hiddenBias, &Rbm::visibleBias})
            updateMean(mean.gradient.*member, parts[part].gradient.*member);
        updateMean(mean.activity, parts[part].activity);
        mean.error.squares += parts[part].error.squares;
        mean.error.dataSquares += parts[part].error.dataSquares;
    }
    return mean;
}

/// Standardises `inputs` to the mean and variance that Gaussian visible units assume.
void fitStandardization(FeatureLayer& layer, const Images& inputs)
{
    Matrix means = makeZeroMatrix(1, inputs[0].channels());
    double square = 0;
    for (const Raster<float>& input : inputs) {
        addScaled(means, sumColumns(input), 1 / static_cast<float>(input.pixelCount() * inputs.size()));
        square +=
            cv::norm(makeCvView(input), cv::NORM_L2SQR) / static_cast<double>(input.values().size() * inputs.size());
    }
    addScaled(layer.inputOffset, means, -1);
    std::ranges::fill(layer.inputGain.values(), static_cast<float>(1.5 / std::sqrt(square + 1e-6)));
}

/// Convolutional filters overlap, so their target sparsity is divided by the filter count.
RbmOptimizer::Options makeOptimizerOptions(const FeatureLayer& layer)
{
    return {0.02F, layer.isConvolutional ? 0.4F / static_cast<float>(std::max(layer.rbm.hiddenCount(), 4)) : 0.06F};
}

}  // namespace

const ParameterTable<FeatureOptions>& getFeatureParameters()
{
    static const auto table =
        ParameterTable<FeatureOptions>()
            .add(&FeatureOptions::kind,
                 {.key = "rbm",
                  .name = Text::tr("RBM"),
                  .help = Text::tr(
                      "A convolutional RBM explains whole crops, so its filters need not repeat at every shift."),
                  .choices = {{"convolutional", Text::tr("Convolutional")}, {"patches", Text::tr("On patches")}}})
            .add(
                &FeatureOptions::layerCount,
                {.key = "layers",
                 .name = Text::tr("Layers"),
                 .help = Text::tr("Each further RBM learns from the pooled output of the last: a deep belief network."),
                 .limits = {1, 3}})
            .add(&FeatureOptions::filterCount, {.key = "filters",
                                                .name = Text::tr("Filters"),
                                                .help = Text::tr("In each layer."),
                                                .limits = {2, 128},
                                                .slider = {4, 64}})
            .add(&FeatureOptions::filterSide, {.key = "filter-size",
                                               .name = Text::tr("Filter size"),
                                               .unit = Text::tr("px"),
                                               .help = Text::tr("The width of the first layer's filters."),
                                               .limits = {3, 15},
                                               .advanced = true})
            .add(&FeatureOptions::channelCount,
                 {.key = "feature-channels",
                  .name = Text::tr("Channels"),
                  .help = Text::tr("How many principal components of the features join the colours."),
                  .limits = {1, 8},
                  .advanced = true})
            .add(&FeatureOptions::stepCount, {.key = "steps",
                                              .name = Text::tr("Steps"),
                                              .help = Text::tr("Updates of each layer's filters."),
                                              .limits = {1, 1e6},
                                              .slider = {100, 20'000},
                                              .logarithmic = true,
                                              .advanced = true});
    return table;
}

int getMinTrainingSide(const FeatureOptions& options)
{
    return std::max(getCropSide(options.filterSide), getCropSide(upperSide) << (options.layerCount - 1));
}

FeatureNetwork trainFeatures(std::span<const Raster<float>> training, std::span<const Raster<float>> heldOut,
                             const FeatureOptions& options, uint64_t seed,
                             const std::function<void(const FeatureProgress&)>& observe, const RunContext& context)
{
    Random random(seed);
    FeatureNetwork network;
    std::array inputs{Images(training.begin(), training.end()), Images(heldOut.begin(), heldOut.end())};
    const auto transformInputs = [&](auto transform) {
        for (Images& images : inputs)
            for (Raster<float>& image : images)
                image = transform(std::move(image));
    };
    for (int depth = 0; depth < options.layerCount; ++depth) {
        if (depth > 0)
            transformInputs([&](const Raster<float>& image) {
                return poolUnits(network.layers.back().computeHidden(image, context), FeatureLayer::pool);
            });
        const int side = depth == 0 ? options.filterSide : upperSide;
        const int channels = inputs[0][0].channels();
        FeatureLayer& layer = network.layers.emplace_back(FeatureLayer{
            Rbm::makeUntrained(side * side * channels, options.filterCount, random), side,
            options.kind == RbmKind::Convolutional, makeZeroMatrix(1, channels), Matrix({1, 1}, channels, 1)});
        if (depth > 0)
            fitStandardization(layer, inputs[0]);
        transformInputs([&](Raster<float> image) { return layer.standardizeInput(std::move(image)); });

        RbmOptimizer optimizer(layer.rbm, makeOptimizerOptions(layer));
        const int reportSpacing = divideRoundingUp(options.stepCount, 50);
        for (int step = 0; step <= options.stepCount; ++step) {
            context.throwIfCancelled();
            if (observe && (step % reportSpacing == 0 || step == options.stepCount))
                observe({network, depth * options.stepCount + step,
                         estimateDivergence(inputs[0], layer, 16, seed).error.getRelativeError(),
                         estimateDivergence(inputs[1], layer, 16, seed).error.getRelativeError()});
            if (step < options.stepCount)
                optimizer.step(layer.rbm, estimateDivergence(inputs[0], layer, 4, random.drawBits()),
                               static_cast<float>(step) / static_cast<float>(options.stepCount));
        }
    }
    network.fitProjection(training, options.channelCount, context);
    return network;
}

Raster<float> drawRandomCrop(std::span<const Raster<float>> images, int side, Random& random)
{
    const Raster<float>& image = images[random.drawIndex(static_cast<int>(images.size()))];
    const int left = random.drawIndex(image.width() - side + 1);
    const int top = random.drawIndex(image.height() - side + 1);
    return cropRaster(image, left, top, {side, side});
}

}  // namespace segscope
