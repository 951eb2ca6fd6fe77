#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace segscope {

/// The weight of a pair of ground-truth regions with areas N₁ and N₂, before normalisation to a sum of 1: (N₁ᵖ N₂^q +
/// N₁^q N₂ᵖ)/2 for two regions, and N^(p+q) ((N−1)/2N)^(pq) for a region with itself.
struct PairPrior {
    double firstPower = 1;    ///< p
    double secondPower = 1;   ///< q
    double withinRegion = 1;  ///< Multiplies the weight of a region with itself

    /// PRI's prior, proportional to the number of pixel pairs.
    static PairPrior makePixelPairPrior() { return {1, 1}; }
    static PairPrior makeUniformPrior() { return {0, 0}; }
    static PairPrior makeAreaPrior() { return {1, 0}; }
};

/// One region's factors of the separable prior: a pair of pixels in regions a and b has the weight a.first × b.second +
/// a.second × b.first, so no table over region pairs is needed.
struct PairFactors {
    double first = 0;
    double second = 0;
    double within = 0;  ///< The weight of two pixels of this region
};

/// Normalises the weights of all pixel pairs to a sum of 1. Requires at least two pixels.
std::vector<PairFactors> computePairFactors(std::span<const int32_t> areas, const PairPrior& prior);

}  // namespace segscope
