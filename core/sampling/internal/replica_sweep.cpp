#include "core/sampling/internal/replica_sweep.h"

#include <bit>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sampling/internal/replica_sweep.cpp"
#include <hwy/foreach_target.h>

#include "core/sampling/internal/random_draws-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<float, 8> d;
constexpr hn::RebindToSigned<decltype(d)> di;
using Floats = hn::Vec<decltype(d)>;
using Labels = hn::Vec<decltype(di)>;

HWY_INLINE size_t getSlotIndex(size_t index, size_t replica)
{
    return index * replicaCount + replica;
}

void fillNodeCostsSimd(const SuperpixelGraph& graph, const Replicas& replicas, float* HWY_RESTRICT costs)
{
    const size_t labelCount = graph.model->labelCount();
    const size_t statisticCount = graph.statisticCount;
    const float* statistics = graph.statistics.data();
    const size_t lastNode = graph.nodeCount - 1;
    constexpr size_t blockSize = 6;
    for (size_t replica = 0; replica < replicaCount; replica += hn::Lanes(d)) {
        const Floats inverseTemperature = hn::LoadU(d, &replicas.inverseTemperature[replica]);
        // Blocks of nodes share each parameter's load. The last block repeats the last node.
        for (size_t first = 0; first <= lastNode; first += blockSize) {
            std::array<size_t, blockSize> nodes{};
            for (size_t j = 0; j < blockSize; ++j)
                nodes[j] = std::min(first + j, lastNode);
            const float* parameter = replicas.parameters.data() + replica;
            for (size_t label = 0; label < labelCount; ++label) {
                Floats sums[blockSize];
                for (size_t j = 0; j < blockSize; ++j)
                    sums[j] = inverseTemperature * hn::Set(d, graph.fixedCosts[nodes[j] * labelCount + label]);
                for (size_t i = 0; i < statisticCount; ++i, parameter += replicaCount)
                    for (size_t j = 0; j < blockSize; ++j)
                        sums[j] = hn::MulAdd(hn::Set(d, statistics[nodes[j] * statisticCount + i]),
                                             hn::Load(d, parameter), sums[j]);
                for (size_t j = 0; j < blockSize; ++j)
                    hn::Store(sums[j], d, costs + getSlotIndex(nodes[j] * labelCount + label, replica));
            }
        }
    }
}

/// Sets `energies` to each label's cost at `node`, less the support of its neighbours, and returns their minimum.
HWY_INLINE Floats computeConditionalEnergies(const SuperpixelGraph& graph, const float* costs, const Replicas& replicas,
                                             int node, size_t replica, int labelCount, float* HWY_RESTRICT energies)
{
    constexpr int blockSize = 3;
    const Floats inverseTemperature = hn::LoadU(d, &replicas.inverseTemperature[replica]);
    Floats minEnergy = hn::Set(d, hwy::HighestValue<float>());
    for (int first = 0; first < labelCount; first += blockSize) {
        Floats supports[blockSize] = {hn::Zero(d), hn::Zero(d), hn::Zero(d)};
        for (const SuperpixelGraph::Edge& edge : graph.getOutgoingEdges(node)) {
            const Labels neighbors = hn::Load(di, &replicas.labels[getSlotIndex(edge.second, replica)]);
            for (int j = 0; j < blockSize; ++j)
                supports[j] +=
                    hn::IfThenElseZero(hn::RebindMask(d, neighbors == hn::Set(di, first + j)), hn::Set(d, edge.cost));
        }
        for (int j = 0; j < blockSize && first + j < labelCount; ++j) {
            const Floats energy =
                hn::NegMulAdd(inverseTemperature, supports[j],
                              hn::Load(d, costs + getSlotIndex(node * labelCount + first + j, replica)));
            hn::Store(energy, d, energies + (first + j) * hn::Lanes(d));
            minEnergy = hn::Min(minEnergy, energy);
        }
    }
    return minEnergy;
}

