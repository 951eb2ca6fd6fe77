#pragma once

#include "core/image/contrast.h"

namespace segscope {

/// Returns about `count` connected superpixels, numbered consecutively from 0, with borders at minima of `similarity`.
LabelMap computeWatershedSuperpixels(const EdgeMap& similarity, int count);

}  // namespace segscope
