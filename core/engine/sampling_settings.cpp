#include "core/engine/sampling_settings.h"

#include "core/engine/learned_cues.h"
#include "core/image/resample.h"
#include "core/sampling/calibrated_sampler.h"
#include "core/unary/stroke_model.h"

#include <algorithm>
#include <limits>

namespace segscope {

const ParameterTable<ChainOptions>& getChainParameters()
{
    static const auto table =
        ParameterTable<ChainOptions>()
            .add(
                &ChainOptions::chainCount,
                {.key = "chains",
                 .name = Text::tr("Chains"),
                 .help = Text::tr(
                     "The number of independent Markov chains. More chains make the convergence diagnostics more reliable."),
                 .limits = {1, 64},
                 .slider = {1, 16},
                 .advanced = true})
            .add(&ChainOptions::warmUp,
                 {.key = "warm-up",
                  .name = Text::tr("Warm-up"),
                  .unit = Text::tr("× default"),
                  .help = Text::tr("The length of the warm-up (burn-in), whose draws are discarded."),
                  .limits = {0.01, 1000},
                  .slider = {0.1, 20},
                  .logarithmic = true,
                  .advanced = true})
            .add(&ChainOptions::seed, {.key = "seed",
                                       .name = Text::tr("Seed"),
                                       .help = Text::tr("The same seed gives the same samples."),
                                       .limits = {0, std::numeric_limits<int>::max()},
                                       .slider = {0, 100},
                                       .advanced = true});
    return table;
}

const ParameterTable<WorkingSizeOptions>& getWorkingSizeParameters()
{
    static const auto table =
        ParameterTable<WorkingSizeOptions>()
            .add(&WorkingSizeOptions::megapixels,
                 {.key = "sample-megapixels",
                  .name = Text::tr("Working size"),
                  .unit = Text::tr("MP"),
                  .help = Text::tr("A larger image is sampled at this size, unless it comes with an input."),
                  .limits = {0.01, 1000},
                  .slider = {0.05, 16},
                  .logarithmic = true,
                  .advanced = true})
            .add(&WorkingSizeOptions::weightsMegapixels,
                 {.key = "weights-megapixels",
                  .name = Text::tr("Reference size of β and λ"),
                  .unit = Text::tr("MP"),
                  .help = Text::tr(
                      "β and λ are rescaled from an image of this size to the actual size. 0 disables rescaling."),
                  .limits = {0, 1000},
                  .slider = {0, 2},
                  .advanced = true});
    return table;
}

Size getWorkingSize(const Scene& scene, const Settings& settings)
{
    const Size size = scene.image.pixels->size();
    const auto maxPixelCount = static_cast<size_t>(getWorkingSizeParameters().read(settings).megapixels * 1e6);
    return scene.input.kind == SceneInput::Kind::None ? limitSize(size, maxPixelCount) : size;
}

const std::vector<Parameter>& getAllSamplingParameters()
{
    static const std::vector<Parameter> all = [] {
        std::vector<Parameter> rows{getSamplerParameter()};
        // The noise slider selects a sampler too, so no row that depends on the sampler precedes it.
        rows.append_range(getCalibratedParameters().getParameters());
        rows.append_range(getChainParameters().getParameters());
        for (const SamplerType& type : getSamplerTypes()) {
            appendNewParameters(rows, type.parameters);
            if (type.twoStageVariant)
                appendNewParameters(rows, type.twoStageVariant->parameters);
        }
        rows.push_back(getFeatureWeightParameter());
        return rows;
    }();
    return all;
}

const std::vector<Parameter>& getPosteriorParameters()
{
    static const std::vector<Parameter> all = [] {
        std::vector<Parameter> rows = getAllSamplingParameters();
        for (const auto* table : {&getUnaryParameters().getParameters(), &getStrokeParameters().getParameters()})
            rows.append_range(*table);
        return rows;
    }();
    return all;
}

bool hasFixedCosts(const Scene& scene)
{
    return scene.input.kind != SceneInput::Kind::None ||
           (scene.strokes &&
            std::ranges::any_of(scene.strokes->values(), [](Label label) { return label != noLabel; }));
}

Settings getSamplingDefaults(const Project& project)
{
    if (!project.scene.image.pixels)
        return {};
    const SamplerType& type = getSelectedSampler(project.settings, hasFixedCosts(project.scene));
    return mergeSettings({{getSamplerParameter().key, type.key}}, type.getDefaults(project.scene, project.settings));
}

Settings getSamplingSettings(const Project& project)
{
    const bool costsAreFixed = hasFixedCosts(project.scene);
    const Settings all = mergeSettings(getSamplingDefaults(project), project.settings);
    const SamplerType& type = getSelectedSampler(project.settings, costsAreFixed);
    Settings settings =
        mergeSettings(getValues(getChainParameters().getParameters(), all), getValues(type.parameters, all));
    settings[getSamplerParameter().key] = type.key;
    if (type.isIndependent) {
        settings.erase("chains");
        settings.erase("warm-up");
    }
    // At 0, the noise selects the Gibbs sampler in place of the calibrated one.
    if (getSelectedSampler(mergeSettings(project.settings, {{"unary-noise", 1.0}}), costsAreFixed).isIndependent)
        settings.merge(getValues(getCalibratedParameters().getParameters(), all));
    if (project.scene.input.kind != SceneInput::Kind::None)
        settings.erase("sample-megapixels");
    if (costsAreFixed) {
        settings.erase("regions");
        settings.erase("region-model");
        settings.erase("stages");
    }
    if (project.models.features)
        settings.merge(getValues({&getFeatureWeightParameter(), 1}, all));
    return settings;
}

Configuration getSamplingConfiguration(const Project& project)
{
    return {getSamplingSettings(project),
            Models{.features = project.models.features, .boundaries = project.models.boundaries}};
}

}  // namespace segscope
