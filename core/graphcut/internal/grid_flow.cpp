#include "core/graphcut/internal/grid_flow.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <climits>

namespace segscope {

// Unconnected nodes surround the image, so that no step needs a bounds check.
GridFlow::GridFlow(Size size) : size_(size), pitch_(roundUp(size.width + 1, runLength))
{
    const size_t count = static_cast<size_t>(pitch_) * (size.height + 2) + runLength + runLength;
    requireMemory(static_cast<double>(count) * sizeof(Node), Text::tr("A graph cut on %1 pixels").arg(size.str()));
    nodes_.resize(count);
    buildStamps_.resize(count / runLength);
    for (int direction = 0; const NeighborOffset& offset : neighborOffsets) {
        steps_[direction] = offset.y * pitch_ + offset.x;
        steps_[getOppositeDirection(direction)] = -steps_[direction];
        ++direction;
    }
}

int GridFlow::countRunPixels(int run) const
{
    const auto [x, y] = getRunStart(run);
    return size_.contains(x, y) ? std::min(runLength, size_.width - x) : 0;
}

std::vector<GridFlow::Position> GridFlow::findSourceSide(std::span<const int> seedRuns, const Builder& builder,
                                                         const RunContext& context)
{
    builder_ = &builder;
    ++cutCount_;
    augmentationCount_ = 0;
    builtRuns_.clear();
    for (const int run : seedRuns)
        build(run);

    for (unsigned step = 0; !active_.empty(); ++step) {
        if (step % 4096 == 0)
            context.throwIfCancelled();
        const int node = active_.front();
        const int direction = nodes_[node].tree == Tree::None ? -1 : growTree(node);
        if (direction < 0) {
            nodes_[node].isActive = false;
            active_.pop_front();
        } else if (nodes_[node].tree == Tree::Source) {
            augment(node, direction);
        } else {
            augment(node + steps_[direction], getOppositeDirection(direction));
        }
    }

    std::vector<Position> side;
    for (const int run : builtRuns_)
        for (int node = run * runLength; node < (run + 1) * runLength; ++node)
            if (nodes_[node].tree == Tree::Source)
                side.push_back(getPosition(node));
    return side;
}

void GridFlow::build(int run)
{
    buildStamps_[run] = cutCount_;
    builtRuns_.push_back(run);
    std::array<Capacities, runLength> capacities{};
    if (const int count = countRunPixels(run); count > 0)
        (*builder_)(getRunStart(run), count, capacities.data());
    for (int node = run * runLength; const auto& [toNeighbors, excess] : capacities) {
        const Tree tree = excess > 0 ? Tree::Source : excess < 0 ? Tree::Sink : Tree::None;
        nodes_[node] = {toNeighbors, excess, 0, 1, tree, terminal, false, false};
        if (tree == Tree::Source)
            activateNode(node);
        ++node;
    }
}

inline void GridFlow::buildNeighborRuns(int node)
{
    if (nodes_[node].hasNeighborsBuilt)
        return;
    nodes_[node].hasNeighborsBuilt = true;
    for (const int row : {node - pitch_, node, node + pitch_})
        for (const int run : {(row - 1) / runLength, (row + 1) / runLength})
            if (buildStamps_[run] != cutCount_)
                build(run);
}

inline void GridFlow::activateNode(int node)
{
    if (!nodes_[node].isActive)
        active_.push_back(node);
    nodes_[node].isActive = true;
}

inline float& GridFlow::getResidualToChild(Tree tree, int node, int direction)
{
    return tree == Tree::Source ? nodes_[node].residual[direction]
                                : nodes_[node + steps_[direction]].residual[getOppositeDirection(direction)];
}

/// Returns the direction of a neighbour in the other tree, or −1.
inline int GridFlow::growTree(int node)
{
    buildNeighborRuns(node);
    const Node& current = nodes_[node];
    for (int direction = 0; direction < Neighbors::count; ++direction) {
        if (getResidualToChild(current.tree, node, direction) <= 0)
            continue;
        Node& next = nodes_[node + steps_[direction]];
        if (next.tree == Tree::None)
            activateNode(node + steps_[direction]);
        else if (next.tree != current.tree)
            return direction;
        else if (next.timestamp > current.timestamp || next.depth <= current.depth)
            continue;
        next.tree = current.tree;
        next.parent = getOppositeDirection(direction);
        next.timestamp = current.timestamp;
        next.depth = current.depth + 1;
    }
    return -1;
}

inline void GridFlow::augment(int sourceEnd, int direction)
{
    const int sinkEnd = sourceEnd + steps_[direction];
    const float flow =
        std::min({nodes_[sourceEnd].residual[direction], findBottleneck(sourceEnd), findBottleneck(sinkEnd)});
    nodes_[sourceEnd].residual[direction] -= flow;
    nodes_[sinkEnd].residual[getOppositeDirection(direction)] += flow;
    pushFlow(sourceEnd, flow);
    pushFlow(sinkEnd, flow);

    ++augmentationCount_;
    // Adopts the orphans nearest the terminals first, so that their subtrees stay attached. Adoption may append
    // orphans.
    std::ranges::reverse(orphans_);
    for (size_t i = 0; i < orphans_.size(); ++i)  // NOLINT(modernize-loop-convert)
        adoptOrphan(orphans_[i]);
    orphans_.clear();
}

inline float GridFlow::findBottleneck(int node)
{
    const Tree tree = nodes_[node].tree;
    float minResidual = std::numeric_limits<float>::max();
    for (int up = nodes_[node].parent; up != terminal; up = nodes_[node].parent) {
        node += steps_[up];
        minResidual = std::min(minResidual, getResidualToChild(tree, node, getOppositeDirection(up)));
    }
    return std::min(minResidual, std::abs(nodes_[node].excess));
}

/// Pushes `flow` along the path between `node` and its terminal.
inline void GridFlow::pushFlow(int node, float flow)
{
    const Tree tree = nodes_[node].tree;
    for (int up = nodes_[node].parent; up != terminal; up = nodes_[node].parent) {
        const int parent = node + steps_[up];
        getResidualToChild(tree, node, up) += flow;
        if ((getResidualToChild(tree, parent, getOppositeDirection(up)) -= flow) <= 0)
            markOrphan(node);
        node = parent;
    }
    if ((nodes_[node].excess += tree == Tree::Source ? -flow : flow) == 0)
        markOrphan(node);
}

inline void GridFlow::markOrphan(int node)
{
    nodes_[node].parent = orphaned;
    orphans_.push_back(node);
}

/// Returns INT_MAX if the path from `node` to its terminal contains an orphan.
inline int GridFlow::computeDepth(int node)
{
    int depth = 0;
    int top = node;
    for (; nodes_[top].timestamp != augmentationCount_ && nodes_[top].parent < terminal;
         top += steps_[nodes_[top].parent])
        ++depth;
    if (nodes_[top].parent == orphaned)
        return INT_MAX;
    depth += nodes_[top].depth;
    for (int remaining = depth; node != top; node += steps_[nodes_[node].parent]) {
        nodes_[node].timestamp = augmentationCount_;
        nodes_[node].depth = remaining--;
    }
    nodes_[top].timestamp = augmentationCount_;
    return depth;
}

inline void GridFlow::adoptOrphan(int node)
{
    buildNeighborRuns(node);
    Node& current = nodes_[node];
    int minDepth = INT_MAX;
    int best = -1;
    for (int direction = 0; direction < Neighbors::count && minDepth > 1; ++direction) {
        const int next = node + steps_[direction];
        if (nodes_[next].tree != current.tree ||
            getResidualToChild(current.tree, next, getOppositeDirection(direction)) <= 0)
            continue;
        if (const int depth = computeDepth(next); depth < minDepth) {
            minDepth = depth;
            best = direction;
        }
    }
    if (best < 0)
        return releaseNode(node);
    current.parent = best;
    current.timestamp = augmentationCount_;
    current.depth = minDepth + 1;
}

inline void GridFlow::releaseNode(int node)
{
    const Tree tree = nodes_[node].tree;
    nodes_[node].tree = Tree::None;
    for (int direction = 0; direction < Neighbors::count; ++direction) {
        const int next = node + steps_[direction];
        if (nodes_[next].tree != tree)
            continue;
        if (getResidualToChild(tree, next, getOppositeDirection(direction)) > 0)
            activateNode(next);
        if (nodes_[next].parent == getOppositeDirection(direction))
            markOrphan(next);
    }
}

}  // namespace segscope
