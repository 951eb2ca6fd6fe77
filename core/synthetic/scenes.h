#pragma once

#include "core/image/image.h"

namespace segscope {

struct SyntheticScene {
    Image image;
    LabelMap truth;
};

/// Generates shaded, noisy shapes with spikes, holes and thin parts on a background (label 0), and their ground truth.
SyntheticScene makeShapesScene(Size size, int labelCount, uint64_t seed);

struct SyntheticLogitOptions {
    int coarseness = 16;  ///< Pixels per cell of the network's output
    float strength = 4;   ///< The true label's logit
    float noise = 1;      ///< The standard deviation of every logit
    uint64_t seed = 0;
};

/// Imitates a segmentation network's logits: `truth` is downsampled, perturbed with noise and upsampled.
Raster<float> makeSyntheticLogits(const LabelMap& truth, int labelCount, const SyntheticLogitOptions& options = {});

}  // namespace segscope
