#include "core/engine/samplers/local_model.h"

#include "core/engine/learned_cues.h"
#include "core/engine/sampling_settings.h"
#include "core/image/color.h"

#include <cmath>

namespace segscope {
namespace {

/// Returns the area of the image for which β and λ are stated.
double getWeightsPixelCount(Size imageSize, const Settings& settings)
{
    const double megapixels = getWorkingSizeParameters().read(settings).weightsMegapixels;
    return megapixels > 0 ? megapixels * 1e6 : static_cast<double>(imageSize.area());
}

double roundWeight(double value)
{
    return roundToDigits(value, value < 1e-3 ? 1 : 2);
}

}  // namespace

std::vector<Parameter> makeLocalParameters(const std::vector<Parameter>& samplerParameters)
{
    std::vector<Parameter> parameters = getWorkingSizeParameters().getParameters();
    parameters.append_range(getModelParameters().getParameters());
    parameters.append_range(samplerParameters);
    return parameters;
}

Settings scaleWeights(ModelWeights weights, double pixelCount, const Scene& scene, const Settings& settings)
{
    const double areaRatio = pixelCount / getWeightsPixelCount(scene.image.pixels->size(), settings);
    return {{"data-weight", roundWeight(std::min(weights.data * areaRatio, 1.0))},
            {"length-weight", roundWeight(std::min(weights.length * std::sqrt(areaRatio), 3.0))}};
}

Settings getOutlineWeights(ModelWeights photoWeights, const Scene& scene, const Settings& settings)
{
    // One channel separates regions less than three do.
    if (isGreyscale(scene))
        photoWeights.data *= 2.5;
    return scaleWeights(hasFixedCosts(scene) ? ModelWeights{0.02, 0.12} : photoWeights, referencePixelCount, scene,
                        settings);
}

bool isGreyscale(const Scene& scene)
{
    return scene.image.pixels->channels() == 1;
}

Evidence makeEvidence(const Problem& problem, const RunContext& context)
{
    constexpr float featureSigma = 10;  // Lab units
    const SharedRaster colors = problem.cache->get(
        context, [](const SharedImage& image) { return normalizeLowContrast(toLab(*image)); }, problem.image);
    Evidence evidence{appendLearnedFeatures(problem, colors, featureSigma, context),
                      getLearnedSimilarity(problem, context), problem.unary ? problem.unary->costs : nullptr};
    if (!evidence.similarity)
        evidence.similarity = problem.cache->get(
            context, [](const SharedRaster& features) { return computeNeighborSimilarity(*features); },
            evidence.features);
    return evidence;
}

std::shared_ptr<const Model> makeLocalModel(const Evidence& evidence, const Settings& settings, Size imageSize)
{
    const auto weightPerPixel = static_cast<float>(getWeightsPixelCount(imageSize, settings) /
                                                   static_cast<double>(evidence.features->pixelCount()));
    ModelOptions options = getModelParameters().read(settings);
    options.dataWeight *= weightPerPixel;
    options.lengthWeight *= std::sqrt(weightPerPixel);
    return std::make_shared<const Model>(evidence, options);
}

}  // namespace segscope
