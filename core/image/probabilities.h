#pragma once

#include "core/image/raster.h"

namespace segscope {

Raster<float> computeEntropyInBits(const ProbabilityMap& probabilities);
Raster<float> computeMaxProbability(const ProbabilityMap& probabilities);

}  // namespace segscope
