#include "core/engine/samplers/local_model.h"
#include "core/engine/samplers/samplers.h"
#include "core/image/superpixels.h"
#include "core/image/watershed.h"
#include "core/sampling/outline_sampler.h"
#include "core/sampling/regions_sampler.h"

namespace segscope {
namespace {

struct RegionsOptions {
    int superpixelCount = 600;
};

const ParameterTable<RegionsOptions>& getRegionsParameters()
{
    static const auto table = ParameterTable<RegionsOptions>().add(
        &RegionsOptions::superpixelCount,
        {.key = "superpixels",
         .name = Text::tr("Superpixels"),
         .help = Text::tr(
             "The approximate number of superpixels. More superpixels resolve finer detail, but the chains mix more slowly."),
         .limits = {2, 20'000},
         .slider = {100, 5000},
         .logarithmic = true,
         .advanced = true});
    return table;
}

SamplerFactory makeRegionsFactory(const Problem& problem, const Settings& settings, const Evidence& evidence,
                                  std::shared_ptr<const Model> model, const RunContext& context)
{
    const auto computeSuperpixels = [](const SharedRaster& features,
                                       const std::shared_ptr<const EdgeMap>& learnedSimilarity, int count) {
        // Learned boundaries are accurate enough for a watershed; raw contrast is too noisy.
        return learnedSimilarity ? computeWatershedSuperpixels(*learnedSimilarity, count)
                                 : computeSlicSuperpixels(*features, count);
    };
    const auto superpixels = problem.cache->get(context, computeSuperpixels, evidence.features,
                                                problem.cues.boundaries ? evidence.similarity : nullptr,
                                                getRegionsParameters().read(settings).superpixelCount);
    return makeRegionsSampler(std::move(model), *superpixels);
}

}  // namespace

SamplerType makeRegionsSamplerType()
{
    return {.key = "regions",
            .name = Text::tr("Regions"),
            .parameters = makeLocalParameters(getRegionsParameters().getParameters()),
            .getDefaults =
                [](const Scene& scene, const Settings& settings) {
                    return mergeSettings(getOutlineWeights({0.002, 0.12}, scene, settings),
                                         {{"regions", isGreyscale(scene) ? 4.0 : 6.0}});
                },
            .getSchedule =
                [](const PosteriorShape& shape) { return DrawSchedule{shape.hasFixedCosts ? 8 : 20, 60, 120, 2400}; },
            .makeFactory =
                [](const Problem& problem, const Settings& settings, Size imageSize, const RunContext& context) {
                    const Evidence evidence = makeEvidence(problem, context);
                    return makeRegionsFactory(problem, settings, evidence,
                                              makeLocalModel(evidence, settings, imageSize), context);
                },
            .hasPerLabelState = false};
}

SamplerType makeTwoStageSamplerType()
{
    SamplerType type = makeRegionsSamplerType();
    type.key = "level-set";
    type.parameters.push_back(getStagesParameter());
    type.parameters.append_range(getOutlineParameters().getParameters());
    // The second stage smooths the outlines, so λ can be low. That and spare labels lower the barriers between modes.
    type.getDefaults = [](const Scene& scene, const Settings& settings) {
        return mergeSettings(getOutlineWeights({0.0025, 0.08}, scene, settings),
                             {{"regions", isGreyscale(scene) ? 5.0 : 8.0}, {"superpixels", 500.0}, {"contrast", 0.85}});
    };
    type.getSchedule = [](const PosteriorShape&) { return DrawSchedule{60, 10, 32, 1300, 6, 200}; };
    type.makeFactory = [](const Problem& problem, const Settings& settings, Size imageSize, const RunContext& context) {
        const Evidence evidence = makeEvidence(problem, context);
        const std::shared_ptr model = makeLocalModel(evidence, settings, imageSize);
        return makeTwoStageSampler(makeRegionsFactory(problem, settings, evidence, model, context), model,
                                   *evidence.similarity, getOutlineParameters().read(settings));
    };
    type.hasPerLabelState = true;
    return type;
}

}  // namespace segscope
