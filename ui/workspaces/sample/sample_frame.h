#pragma once

#include "core/engine/sampling.h"
#include "core/sampling/level_set_sampler.h"

#include <QPoint>

// Immutable values that the sampling worker passes to the GUI thread.
namespace segscope {

struct SampleView {
    enum class Kind { Sample, Outlines, Boundaries, Contours, Probability, Entropy, SameRegion, Consensus, LevelSet };

    Kind kind = Kind::Sample;
    int chain = 0;
    std::optional<int> label;  ///< A label index of the samples; defaults to the second-largest region
    std::optional<QPoint> pixel;

    bool operator==(const SampleView&) const = default;
};

struct RunMetadata {
    Project project;
    const SamplerType* sampler = nullptr;
    SampleSpace space;
    ChainPlan plan;
};

struct ChainDiagnostics {
    Diagnosis diagnosis;
    Traces energy;
    Traces concentration;
    int64_t firstDraw = 0;  ///< The draw number of the traces' first element
    double spacing = 1;
    double acceptanceRate = 0;
};

/// The view's kind determines which member is set.
struct ViewData {
    std::shared_ptr<const Raster<float>> values;
    std::shared_ptr<const LabelMap> labels;
};

struct SampleFrame {
    std::shared_ptr<const RunMetadata> run;
    SampleView view;  ///< `label` is always set
    int64_t drawCount = 0;
    int64_t sampleCount = 0;
    double progress = 0;
    bool isFinished = false;                   ///< Whether the run has reached the draw at which the command line stops
    std::vector<CredibleInterval> labelAreas;  ///< Updated with `diagnostics`
    RetainedSample current;
    std::shared_ptr<const LabelMap> currentLabels;  ///< `current`, mapped to label ids
    std::vector<RetainedSample> retainedSamples;
    std::shared_ptr<const ChainDiagnostics> diagnostics;
    ViewData posterior;
    ViewData meanField;                        ///< Set for the dense CRF
    std::shared_ptr<const Proposal> proposal;  ///< Set after a step of the level-set sampler
    std::shared_ptr<const Summary> summary;    ///< Set if the request has `needsSummary`

    bool isWarmingUp() const { return drawCount <= run->plan.warmUpDraws; }
};

}  // namespace segscope
