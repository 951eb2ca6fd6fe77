#pragma once

#include "core/metrics/boundary.h"
#include "core/metrics/ground_truth_set.h"
#include "core/metrics/hausdorff.h"
#include "core/metrics/metric.h"

#include <optional>

namespace segscope {

struct MetricOptions {
    double boundaryTolerance = berkeleyTolerance;
    /// NPRI's E.
    Score expectedPri =
        Score::makeUndefined(Text::tr("NPRI requires a baseline: the ground truths of a set of other images."));
};

/// Lazily compares one candidate with one image's ground truths, which must outlive it. Not thread-safe. The
/// constructors throw an Error if the sizes differ.
class Comparison {
public:
    Comparison(const GroundTruthSet& groundTruths, const LabelMap& candidate, MetricOptions options = {},
               RunContext context = {});
    /// Does not split `candidate` into components, even if the ground truths were.
    Comparison(const GroundTruthSet& groundTruths, RunMap candidate, MetricOptions options = {},
               RunContext context = {});

    /// Faster than repeated calls of `computeScore`, because the metrics share each contingency table.
    std::vector<Score> computeScores(const MetricList& metrics) const;
    Score computeScore(const MetricPointer& metric) const { return computeScores({metric}).front(); }
    /// Returns nothing for a metric that has no value against a single ground truth.
    std::vector<Score> computeScoresByGroundTruth(const Metric& metric) const;
    /// Returns each pixel's contribution to the loss; empty if the metric has no such decomposition.
    Raster<float> computeCostMap(const Metric& metric) const;

    /// `cellIndices`, if not null, receives the index in the table of each cell of `getAtomOverlap()`.
    Contingency makeContingency(int truthIndex, std::vector<int32_t>* cellIndices = nullptr) const;
    /// The candidate's regions (rows) against the atoms (columns).
    const Overlap& getAtomOverlap() const { return atomOverlap_; }
    const BoundaryMatch& getBoundaryMatch() const;
    Raster<BoundaryPixel> computeBoundaryStatus() const;
    std::vector<ClassDistance> computeOutlineDistances(int truthIndex, Raster<float>* distances = nullptr) const;
    /// Returns the index of the first ground truth with the same partition as the candidate.
    std::optional<int> findEqualGroundTruth() const;

    const GroundTruthSet& getGroundTruths() const { return groundTruths_; }
    const MetricOptions& getOptions() const { return options_; }
    const RunContext& getContext() const { return context_; }

private:
    /// Returns why `metric` is undefined for every candidate; empty if it is not.
    Text getUndefinedReason(const Metric& metric) const;
    const std::vector<Label>& getGroundTruthIds(int truthIndex) const
    {
        return maskIds_.empty() ? groundTruths_.getMap(truthIndex).ids : maskIds_[truthIndex];
    }
    LabelMap paintScoredLabels(const RunMap& map, const std::vector<Label>& ids) const;
    BoundaryMatch computeBoundaryMatch(Raster<BoundaryPixel>* pixelStatus) const;

    const GroundTruthSet& groundTruths_;
    RunMap candidate_;
    MetricOptions options_;
    RunContext context_;
    std::vector<std::vector<Label>> maskIds_;  ///< By ground truth, if all maps are binary masks
    Overlap atomOverlap_;
    std::vector<int32_t> regionAreas_;
    mutable std::optional<BoundaryMatch> boundaries_;
};

}  // namespace segscope
