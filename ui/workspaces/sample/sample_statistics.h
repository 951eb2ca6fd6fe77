#pragma once

#include "core/engine/sample_statistics.h"
#include "core/sampling/alternatives.h"
#include "ui/workspaces/sample/sample_frame.h"

namespace segscope {

/// Statistics of the retained samples that are too slow to compute for every frame.
struct SampleStatistics {
    std::shared_ptr<const SampleFrame> frame;
    Alternatives alternatives;
    std::optional<CredibleInterval> labelArea;
    std::optional<CredibleInterval> regionArea;  ///< The area of the component at the marked pixel
    MetricList metrics;
    std::vector<std::optional<CredibleInterval>> scores;
};

/// Uses the ground truths of `project`, which may have changed since the run started.
SampleStatistics computeSampleStatistics(Engine& engine, const Project& project,
                                         std::shared_ptr<const SampleFrame> frame, const RunContext& context);

}  // namespace segscope
