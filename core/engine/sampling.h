#pragma once

#include "core/engine/engine.h"
#include "core/engine/sampling_settings.h"
#include "core/sampling/summary.h"

namespace segscope {

/// Converts samples to label maps of the image.
struct SampleSpace {
    Size imageSize;
    std::vector<Label> ids;                   ///< The label id of each sample value, ascending
    std::shared_ptr<const LabelMap> strokes;  ///< Reapplied after upsampling; may be null

    /// The first retains the sample's size, and the second upsamples to `imageSize`.
    LabelMap convertToIds(const SampleMap& sample) const;
    LabelMap convertToImageLabels(const SampleMap& sample) const;
    /// Maps the image pixel (x, y) to a sample of size `sampled`.
    std::array<int, 2> mapToSample(Size sampled, int x, int y) const;
};

/// Markov chains on a project's posterior, and the summary of their samples.
class SamplingRun {
public:
    SamplingRun(Engine& engine, const Project& project, const RunContext& context = {});

    /// Advances every chain by one draw. The summary restarts when the warm-up ends.
    void advance(const RunContext& context = {});

    const SamplerType& getSampler() const { return *sampler_; }
    /// Empty unless the sampler has `computeMeanField`.
    ProbabilityMap computeMeanFieldMarginals(const RunContext& context) const;
    const SampleSpace& getSpace() const { return space_; }
    Chains& getChains() { return *chains_; }
    /// Valid after the first draw.
    const Summary& getSummary() const { return *summary_; }
    const DrawSchedule& getSchedule() const { return schedule_; }

    /// Whether the run has converged, or has reached a limit. It depends on the draws alone, and stays true.
    bool isFinished() const { return isFinished_; }
    /// Estimates the fraction of the draws up to `isFinished` that have been taken. It never decreases.
    double getProgress() const { return progress_; }

private:
    void checkStoppingRule();

    Settings settings_;
    const SamplerType* sampler_;
    Problem problem_;
    SampleSpace space_;
    DrawSchedule schedule_{};
    std::optional<Chains> chains_;
    std::optional<Summary> summary_;
    int64_t nextCheck_ = 0;  ///< The number of draws after warm-up at which convergence is next assessed
    int64_t expectedDrawCount_ = 0;
    int warmUpExtensionCount_ = 0;
    double progress_ = 0;
    bool isFinished_ = false;
};

struct DrawRequest {
    int sampleCount = 0;
    double length = 1;  ///< A multiple of the number of draws at which the run is finished
    /// Replaces the stopping rule by this multiple of the schedule's `minDraws`.
    std::optional<double> fixedLength;
};

/// Runs the warm-up and the draws, and passes evenly spaced samples to `onSample`, ordered by draw and then by chain.
void drawSamples(SamplingRun& run, const DrawRequest& request, const std::function<void(const SampleMap&)>& onSample,
                 const RunContext& context = {});

}  // namespace segscope