void sweepNodesSimd(const SuperpixelGraph& graph, const float* costs, Replicas& replicas, uint64_t key)
{
    HWY_ALIGN float energies[maxSampledLabels * 8];
    const int labelCount = graph.model->labelCount();
    for (size_t replica = 0; replica < replicaCount; replica += hn::Lanes(d)) {
        for (const int node : graph.sweepOrder) {
            const Floats minEnergy =
                computeConditionalEnergies(graph, costs, replicas, node, replica, labelCount, energies);
            int32_t* labels = &replicas.labels[getSlotIndex(node, replica)];
            const Floats uniform = drawUniforms(d, key, getSlotIndex(node, replica));
            hn::Store(drawLabel(d, energies, labelCount, minEnergy, hn::Load(di, labels), uniform), di, labels);
        }
    }
}

HWY_INLINE auto haveEqualLabels(const SuperpixelGraph::Edge& edge, const Replicas& replicas, size_t replica)
{
    return hn::RebindMask(d, hn::Load(di, &replicas.labels[getSlotIndex(edge.first, replica)]) ==
                                 hn::Load(di, &replicas.labels[getSlotIndex(edge.second, replica)]));
}

void computeBoundaryEnergiesSimd(const SuperpixelGraph& graph, const Replicas& replicas, float* energies)
{
    for (size_t replica = 0; replica < replicaCount; replica += hn::Lanes(d)) {
        Floats sum = hn::Zero(d);
        for (const SuperpixelGraph::Edge& edge : graph.edges)
            sum += hn::IfThenZeroElse(haveEqualLabels(edge, replicas, replica), hn::Set(d, edge.cost));
        hn::StoreU(sum, d, energies + replica);
    }
}

/// Labels each cluster with its lowest node index. Propagating minima along the bonds in all lanes at once is faster
/// than a union-find per replica. `gaps` is 0 for a bonded edge and INT32_MAX otherwise.
void findClusters(const SuperpixelGraph& graph, const int32_t* gaps, int32_t* clusters)
{
    const size_t lanes = hn::Lanes(d);
    for (int node = 0; node < graph.nodeCount; ++node)
        hn::Store(hn::Set(di, node), di, clusters + node * lanes);
    const size_t edgeCount = graph.edges.size();
    for (bool forwards = true;; forwards = !forwards) {
        Labels changes = hn::Zero(di);
        for (size_t step = 0; step < edgeCount; ++step) {
            const size_t index = forwards ? step : edgeCount - 1 - step;
            int32_t* first = clusters + graph.edges[index].first * lanes;
            int32_t* second = clusters + graph.edges[index].second * lanes;
            const Labels gap = hn::Load(di, gaps + index * lanes);
            const Labels firstCluster = hn::Load(di, first);
            const Labels secondCluster = hn::Load(di, second);
            hn::Store(hn::Min(firstCluster, secondCluster | gap), di, first);
            hn::Store(hn::Min(secondCluster, firstCluster | gap), di, second);
            changes |= hn::AndNot(gap, firstCluster ^ secondCluster);
        }
        if (hn::AllTrue(di, changes == hn::Zero(di)))
            return;
    }
}

void drawBonds(const SuperpixelGraph& graph, const Replicas& replicas, size_t replica, uint64_t key, int32_t* gaps)
{
    const Floats inverseTemperature = hn::LoadU(d, &replicas.inverseTemperature[replica]);
    for (size_t index = 0; index < graph.edges.size(); ++index) {
        const SuperpixelGraph::Edge& edge = graph.edges[index];
        const auto isDrawn = drawUniforms(d, key, getSlotIndex(index, replica)) >
                             computeBoltzmannWeight(d, inverseTemperature * hn::Set(d, edge.cost));
        const auto bonded = hn::RebindMask(di, hn::And(isDrawn, haveEqualLabels(edge, replicas, replica)));
        hn::Store(hn::IfThenZeroElse(bonded, hn::Set(di, hwy::LimitsMax<int32_t>())), di, gaps + index * hn::Lanes(d));
    }
}

