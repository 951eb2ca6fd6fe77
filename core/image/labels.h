#pragma once

#include "core/image/raster.h"

#include <vector>

namespace segscope {

/// Returns the labels in ascending order, excluding `noLabel`.
std::vector<Label> findDistinctLabels(const LabelMap& labels);

struct CompactLabels {
    LabelMap indices;        ///< Indices into `ids`, or `noLabel`
    std::vector<Label> ids;  ///< Ascending
};
CompactLabels compactLabels(const LabelMap& labels);

/// Replaces each label with `ids[label]`. Preserves `noLabel`.
void renameLabels(LabelMap& labels, std::span<const Label> ids);

/// Union-find with path halving. A root is its own parent.
inline Label findRoot(std::span<Label> parents, Label node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

enum class Connectivity { Four, Eight };
/// Numbers the connected components of equal label from 0, in raster order. Preserves `noLabel`.
LabelMap labelConnectedComponents(const LabelMap& labels, Connectivity connectivity = Connectivity::Four);

/// Marks pixels whose 2×2 block to the right and below holds more than one label.
Mask computeBoundaryMask(const LabelMap& labels);

/// Return the index of each pixel's largest or smallest channel. Ties go to the lowest index.
LabelMap argmax(const ProbabilityMap& probabilities);
LabelMap argmin(const CostMap& costs);

}  // namespace segscope
