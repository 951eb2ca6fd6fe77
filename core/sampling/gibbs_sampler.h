#pragma once

#include "core/sampling/sampler.h"

namespace segscope {

/// A transition draws the region models, if any, and then every pixel given its neighbours.
SamplerFactory makeGibbsSampler(std::shared_ptr<const Model> model);

}  // namespace segscope
