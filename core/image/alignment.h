#pragma once

#include "core/image/raster.h"

namespace segscope {

/// Which ids to assign to labels without a match in the reference.
enum class UnmatchedLabels {
    New,         ///< The lowest ids unused by the reference, so that equal ids always mean a match
    LowestFree,  ///< The lowest unassigned ids, so that K labels aligned to ids below K stay below K
};

/// Relabels one to one to maximise pixel agreement with `reference`, which has the same size. Preserves `noLabel`.
LabelMap alignLabels(const LabelMap& labels, const LabelMap& reference,
                     UnmatchedLabels unmatched = UnmatchedLabels::New);

LabelMap transposeLabels(const LabelMap& labels);

}  // namespace segscope
