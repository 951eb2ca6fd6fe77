#pragma once

#include "core/synthetic/scenes.h"

namespace segscope {

struct Mosaic : SyntheticScene {
    LabelMap strokes;  ///< One short stroke in each region
};

/// Generates four grey textures in spiral arms, labelled from 1. All have the same mean and variance, so a single
/// pixel's value does not identify its region.
Mosaic makeTextureMosaic(int side, uint64_t seed);

}  // namespace segscope
