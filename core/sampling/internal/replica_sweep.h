#pragma once

#include "core/sampling/internal/superpixel_graph.h"

namespace segscope {

/// Replicas advance together, one in each SIMD lane, so the replica is the last index of every array.
inline constexpr int replicaCount = 8;

struct Replicas {
    std::array<float, replicaCount> inverseTemperature{};  ///< t, which scales β and λ
    Buffer<int32_t> labels;                                ///< By node
    Buffer<float> parameters;                              ///< t·β·θ, by label and statistic
};

/// Each node's weighted cost, by node, label and replica.
void fillNodeCosts(const SuperpixelGraph& graph, const Replicas& replicas, Buffer<float>& costs);
/// Draws every node of every replica once, given its neighbours.
void sweepNodes(const SuperpixelGraph& graph, const Buffer<float>& costs, Replicas& replicas, Random& random);
/// λ·Σ c·g over each replica's boundaries.
std::array<float, replicaCount> computeBoundaryEnergies(const SuperpixelGraph& graph, const Replicas& replicas);
/// Swendsen and Wang's move: neighbours of equal label are bonded at random, and each cluster draws one label.
/// `costs` is overwritten.
void moveClusters(const SuperpixelGraph& graph, Buffer<float>& costs, Replicas& replicas, Random& random);

}  // namespace segscope
