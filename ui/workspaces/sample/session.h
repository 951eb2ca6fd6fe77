#pragma once

#include "core/base/stopwatch.h"
#include "ui/workspaces/sample/sample_frame.h"

namespace segscope {

struct SamplingRequest {
    enum class Advance { None, Step, RunToDefaultEnd, Run };

    std::optional<Project> restartProject;
    Advance advance = Advance::None;
    SampleView view;
    bool needsSummary = false;
};

/// Owns a sampling run and computes its frames. Accessed only by the sampling worker.
class SampleSession {
public:
    explicit SampleSession(Engine& engine) : engine_(engine) {}

    /// Takes about 1/30 s. The first `request` must have `restartProject`.
    SampleFrame executeRequest(const SamplingRequest& request, const RunContext& context);

private:
    void restartRun(const Project& project, const RunContext& context);
    void advanceChains(const SamplingRequest& request, const RunContext& context);
    SampleView resolveView(SampleView view);
    ChainDiagnostics computeDiagnostics();
    ViewData computePosteriorData(const SampleView& view);
    ViewData computeMeanFieldData(const SampleView& view) const;
    LevelSetSampler& getLevelSetSampler(int chain);

    Engine& engine_;
    std::unique_ptr<SamplingRun> run_;
    ProbabilityMap meanField_;
    SampleFrame frame_;
    int defaultLabel_ = 0;

    // These throttle the slow parts of a frame.
    Stopwatch diagnosticsStopwatch_;
    Stopwatch posteriorStopwatch_;
    double posteriorSeconds_ = 0;
};

}  // namespace segscope
