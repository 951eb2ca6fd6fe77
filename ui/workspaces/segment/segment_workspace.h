#pragma once

#include "ui/panels/workspace.h"
#include "ui/workspaces/segment/runner.h"

namespace segscope {

class ResultCommands;
class ScoreCard;
class Section;
class SegmentPanes;
class StepScrubber;
class TuningPanel;
class ViewBar;

/// Recomputes and scores the segmentation whenever the settings or strokes change.
class SegmentWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SegmentWorkspace(WorkspaceContext& context);

    QString describePixel(QPoint pixel) const override;
    /// Returns the displayed frame, if any.
    const std::optional<SegmentFrame>& getFrame() const { return frame_; }

private:
    void onProjectChanged(const Project& before) override;
    QAction* addTuning();
    void addLiveActions();
    void connectRunner();
    void requestFrame();
    void showFrame();
    void showPlaceholder(const QString& reason);

    SegmentPanes* panes_;
    ScoreCard* scores_;
    StepScrubber* scrubber_;
    Section* stepsSection_;
    ViewBar* viewBar_ = nullptr;
    ResultCommands* commands_ = nullptr;
    TuningPanel* tuning_ = nullptr;
    QAction* live_ = nullptr;
    std::optional<SegmentFrame> frame_;
    SegmentRunner runner_;
};

}  // namespace segscope
