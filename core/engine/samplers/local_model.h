#pragma once

#include "core/engine/sampler_type.h"
#include "core/sampling/model.h"

// Shared by the samplers of the local model, which has a data term and a boundary-length term.
namespace segscope {

inline constexpr double referencePixelCount = 481 * 321;

/// β and λ.
struct ModelWeights {
    double data;
    double length;
};

/// Returns the parameters of the working size and of the model, followed by `samplerParameters`.
std::vector<Parameter> makeLocalParameters(const std::vector<Parameter>& samplerParameters);

/// Returns `weights`, which suit an image of `pixelCount` pixels, as settings for `scene`. Enlarging an image adds no
/// evidence, so β is inversely proportional to its area and λ to its width.
Settings scaleWeights(ModelWeights weights, double pixelCount, const Scene& scene, const Settings& settings);
/// Returns the default weights of a sampler that moves whole outlines. `photoWeights` are for a bare colour photo of
/// `referencePixelCount` pixels.
Settings getOutlineWeights(ModelWeights photoWeights, const Scene& scene, const Settings& settings);

bool isGreyscale(const Scene& scene);

Evidence makeEvidence(const Problem& problem, const RunContext& context);
/// Rescales the weights in `settings` from `imageSize` to the size of `evidence`.
std::shared_ptr<const Model> makeLocalModel(const Evidence& evidence, const Settings& settings, Size imageSize);

}  // namespace segscope
