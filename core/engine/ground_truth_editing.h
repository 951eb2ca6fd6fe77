#pragma once

#include "core/image/image.h"

#include <vector>

// Merges and splits the regions of a ground truth without moving any boundary.
namespace segscope {

struct MergeSuggestion {
    Label retained = 0;
    Label absorbed = 0;
    double difference = 0;  ///< The distance between the regions' colour means and standard deviations, in Lab units
};

/// Returns the `count` most similar pairs among the 300 largest regions, adjacent or not.
std::vector<MergeSuggestion> suggestMerges(const Image& image, const LabelMap& labels, size_t count);

LabelMap mergeRegions(LabelMap labels, Label retained, Label absorbed);
/// Assigns each 4-connected component its own label. The first component of each label retains that label.
LabelMap splitIntoComponents(const LabelMap& labels);

}  // namespace segscope
