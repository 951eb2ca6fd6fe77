#pragma once

#include "core/engine/scoring.h"

// Scores a result of `segment` against the project's ground truths.
namespace segscope {

/// Returns IoU, PRI and VI.
const MetricList& getHeadlineMetrics();

/// Returns null if there is none.
const Segmentation* findFirstEnabledGroundTruth(const Scene& scene);

/// Whether the ground truths' labels denote the same classes as `ids`, as opposed to arbitrary region numbers.
bool sharesGroundTruthClasses(Engine& engine, const Project& project, std::span<const Label> ids);

/// Returns one score per metric. Unless `classesAreShared`, class metrics first align `labels` with each ground truth.
std::vector<Score> scoreLabels(Engine& engine, const Project& project, const LabelMap& labels, bool classesAreShared,
                               const MetricList& metrics, const RunContext& context = {});
std::vector<Score> scoreLabels(StageCache& cache, const std::vector<GroundTruth>& groundTruths,
                               const ScoringOptions& options, const LabelMap& labels, bool classesAreShared,
                               const MetricList& metrics, const RunContext& context);

enum class ScoreChange { Better, Same, Worse, Mixed };
/// Compares `scores` with `reference`, rounded to the three displayed decimals.
ScoreChange compareScores(std::span<const Score> scores, std::span<const Score> reference, const MetricList& metrics);

struct PixelChanges {
    enum Kind : Label { Corrected, Regressed, StillWrong, KindCount };
    LabelMap map;  ///< A Kind, or `noLabel` where both are correct or the ground truth is ignored
    std::array<size_t, KindCount> counts{};
};
PixelChanges findPixelChanges(const LabelMap& labels, const LabelMap& reference, const LabelMap& groundTruth,
                              bool classesAreShared);

}  // namespace segscope
