#include "core/engine/samplers/local_model.h"
#include "core/engine/samplers/samplers.h"
#include "core/sampling/level_set_sampler.h"

#include <cmath>

namespace segscope {
namespace {

Settings getLevelSetDefaults(const Scene& scene, const Settings& settings)
{
    const double relativeWidth = std::sqrt(static_cast<double>(scene.image.pixels->pixelCount()) / referencePixelCount);
    return mergeSettings(getOutlineWeights({0.02, 0.35}, scene, settings),
                         {{"stages", 1.0},
                          {"regions", isGreyscale(scene) ? 3.0 : 4.0},
                          {"shape-scale", std::min(std::round(40 * relativeWidth), 4096.0)}});
}

SamplerFactory makeLevelSetFactory(const Problem& problem, const Settings& settings, Size imageSize,
                                   const RunContext& context)
{
    const auto areaPerPixel =
        static_cast<float>(static_cast<double>(imageSize.area()) / static_cast<double>(problem.image->pixelCount()));
    LevelSetOptions options = getLevelSetParameters().read(settings);
    options.shapeScale = static_cast<int>(std::ceil(static_cast<float>(options.shapeScale) / std::sqrt(areaPerPixel)));
    return makeLevelSetSampler(makeLocalModel(makeEvidence(problem, context), settings, imageSize), options);
}

}  // namespace

SamplerType makeLevelSetSamplerType()
{
    std::vector<Parameter> parameters{getStagesParameter()};
    parameters.append_range(makeLocalParameters(getLevelSetParameters().getParameters()));
    return {
        .key = "level-set",
        .name = Text::tr("Level set"),
        .parameters = parameters,
        .getDefaults = getLevelSetDefaults,
        .getSchedule =
            [](const PosteriorShape& shape) { return DrawSchedule{2, 20 * std::max(shape.labelCount, 4), 220, 660}; },
        .makeFactory = makeLevelSetFactory,
        .hasLevelSets = true,
        .twoStageVariant = std::make_shared<SamplerType>(makeTwoStageSamplerType())};
}

}  // namespace segscope
