#pragma once

#include "core/base/run_context.h"
#include "core/image/neighbors.h"

#include <deque>

namespace segscope {

/// Boykov and Kolmogorov's maximum flow on an 8-connected grid. The search starts from the source only and builds the
/// graph lazily, so a move's time is proportional to the area that it explores. A general library would build and
/// search the whole image.
class GridFlow {
public:
    /// The graph is built in runs of this many pixels of a row.
    static constexpr int runLength = 8;

    struct Capacities {
        std::array<float, Neighbors::count> toNeighbors{};
        float excess = 0;  ///< From the source if positive, to the sink if negative
    };
    struct Position {
        int x;
        int y;
    };
    /// Fills the zero-initialised capacities of `count` pixels from `first` on.
    using Builder = std::function<void(Position first, int count, Capacities*)>;

    explicit GridFlow(Size size);

    int runCount() const { return static_cast<int>(buildStamps_.size()); }
    int getRunIndex(int x, int y) const { return (runLength + (y + 1) * pitch_ + x) / runLength; }
    Position getRunStart(int run) const { return getPosition(run * runLength); }
    /// Returns 0 for the padding runs around the image.
    int countRunPixels(int run) const;

    /// The smallest source side of a minimum cut. Every pixel with positive excess must lie in one of `seedRuns`.
    std::vector<Position> findSourceSide(std::span<const int> seedRuns, const Builder& builder,
                                         const RunContext& context);

private:
    enum class Tree : uint8_t { None, Source, Sink };
    // Values of `Node::parent` other than the directions.
    static constexpr uint8_t terminal = Neighbors::count;
    static constexpr uint8_t orphaned = terminal + 1;

    struct alignas(64) Node {
        std::array<float, Neighbors::count> residual;
        float excess;
        int timestamp;  ///< The augmentation at which `depth` was last valid
        int depth;
        Tree tree;
        uint8_t parent;
        bool isActive;
        bool hasNeighborsBuilt;
    };

    static constexpr int getOppositeDirection(int direction) { return direction ^ (Neighbors::count / 2); }
    Position getPosition(int node) const { return {(node - runLength) % pitch_, (node - runLength) / pitch_ - 1}; }
    /// Returns the residual capacity, in the source-to-sink sense, of the edge from `node` to its child in `direction`.
    float& getResidualToChild(Tree tree, int node, int direction);

    void build(int run);
    void buildNeighborRuns(int node);
    void activateNode(int node);
    int growTree(int node);
    void augment(int sourceEnd, int direction);
    float findBottleneck(int node);
    void pushFlow(int node, float flow);
    void markOrphan(int node);
    int computeDepth(int node);
    void adoptOrphan(int node);
    void releaseNode(int node);

    Size size_;
    int pitch_;
    std::array<int, Neighbors::count> steps_{};
    Buffer<Node> nodes_;
    std::vector<int> buildStamps_;  ///< For each run, the number of the last cut that built it
    std::vector<int> builtRuns_;
    const Builder* builder_ = nullptr;
    int cutCount_ = 0;
    int augmentationCount_ = 0;
    std::deque<int> active_;
    std::vector<int> orphans_;
};

}  // namespace segscope
