#pragma once

#include "core/metrics/contingency.h"
#include "core/metrics/pair_prior.h"
#include "core/metrics/score.h"

// Metrics that compare two partitions, and are invariant to relabelling.
namespace segscope {

/// Returns the weighted fraction of pixel pairs that both maps join or both separate.
Score computeRandIndex(const Contingency& table, const PairPrior& prior, CellCosts costs = {});
Score computeAdjustedRandIndex(const Contingency& table, CellCosts costs = {});

/// H(candidate | ground truth), in bits.
Score computeSplitEntropy(const Contingency& table, CellCosts costs = {});
/// H(ground truth | candidate), in bits.
Score computeMergeEntropy(const Contingency& table, CellCosts costs = {});
Score computeVariationOfInformation(const Contingency& table, CellCosts costs = {});

Score computeGlobalConsistencyError(const Contingency& table, CellCosts costs = {});
Score computeLocalConsistencyError(const Contingency& table, CellCosts costs = {});

/// For each region, its highest intersection over union with a region of the other map.
struct BestOverlaps {
    std::vector<double> rows;
    std::vector<double> columns;
};
BestOverlaps computeBestOverlaps(const Contingency& table);
Score computeCovering(const Contingency& table, CellCosts costs = {});

/// Returns the undefined score of a pair-based metric on fewer than two pixels.
Score makeNoPairsScore();

}  // namespace segscope
