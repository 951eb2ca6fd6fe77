#include "core/engine/sampler_type.h"

#include "core/engine/samplers/samplers.h"
#include "core/sampling/calibrated_sampler.h"
#include "core/sampling/level_set_sampler.h"

namespace segscope {

const std::vector<SamplerType>& getSamplerTypes()
{
    static const std::vector<SamplerType> all{makeLevelSetSamplerType(), makeRegionsSamplerType(),
                                              makeCalibratedSamplerType(), makeGibbsSamplerType(),
                                              makeDenseCrfSamplerType()};
    return all;
}

const Parameter& getSamplerParameter()
{
    static const Parameter parameter = [] {
        Parameter choice{
            .key = "sampler",
            .name = Text::tr("Sampler"),
            .help = Text::tr(
                "Level set draws smooth outlines, and Regions labels superpixels. Calibrated models the error of strokes or an input, which Gibbs and Dense CRF treat as exact."),
            .kind = Parameter::Kind::Choice,
            .defaultValue = getSamplerTypes().front().key};
        for (const SamplerType& type : getSamplerTypes())
            choice.choices.push_back({type.key, type.name});
        return choice;
    }();
    return parameter;
}

const Parameter& getStagesParameter()
{
    static const Parameter parameter{
        .key = "stages",
        .name = Text::tr("Stages"),
        .help = Text::tr(
            "Two stages sample the regions and then their outlines. One stage is a single level-set chain, whose proposals Step shows, but which rarely converges on a photo."),
        .limits = {1, 2},
        .slider = {1, 2},
        .kind = Parameter::Kind::Integer,
        .defaultValue = 2.0};
    return parameter;
}

const SamplerType& getSelectedSampler(const Settings& settings, bool hasFixedCosts)
{
    Settings defaults{{"sampler", hasFixedCosts ? "calibrated" : "level-set"}};
    for (const Parameter& parameter : getLevelSetParameters().getParameters())
        if (settings.contains(parameter.key))
            defaults["stages"] = 1.0;
    const Settings all = mergeSettings(std::move(defaults), settings);
    const auto findType = [](const SettingValue& key) -> const SamplerType& {
        getSamplerParameter().validate(key);
        return getSamplerTypes()[getSamplerParameter().getChoiceIndex(key)];
    };
    const SamplerType& type = findType(all.at("sampler"));
    if (type.isIndependent && hasFixedCosts && getCalibratedParameters().read(all).noiseScale == 0)
        return findType("gibbs");
    const SettingValue& stages = getStagesParameter().getValue(all);
    getStagesParameter().validate(stages);
    return type.twoStageVariant && !hasFixedCosts && stages == SettingValue(2.0) ? *type.twoStageVariant : type;
}

}  // namespace segscope
