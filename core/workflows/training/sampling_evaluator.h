#pragma once

#include "core/engine/engine.h"
#include "core/metrics/metric.h"

#include <deque>

namespace segscope {

/// Scores sampler settings by short runs on a few images, which it caches at their working size.
class SamplingEvaluator {
public:
    struct Budget {
        int chainCount = 0;
        double length = 0;  ///< Of the warm-up and the draws, relative to the minimum of a full run
    };
    struct Result {
        /// By metric: the ODS of the boundary maps for boundary F, and otherwise the mean over samples.
        std::vector<double> scores;
        Raster<uint8_t> boundaries;  ///< Of the first image
    };

    SamplingEvaluator(const Project& dataset, std::span<const int> sceneIndices, const RunContext& context);

    const Project& getFirstScene() const { return images_.front().project; }
    int getImageCount() const { return static_cast<int>(images_.size()); }
    /// `overrides` are applied to each image's project.
    Result scoreConfiguration(const Configuration& overrides, const MetricList& metrics, Budget budget,
                              const RunContext& context);

private:
    struct CachedScene {
        Project project;
        Engine engine{size_t{64} << 20};
    };

    std::deque<CachedScene> images_;
};

bool isScoredByOds(const Metric& metric);

}  // namespace segscope
