#pragma once

#include "core/base/parameter_table.h"
#include "core/engine/sampler_type.h"

namespace segscope {

struct ChainOptions {
    int chainCount = 4;
    double warmUp = 1;  ///< A multiple of the sampler's default warm-up length
    int seed = 0;
};
const ParameterTable<ChainOptions>& getChainParameters();

struct WorkingSizeOptions {
    float megapixels = 0.25F;      ///< The maximum sampled size of an image without an input
    double weightsMegapixels = 0;  ///< The image size that β and λ refer to; 0 for the actual size
};
const ParameterTable<WorkingSizeOptions>& getWorkingSizeParameters();
/// Returns the size at which a sampler with `workingSizeParameters` runs.
Size getWorkingSize(const Scene& scene, const Settings& settings);

/// The parameters of the chains and of every sampler, each once.
const std::vector<Parameter>& getAllSamplingParameters();
/// `getAllSamplingParameters`, and the parameters of the unary costs.
const std::vector<Parameter>& getPosteriorParameters();

/// Whether an input or strokes fix the costs, so that no region model is sampled.
bool hasFixedCosts(const Scene& scene);
/// Returns the defaults that depend on the sampler, the input and the image size.
Settings getSamplingDefaults(const Project& project);
/// Returns the value of each sampling parameter that affects this project's sampler.
Settings getSamplingSettings(const Project& project);
/// `getSamplingSettings`, and the models that affect the samples.
Configuration getSamplingConfiguration(const Project& project);

}  // namespace segscope
