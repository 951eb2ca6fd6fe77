#include "core/engine/learned_cues.h"

#include "core/image/channels.h"
#include "core/image/resample.h"
#include "core/learning/boundary_model.h"

namespace segscope {

const Parameter& getFeatureWeightParameter()
{
    static const Parameter parameter{
        .key = "feature-weight",
        .name = Text::tr("Learned feature weight"),
        .help = Text::tr("The weight of learned features relative to colour. 0 disables them."),
        .limits = {0, 20},
        .slider = {0, 3},
        .defaultValue = 1.0};
    return parameter;
}

Cues makeCues(const Models& models, const Settings& settings)
{
    Cues cues{.boundaries = models.boundaries, .compatibility = models.compatibility};
    if (models.features) {
        const SettingValue& weight = getFeatureWeightParameter().getValue(settings);
        getFeatureWeightParameter().validate(weight);
        cues.featureWeight = std::get<double>(weight);
        cues.features = cues.featureWeight > 0 ? models.features : nullptr;
    }
    return cues;
}

SharedRaster getLearnedFeatures(const Problem& problem, float sigma, const RunContext& context)
{
    if (!problem.cues.features)
        return nullptr;
    const auto computeFeatures = [](const std::shared_ptr<const FeatureNetwork>& network, const SharedImage& image,
                                    const RunContext& run) { return network->computeFeatures(*image, run); };
    const auto scaleFeatures = [](const SharedRaster& features, float gain) {
        Raster<float> scaled(features->size(), features->channels(), 0);
        addScaled(scaled, *features, gain);
        return scaled;
    };
    const SharedRaster features = problem.cache->get(context, computeFeatures, problem.cues.features, problem.image);
    return problem.cache->get(context, scaleFeatures, features, static_cast<float>(sigma * problem.cues.featureWeight));
}

SharedRaster appendLearnedFeatures(const Problem& problem, SharedRaster colors, float sigma, const RunContext& context)
{
    const auto concatenate = [](const SharedRaster& first, const SharedRaster& second) {
        requireMemory(2.0 * sizeof(float) * static_cast<double>(first->pixelCount()) *
                          (first->channels() + second->channels()),
                      Text::tr("Adding learned features to %1 pixels").arg(first->size().str()));
        return appendChannels(*first, *second);
    };
    const SharedRaster features = getLearnedFeatures(problem, sigma, context);
    return features ? problem.cache->get(context, concatenate, colors, features) : colors;
}

std::shared_ptr<const EdgeMap> getLearnedSimilarity(const Problem& problem, const RunContext& context)
{
    const auto computeSimilarity = [](const std::shared_ptr<const BoundaryModel>& model, const SharedImage& image,
                                      const RunContext& run) { return model->computeSimilarity(*image, run); };
    return problem.cues.boundaries
               ? problem.cache->get(context, computeSimilarity, problem.cues.boundaries, problem.image)
               : nullptr;
}

}  // namespace segscope
