#pragma once

#include "core/sampling/sampler.h"

namespace segscope {

/// Parallel tempering over superpixel labels. A transition updates every replica and then proposes swaps between
/// adjacent temperatures.
SamplerFactory makeRegionsSampler(std::shared_ptr<const Model> model, const LabelMap& superpixels);

}  // namespace segscope
