#pragma once

#include "core/engine/assessment.h"
#include "core/engine/segmentation.h"

#include <QPoint>

namespace segscope {

/// Display options, which do not affect the result.
struct SegmentView {
    enum class Kind { Labels, Probability, Uncertainty, Changes, KernelWeights };

    Kind kind = Kind::Labels;
    std::optional<Label> probabilityLabel;         ///< Defaults to each pixel's most probable label
    std::optional<int> steps;                      ///< Defaults to the final step
    std::optional<QPoint> pixel;                   ///< The pixel whose kernel weights are shown
    std::shared_ptr<const LabelMap> displayedPin;  ///< Null for the live result
    std::shared_ptr<const LabelMap> comparedPin;   ///< Null for the unrefined input

    bool operator==(const SegmentView&) const = default;
};

struct ScoredLabels {
    std::shared_ptr<const LabelMap> labels;
    std::vector<Score> scores;  ///< For the headline metrics; empty in a preview or without ground truth
};

/// Everything that the workspace displays for one project state. Computed by a worker.
struct SegmentFrame {
    Project project;
    SegmentView view;
    bool isPreview = false;
    double seconds = 0;

    SegmentResult result;
    std::vector<Label> visibleLabels;
    ScoredLabels input;
    ScoredLabels displayed;
    ScoredLabels compared;
    bool classesAreShared = false;
    std::shared_ptr<const LabelMap> groundTruth;  ///< Relabelled to match the input unless `classesAreShared`

    std::shared_ptr<const Raster<float>> heatMap;  ///< For the probability, uncertainty and kernel-weight views
    std::shared_ptr<const PixelChanges> changes;
};

enum class Resolution { Full, Preview };
SegmentFrame computeFrame(Engine& engine, const Project& project, const SegmentView& view, Resolution resolution,
                          const RunContext& context);

/// Returns whether `scene` is large enough for a reduced-size preview to lower the latency.
bool needsPreview(const Scene& scene);

}  // namespace segscope
