#pragma once

#include "core/image/raster.h"

#include <array>
#include <numbers>

namespace segscope {

struct NeighborOffset {
    int x = 0;
    int y = 0;
    float length = 0;  ///< c: the pair's contribution to the length of a boundary that separates it, in pixels
};

inline constexpr float axialPairLength = std::numbers::pi_v<float> / 8;
inline constexpr float diagonalPairLength = axialPairLength / std::numbers::sqrt2_v<float>;
/// Each pair of 8-neighbours once: right, down, down-right and down-left.
inline constexpr std::array<NeighborOffset, 4> neighborOffsets{
    {{1, 0, axialPairLength}, {0, 1, axialPairLength}, {1, 1, diagonalPairLength}, {-1, 1, diagonalPairLength}}};

/// One channel for each of `neighborOffsets`.
using EdgeMap = Raster<float>;

/// exp(−d² / (2·mean d²)), where d is a pair's difference per unit distance after a blur of σ = 1: 1 in a flat area
/// and near 0 across an edge. `features` is Lab, or has any other number of channels.
EdgeMap computeNeighborSimilarity(const Raster<float>& features);

/// Returns c·((1 − κ) + κ·similarity), or 0 for a pair that leaves the image. With κ = `contrast` = 0, the sum over the
/// pairs that a boundary separates estimates its length.
EdgeMap computeEdgeWeights(const EdgeMap& similarity, float contrast);

}  // namespace segscope
