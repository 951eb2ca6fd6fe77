#pragma once

#include "core/base/random.h"
#include "core/sampling/internal/kernel_roots.h"
#include "core/sampling/sample_map.h"

// The dense CRF sampler's passes, with labels in the SIMD lanes.
namespace segscope {

/// Blurs by (⅙, 1, ⅙), which done twice has the variance of the lattice's (½, 1, ½).
void applyHalfBlur(std::span<const Lattice::Link> lines, int stride, float* values);

/// Adds N(0, 1) noise to `values`, whose size must be a multiple of `channelGroup`.
void addNormalNoise(std::span<float> values, Random& random);

struct DenseSweep {
    const CostMap& costs;
    const AppearanceRoot& appearance;
    const SmoothnessRoot& smoothness;
    const float* appearanceValues;  ///< z, blurred by the transpose
    const float* smoothnessValues;  ///< z
};

struct Relabeling {
    int x = 0;
    int label = 0;
};

/// Draws each pixel of row `y` from softmax(−U + Aᵀz), and lists in `changes` those that differ from `labels`.
void drawDenseRow(const DenseSweep& sweep, const SampleMap& labels, int y, Random& random,
                  std::vector<Relabeling>& changes);

}  // namespace segscope
