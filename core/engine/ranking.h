#pragma once

#include "core/engine/scoring.h"
#include "core/metrics/score_table.h"

namespace segscope {

struct Candidate {
    std::string name;
    std::shared_ptr<const LabelMap> labels;
    /// For an annotator: the index of their ground truth, which is excluded when scoring them.
    std::optional<size_t> heldOutTruthIndex;

    bool operator==(const Candidate&) const = default;
};

/// Scores candidates against a snapshot of a project. Thread-safe.
struct Ranking {
    Engine& engine;
    Project project;
    std::shared_ptr<const BaselineSet> baseline;  ///< For NPRI; may be null

    /// Calls `use` with the comparison and the names of its ground truths. Throws an Error if none is enabled.
    void compareCandidate(const Candidate& candidate, const RunContext& context,
                          const std::function<void(const Comparison&, const std::vector<std::string>&)>& use) const;
    ScoreTable scoreCandidates(std::span<const Candidate> candidates, const MetricList& metrics,
                               const RunContext& context = {}) const;
};

/// Adds one baseline image for each of `files`.
std::shared_ptr<const BaselineSet> loadBaseline(std::span<const std::filesystem::path> files,
                                                const ReadOptions& options = {}, const RunContext& context = {});

/// Returns, for each pixel, the fraction of its pairs on which two random ground truths differ. Requires at least two.
Raster<float> computeGroundTruthDisagreement(const GroundTruthSet& groundTruths, const RunContext& context = {});

}  // namespace segscope
