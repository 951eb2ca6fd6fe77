#pragma once

#include "core/engine/ranking.h"
#include "core/reports/text_table.h"

// The breakdown of a candidate's score.
namespace segscope {

struct Explanation {
    Score score;
    std::vector<std::string> groundTruthNames;
    TextTable groundTruthScores;  ///< Empty for a metric that does not decompose over ground truths
    /// Against the selected ground truth.
    TextTable contingency;
    std::shared_ptr<const LabelMap> groundTruth;
    /// Relabelled to match `groundTruth`, unless the metric compares classes.
    std::shared_ptr<const LabelMap> candidate;
    /// Each pixel's contribution to the distance from a perfect score. Empty for boundary metrics.
    Raster<float> costs;
    /// BoundaryPixel values. Empty for other metrics.
    LabelMap boundaries;
    BoundaryCounts boundaryCounts;
};

/// `groundTruthIndex` counts the ground truths that the candidate is scored against, and is clamped.
Explanation explainScore(const Ranking& ranking, const Candidate& candidate, const MetricPointer& metric,
                         int groundTruthIndex, const RunContext& context = {});

/// Lists the largest rows and columns, and sums the others. `getRowColor` maps a candidate's label to its swatch.
TextTable makeContingencyTable(const Contingency& table, const std::function<uint32_t(Label)>& getRowColor);
/// Returns Spearman's ρ between the rankings of each pair of metrics.
TextTable makeCorrelationTable(const ScoreTable& table);

/// Returns the 99.5% quantile, for a colour scale: pixels of a tiny region can cost a thousand times the rest.
float computeCostCeiling(const Raster<float>& costs);
LabelMap toBoundaryLabels(const Raster<BoundaryPixel>& image);

}  // namespace segscope
