#pragma once

#include "ui/canvas/pane_grid.h"
#include "ui/workspaces/segment/frame.h"

namespace segscope {

class Canvas;
class Tool;

/// The linked panes for the image, input, result and ground truth.
class SegmentPanes : public PaneGrid {
    Q_OBJECT

public:
    enum class Layout { Automatic, One, Two, Four };

    explicit SegmentPanes(Viewport& viewport);

    void setPaneLayout(Layout layout);
    /// If `isNarrow`, the automatic layout shows only the result and the ground truth.
    void setNarrow(bool isNarrow);
    void setTool(Tool* tool);

    /// Updates the panes that need no computation.
    void showProject(const Project& project, const Project& before);
    /// If `isSwapped`, the result pane shows the compared labels.
    void showFrame(const SegmentFrame& frame, bool isSwapped);
    /// Shows `reason` instead of a result.
    void showPlaceholder(const QString& reason);
    void setResultBadge(const QString& badge);

Q_SIGNALS:
    void pixelClicked(QPoint pixel);

private:
    void arrangePanes();
    void showResult(const SegmentFrame& frame);
    void showLabels(Canvas& canvas, const SegmentFrame& frame, const ScoredLabels& labels, const QString& title);

    Canvas* image_;
    Canvas* input_;
    Canvas* result_;
    Canvas* groundTruth_;
    Layout layout_ = Layout::Automatic;
    Canvas* enlarged_ = nullptr;
    bool isNarrow_ = false;
    bool hasInput_ = false;
    bool hasGroundTruth_ = false;
    /// Each pane's current labels, so that a drag repaints only the result.
    std::map<const Canvas*, std::shared_ptr<const LabelMap>> displayedLabels_;
};

/// Returns `fallback` if `pin` is not among the project's results.
QString getPinName(const Project& project, const std::shared_ptr<const LabelMap>& pin, const QString& fallback);

}  // namespace segscope
