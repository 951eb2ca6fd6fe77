#pragma once

#include "core/base/parameter_table.h"
#include "core/engine/engine.h"
#include "core/metrics/baseline_set.h"
#include "core/metrics/comparison.h"
#include "core/metrics/registry.h"

namespace segscope {

struct ScoringOptions {
    bool splitComponents = false;
    double boundaryTolerance = berkeleyTolerance;

    bool operator==(const ScoringOptions&) const = default;
};

const ParameterTable<ScoringOptions>& getScoringParameters();

std::vector<GroundTruth> getEnabledGroundTruths(std::span<const Segmentation> groundTruths);
inline auto getKeyParts(const GroundTruth& groundTruth)
{
    const auto& [labels, boundaries] = groundTruth;
    return std::tie(labels, boundaries);
}

/// These two are cached, and throw an Error if there is no enabled ground truth.
std::shared_ptr<const GroundTruthSet> getGroundTruthSet(StageCache& cache, const std::vector<GroundTruth>& groundTruths,
                                                        const ScoringOptions& options, const RunContext& context = {});
std::shared_ptr<const GroundTruthSet> getGroundTruthSet(Engine& engine, const Project& project,
                                                        const RunContext& context = {});

/// Returns the registered metrics, and the project's learned metric if it has one.
MetricList getProjectMetrics(const Project& project);

/// False for ground truths that store boundaries, as BSDS files do: their labels are arbitrary region numbers.
bool canContainClasses(std::span<const Segmentation> groundTruths);

/// Returns one sentence per scoring convention, for the window and the exports.
std::vector<Text> describeScoringConventions(const ScoringOptions& options);

}  // namespace segscope
