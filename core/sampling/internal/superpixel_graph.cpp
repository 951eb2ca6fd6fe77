#include "core/sampling/internal/superpixel_graph.h"

#include "core/image/labels.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

/// Splits `superpixels` so that the pixels of each node share at least one label that is not excluded.
CompactLabels splitSuperpixels(const Model& model, LabelMap superpixels)
{
    const CostPlanes& costs = model.getFixedCosts();
    const int labelCount = static_cast<int>(costs.size());
    for (size_t pixel = 0; pixel < superpixels.pixelCount(); ++pixel) {
        int minCostLabel = 0;
        bool isRestricted = false;
        for (int label = 0; label < labelCount; ++label) {
            minCostLabel = costs[label][pixel] == 0 ? label : minCostLabel;
            isRestricted |= costs[label][pixel] >= excludedCost;
        }
        superpixels[pixel] = superpixels[pixel] * (labelCount + 1) + (isRestricted ? minCostLabel : labelCount);
    }
    return compactLabels(superpixels);
}

using Edge = SuperpixelGraph::Edge;

std::vector<Edge> collectEdges(const LabelMap& nodes, int nodeCount, const EdgeMap& pairCosts)
{
    std::vector<std::vector<Edge>> byFirst(nodeCount);
    const auto add = [&](int first, int second, float cost) {
        std::vector<Edge>& nodeEdges = byFirst[first];
        if (const auto found = std::ranges::find(nodeEdges, second, &Edge::second); found != nodeEdges.end())
            found->cost += cost;
        else
            nodeEdges.push_back({first, second, cost});
    };
    for (int y = 0; y < nodes.height(); ++y) {
        for (int x = 0; x < nodes.width(); ++x) {
            for (int direction = 0; direction < pairCosts.channels(); ++direction) {
                const NeighborOffset offset = neighborOffsets[direction];
                if (!nodes.size().contains(x + offset.x, y + offset.y))
                    continue;
                const auto [first, second] = std::minmax(nodes.at(x, y), nodes.at(x + offset.x, y + offset.y));
                if (first != second)
                    add(first, second, pairCosts.at(x, y, direction));
            }
        }
    }
    std::vector<Edge> edges;
    for (const std::vector<Edge>& nodeEdges : byFirst)
        edges.append_range(nodeEdges);
    return edges;
}

/// Sorts the nodes by a greedy colouring and then by degree, so that their updates overlap in the CPU's pipeline.
std::vector<int> computeSweepOrder(const SuperpixelGraph& graph)
{
    std::vector<int> colors(graph.nodeCount, -1);
    std::vector<int> order;
    for (int node = 0; node < graph.nodeCount; ++node) {
        int color = 0;
        while (
            std::ranges::contains(graph.getOutgoingEdges(node), color, [&](Edge edge) { return colors[edge.second]; }))
            ++color;
        colors[node] = color;
        order.push_back(node);
    }
    std::ranges::stable_sort(order, {},
                             [&](int node) { return std::pair(colors[node], graph.getOutgoingEdges(node).size()); });
    return order;
}

}  // namespace

SuperpixelGraph::SuperpixelGraph(std::shared_ptr<const Model> source, const LabelMap& superpixels)
    : model(std::move(source)), statisticCount(model->getRegionModel() ? model->getRegionModel()->statisticCount() : 0)
{
    const auto [nodes, ids] = splitSuperpixels(*model, superpixels);
    nodeCount = static_cast<int>(ids.size());

    edges = collectEdges(nodes, nodeCount, model->getPairCosts());
    firstOutgoing.resize(nodeCount + 1);
    for (const Edge& edge : edges) {
        outgoing.insert(outgoing.end(), {edge, {edge.second, edge.first, edge.cost}});
        ++firstOutgoing[edge.first + 1];
        ++firstOutgoing[edge.second + 1];
    }
    std::ranges::stable_sort(outgoing, {}, &Edge::first);
    std::partial_sum(firstOutgoing.begin(), firstOutgoing.end(), firstOutgoing.begin());
    sweepOrder = computeSweepOrder(*this);

    const size_t labelCount = model->labelCount();
    std::vector<double> statisticSums(ids.size() * statisticCount);
    std::vector<double> costSums(ids.size() * labelCount);
    areas.resize(nodeCount);
    for (size_t pixel = 0; pixel < nodes.pixelCount(); ++pixel) {
        const size_t node = nodes[pixel];
        if (model->getRegionModel())
            model->getRegionModel()->addPixel(pixel, 1, &statisticSums[node * statisticCount]);
        for (size_t label = 0; label < model->getFixedCosts().size(); ++label)
            costSums[node * labelCount + label] += model->getFixedCosts()[label][pixel];
        if (runs.empty() || runs.back().node != nodes[pixel])
            runs.push_back({nodes[pixel], 0});
        ++runs.back().length;
        ++areas[node];
    }
    statistics.assign(statisticSums.begin(), statisticSums.end());
    fixedCosts.assign(costSums.begin(), costSums.end());
}

}  // namespace segscope
