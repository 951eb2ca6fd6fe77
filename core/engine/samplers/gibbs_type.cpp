#include "core/engine/samplers/local_model.h"
#include "core/engine/samplers/samplers.h"
#include "core/engine/sampling_settings.h"
#include "core/sampling/gibbs_sampler.h"

#include <algorithm>

namespace segscope {
namespace {

/// Single pixels form regions only above λ ≈ 1.1, so the weights refer to the sampled size, whatever that is.
Settings getGibbsDefaults(const Scene& scene, const Settings& settings)
{
    // A higher contrast discount makes boundaries nearly free at edges, where pixels then turn to speckle.
    Settings defaults{{"contrast", 0.5}, {"regions", isGreyscale(scene) ? 3.0 : 4.0}};
    const bool costsAreFixed = hasFixedCosts(scene);
    if (costsAreFixed)
        defaults["sample-megapixels"] = 1.05;
    if (scene.input.kind != SceneInput::Kind::None)
        return mergeSettings(defaults, {{"data-weight", 1.0}, {"length-weight", 2.0}});
    const auto sampledPixelCount = static_cast<double>(getWorkingSize(scene, mergeSettings(defaults, settings)).area());
    return mergeSettings(defaults, scaleWeights(costsAreFixed ? ModelWeights{0.7, 2} : ModelWeights{0.15, 3},
                                                sampledPixelCount, scene, settings));
}

DrawSchedule getGibbsSchedule(const PosteriorShape& shape)
{
    constexpr double workPerDraw = 2.5e6;
    const double workPerPixel = (shape.labelCount == 2 ? 1 : 0.7 * shape.labelCount) * (shape.hasFixedCosts ? 1 : 2);
    const double sweepCount = workPerDraw / workPerPixel / static_cast<double>(shape.size.area());
    return {static_cast<int>(std::clamp(sweepCount, 2.0, 30.0)), 120, 140, 1100};
}

}  // namespace

SamplerType makeGibbsSamplerType()
{
    return {
        .key = "gibbs",
        .name = Text::tr("Pixels (Gibbs)"),
        .parameters = makeLocalParameters({}),
        .getDefaults = getGibbsDefaults,
        .getSchedule = getGibbsSchedule,
        .makeFactory = [](const Problem& problem, const Settings& settings, Size imageSize, const RunContext& context) {
            return makeGibbsSampler(makeLocalModel(makeEvidence(problem, context), settings, imageSize));
        }};
}

}  // namespace segscope
