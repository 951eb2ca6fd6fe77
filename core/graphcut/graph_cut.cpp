#include "core/graphcut/graph_cut.h"

#include "core/base/parallel.h"
#include "core/graphcut/internal/grid_flow.h"
#include "core/image/labels.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace segscope {
namespace {

constexpr Label anyLabel = noLabel;

/// A labelling that improves by one minimum cut at a time.
class Labeling {
public:
    explicit Labeling(const GridModel& model)
        : model_(model), labels_(argmin(model.costs)), flow_(labels_.size()),
          isCandidate_({flow_.runCount(), model.costs.channels()}), isStale_(flow_.runCount(), 1),
          areas_(model.costs.channels())
    {
        for (const Label label : labels_.values())
            ++areas_[label];
        staleRuns_.resize(flow_.runCount());
        std::ranges::iota(staleRuns_, 0);
    }

    LabelMap& getLabels() { return labels_; }

    /// Moving the largest labels first removes most of the noise, which makes the later cuts faster.
    std::vector<Label> sortLabelsByArea() const
    {
        std::vector<Label> order(areas_.size());
        std::ranges::iota(order, 0);
        std::ranges::stable_sort(order, std::greater(), [&](Label label) { return areas_[label]; });
        return order;
    }

    /// Assigns `label` to the optimal subset of the pixels labelled `from`. Returns the change in energy.
    double applyMove(Label label, Label from, const RunContext& context)
    {
        if (from != anyLabel && areas_[from] == 0)
            return 0;
        updateCandidates();
        std::vector<int> seeds;
        for (int run = 0; const uint8_t isCandidate : std::span(isCandidate_.row(label), flow_.runCount())) {
            if (isCandidate != 0 && (from == anyLabel || containsLabel(run, from)))
                seeds.push_back(run);
            ++run;
        }
        const auto build = [&](GridFlow::Position first, int count, GridFlow::Capacities* capacities) {
            for (int i = 0; i < count; ++i)
                fillCapacities(first.x + i, first.y, label, from, capacities[i]);
        };
        double change = 0;
        for (const auto [x, y] : flow_.findSourceSide(seeds, build, context))
            change += relabel(x, y, label);
        return change;
    }

private:
    bool containsLabel(int run, Label label) const
    {
        const auto [x, y] = flow_.getRunStart(run);
        return std::ranges::count(std::span(&labels_.at(x, y), flow_.countRunPixels(run)), label) > 0;
    }

    /// The source side takes `label`. Two movable neighbours with different labels each get half of their pair's gain.
    void fillCapacities(int x, int y, Label label, Label from, GridFlow::Capacities& capacities) const
    {
        const auto mayMove = [=](Label current) { return from == anyLabel ? current != label : current == from; };
        const Label pixelLabel = labels_.at(x, y);
        if (!mayMove(pixelLabel))
            return;
        const Neighbors neighbors = getNeighbors(model_.weights, x, y);
        float gain = 0;
        for (int direction = 0; direction < Neighbors::count; ++direction) {
            const Label other = labels_[neighbors.pixels[direction]];
            const float weight = model_.smoothness * neighbors.weights[direction];
            if (mayMove(other)) {
                capacities.toNeighbors[direction] = other == pixelLabel ? weight : weight / 2;
                gain += other == pixelLabel ? 0 : weight / 2;
            } else if (other == label) {
                gain += weight;
            }
        }
        capacities.excess = model_.costs.at(x, y, pixelLabel) - model_.costs.at(x, y, label) + gain;
    }

    float computePairwiseCost(int x, int y, Label label) const
    {
        const Neighbors neighbors = getNeighbors(model_.weights, x, y);
        float sum = 0;
        for (int direction = 0; direction < Neighbors::count; ++direction)
            sum += labels_[neighbors.pixels[direction]] != label ? neighbors.weights[direction] : 0;
        return model_.smoothness * sum;
    }

    /// A label is a candidate for a pixel only if its unary cost is below the pixel's current unary and pairwise cost.
    void updateCandidates()
    {
        constexpr size_t runsPerChunk = 2048;
        const int labelCount = model_.costs.channels();
        parallelForChunks(staleRuns_.size(), runsPerChunk, [&](size_t begin, size_t end) {
            std::vector<float> gains(labelCount);
            for (const int run : std::span(staleRuns_).subspan(begin, end - begin)) {
                std::ranges::fill(gains, 0);
                const auto [first, y] = flow_.getRunStart(run);
                for (int x = first, last = first + flow_.countRunPixels(run); x < last; ++x) {
                    const float* costs = &model_.costs.at(x, y);
                    const float currentCost = costs[labels_.at(x, y)] + computePairwiseCost(x, y, labels_.at(x, y));
                    for (int label = 0; label < labelCount; ++label)
                        gains[label] = std::max(gains[label], currentCost - costs[label]);
                }
                for (int label = 0; label < labelCount; ++label)
                    isCandidate_.at(run, label) = gains[label] > 0 ? 1 : 0;
                isStale_[run] = 0;
            }
        });
        staleRuns_.clear();
    }

