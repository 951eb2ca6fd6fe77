#pragma once

#include "core/image/raster.h"
#include "core/metrics/ground_truth_set.h"
#include "core/metrics/pair_prior.h"

namespace segscope {

/// The number of atoms that one kernel call processes.
inline constexpr size_t atomsPerTile = 16;

/// A pair of atoms contributes its weight times `valueByJoinCount[number of ground truths that join it]`.
struct PairTerms {
    const GroundTruthSet& groundTruths;
    const std::vector<std::vector<PairFactors>>& factors;  ///< By ground truth and label
    const std::vector<double>& valueByJoinCount;
};

/// Each cell gives an atom (`column`) and a pixel count. Sets `sums[i]` to the sum of the terms between one pixel of
/// `tile[i]` and all pixels of `others`. `sums` must hold `atomsPerTile` values.
void sumPairTerms(const PairTerms& terms, std::span<const OverlapCell> tile, std::span<const OverlapCell> others,
                  double* sums);

}  // namespace segscope
