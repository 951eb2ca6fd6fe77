#pragma once

#include "core/engine/sampler_type.h"

namespace segscope {

SamplerType makeRegionsSamplerType();
/// The level-set sampler whose first stage is `makeRegionsSamplerType`.
SamplerType makeTwoStageSamplerType();
SamplerType makeLevelSetSamplerType();
SamplerType makeCalibratedSamplerType();
SamplerType makeGibbsSamplerType();
SamplerType makeDenseCrfSamplerType();

}  // namespace segscope