    double relabel(int x, int y, Label label)
    {
        Label& pixelLabel = labels_.at(x, y);
        const double change = (double{model_.costs.at(x, y, label)} - model_.costs.at(x, y, pixelLabel)) +
                              (double{computePairwiseCost(x, y, label)} - computePairwiseCost(x, y, pixelLabel));
        --areas_[pixelLabel];
        ++areas_[pixelLabel = label];
        for (const int row : {y - 1, y, y + 1})
            for (const int run : {flow_.getRunIndex(x - 1, row), flow_.getRunIndex(x + 1, row)})
                if (std::exchange(isStale_[run], 1) == 0)
                    staleRuns_.push_back(run);
        return change;
    }

    const GridModel& model_;
    LabelMap labels_;
    GridFlow flow_;
    Mask isCandidate_;  ///< By run and label
    std::vector<uint8_t> isStale_;
    std::vector<int> staleRuns_;
    std::vector<size_t> areas_;
};

/// Indices into the label order: an expansion of `first` if `second` is `anyLabel`, and otherwise a swap.
using Move = std::pair<Label, Label>;

Move getNextMove(Move move, int labelCount)
{
    const auto [first, second] = move;
    if (second == anyLabel)
        return {(first + 1) % labelCount, anyLabel};
    if (second + 1 < labelCount)
        return {first, second + 1};
    return first + 2 < labelCount ? Move(first + 1, first + 2) : Move(0, 1);
}

}  // namespace

const ParameterTable<GraphCutOptions>& getGraphCutParameters()
{
    static const auto table =
        ParameterTable<GraphCutOptions>()
            .add(
                &GraphCutOptions::moves,
                {.key = "moves",
                 .name = Text::tr("Moves"),
                 .help = Text::tr(
                     "An expansion offers one label to every pixel; a swap lets two labels trade pixels. With two labels in all, the cut is exact either way."),
                 .choices = {{"expansion", Text::tr("α-expansion")}, {"swap", Text::tr("α-β swap")}}})
            .add(&GraphCutOptions::cycles,
                 {.key = "cycles",
                  .name = Text::tr("Maximum cycles"),
                  .help = Text::tr("How many times every move may be tried. The run ends sooner once none helps."),
                  .limits = {1, 1000},
                  .slider = {1, 20},
                  .advanced = true});
    return table;
}

GraphCut cutGraph(const GridModel& model, const GraphCutOptions& options, std::optional<int> maxMoveCount,
                  const RunContext& context)
{
    const int labelCount = model.costs.channels();
    const bool swaps = options.moves == GraphCutOptions::Moves::Swap || labelCount <= 2;
    const int64_t cycleLength = swaps ? int64_t{labelCount} * (labelCount - 1) / 2 : labelCount;
    const int64_t limit = std::min<int64_t>(cycleLength * options.cycles, maxMoveCount.value_or(INT32_MAX));

    Labeling labeling(model);
    std::vector<double> energies{computeGridEnergy(model, labeling.getLabels())};
    std::vector<Label> order = labeling.sortLabelsByArea();
    Move move{0, swaps ? 1 : anyLabel};
    // `convergedCount` is the number of consecutive moves known to be at their optimum, including the last one made.
    for (int64_t count = 0, convergedCount = 0; count < limit && convergedCount < cycleLength; ++count) {
        const Label first = order[move.first];
        const Label second = swaps ? order[move.second] : anyLabel;
        double change = labeling.applyMove(first, second, context);
        // The energy of two labels is submodular, so the best move one way and then the other is the best swap.
        if (swaps)
            change += labeling.applyMove(second, first, context);
        energies.push_back(energies.back() + change);
        convergedCount = change < 0 ? 1 : convergedCount + 1;
        move = getNextMove(move, labelCount);
        context.reportProgress(static_cast<double>(count), static_cast<double>(limit));
    }
    return {std::move(labeling.getLabels()), std::move(energies), std::move(order)};
}

double computeGridEnergy(const GridModel& model, const LabelMap& labels)
{
    std::vector<double> rows(labels.height());
    parallelFor(labels.height(), [&](int y) {
        double sum = 0;
        for (int x = 0; x < labels.width(); ++x) {
            const Label pixelLabel = labels.at(x, y);
            sum += model.costs.at(x, y, pixelLabel);
            for (int direction = 0; const NeighborOffset& offset : neighborOffsets) {
                if (labels.size().contains(x + offset.x, y + offset.y) &&
                    labels.at(x + offset.x, y + offset.y) != pixelLabel)
                    sum += model.smoothness * model.weights.at(x, y, direction);
                ++direction;
            }
        }
        rows[y] = sum;
    });
    return std::accumulate(rows.begin(), rows.end(), 0.0);
}

}  // namespace segscope