void moveClustersSimd(const SuperpixelGraph& graph, float* costs, Replicas& replicas, uint64_t bondKey,
                      uint64_t labelKey)
{
    HWY_ALIGN float energies[maxSampledLabels * 8];
    const size_t lanes = hn::Lanes(d);
    const int labelCount = graph.model->labelCount();
    Buffer<int32_t> gaps(graph.edges.size() * lanes);
    Buffer<int32_t> clusters(graph.nodeCount * lanes);
    for (size_t replica = 0; replica < replicaCount; replica += lanes) {
        drawBonds(graph, replicas, replica, bondKey, gaps.data());
        findClusters(graph, gaps.data(), clusters.data());
        // In descending order, a cluster's lowest node has accumulated the costs of the others before it draws.
        for (int node = graph.nodeCount - 1; node >= 0; --node) {
            const float* nodeCosts = costs + getSlotIndex(static_cast<size_t>(node) * labelCount, replica);
            Floats minEnergy = hn::Set(d, hwy::HighestValue<float>());
            for (int label = 0; label < labelCount; ++label) {
                const Floats energy = hn::Load(d, nodeCosts + getSlotIndex(label, 0));
                hn::Store(energy, d, energies + label * lanes);
                minEnergy = hn::Min(minEnergy, energy);
            }
            for (size_t lane = 0; lane < lanes; ++lane) {
                float* clusterCosts =
                    costs +
                    getSlotIndex(static_cast<size_t>(clusters[node * lanes + lane]) * labelCount, replica + lane);
                for (int label = 0; label < labelCount; ++label)
                    clusterCosts[getSlotIndex(label, 0)] += energies[label * lanes + lane];
            }
            if (hn::AllFalse(di, hn::Load(di, &clusters[node * lanes]) == hn::Set(di, node)))
                continue;
            int32_t* label = &replicas.labels[getSlotIndex(node, replica)];
            const Floats uniform = drawUniforms(d, labelKey, getSlotIndex(node, replica));
            hn::Store(drawLabel(d, energies, labelCount, minEnergy, hn::Load(di, label), uniform), di, label);
        }
        for (int node = 0; node < graph.nodeCount; ++node)
            for (size_t lane = 0; lane < lanes; ++lane)
                replicas.labels[getSlotIndex(node, replica + lane)] =
                    replicas.labels[getSlotIndex(clusters[node * lanes + lane], replica + lane)];
    }
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(fillNodeCostsSimd);
HWY_EXPORT(sweepNodesSimd);
HWY_EXPORT(computeBoundaryEnergiesSimd);
HWY_EXPORT(moveClustersSimd);

void fillNodeCosts(const SuperpixelGraph& graph, const Replicas& replicas, Buffer<float>& costs)
{
    costs.resize(graph.fixedCosts.size() * replicaCount);
    HWY_DYNAMIC_DISPATCH(fillNodeCostsSimd)(graph, replicas, costs.data());
}

void sweepNodes(const SuperpixelGraph& graph, const Buffer<float>& costs, Replicas& replicas, Random& random)
{
    HWY_DYNAMIC_DISPATCH(sweepNodesSimd)(graph, costs.data(), replicas, random.drawBits());
}

std::array<float, replicaCount> computeBoundaryEnergies(const SuperpixelGraph& graph, const Replicas& replicas)
{
    std::array<float, replicaCount> energies{};
    HWY_DYNAMIC_DISPATCH(computeBoundaryEnergiesSimd)(graph, replicas, energies.data());
    return energies;
}

void moveClusters(const SuperpixelGraph& graph, Buffer<float>& costs, Replicas& replicas, Random& random)
{
    const uint64_t bondKey = random.drawBits();
    HWY_DYNAMIC_DISPATCH(moveClustersSimd)(graph, costs.data(), replicas, bondKey, random.drawBits());
}

}  // namespace segscope
#endif
