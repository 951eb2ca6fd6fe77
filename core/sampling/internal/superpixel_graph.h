#pragma once

#include "core/sampling/model.h"

namespace segscope {

/// The model restricted to segmentations that are constant on each superpixel.
struct SuperpixelGraph {
    struct Edge {
        int first = 0;
        int second = 0;
        float cost = 0;  ///< The sum over the pairs of pixels that it separates
    };
    /// Pixels in reading order that belong to one node.
    struct Run {
        int node = 0;
        int length = 0;
    };

    /// Superpixels are split where the costs rule labels out, so that strokes hold exactly.
    SuperpixelGraph(std::shared_ptr<const Model> source, const LabelMap& superpixels);

    std::span<const Edge> getOutgoingEdges(int node) const
    {
        return std::span(outgoing).subspan(firstOutgoing[node], firstOutgoing[node + 1] - firstOutgoing[node]);
    }

    std::shared_ptr<const Model> model;
    int nodeCount = 0;
    int statisticCount = 0;  ///< 0 with fixed costs
    std::vector<Edge> edges;
    std::vector<Edge> outgoing;  ///< Every edge in both directions, ordered by `first`
    std::vector<size_t> firstOutgoing;
    std::vector<int> sweepOrder;    ///< Consecutive nodes are rarely neighbours, and mostly of equal degree
    std::vector<float> statistics;  ///< By node and statistic
    std::vector<float> fixedCosts;  ///< By node and label; zero with region models
    std::vector<int> areas;         ///< By node
    std::vector<Run> runs;
};

}  // namespace segscope
