#pragma once

#include "ui/canvas/canvas.h"
#include "ui/canvas/pane_grid.h"
#include "ui/panels/workspace.h"
#include "ui/workspaces/sample/sample_frame.h"

namespace segscope {

/// A sample selected in the gallery, which is displayed instead of the latest one.
struct SelectedSample {
    RetainedSample sample;
    QString detail;
};

/// Displays the selected view and, beside it, the latest sample or the mean-field approximation.
class SamplePanes : public PaneGrid {
    Q_OBJECT

public:
    explicit SamplePanes(WorkspaceContext& context);

    /// If `frame` is null, shows only the image and its strokes.
    void showFrame(const SampleFrame* frame, const std::optional<SelectedSample>& selection, bool isStale);
    void setSideBySide(bool sideBySide) { sideBySide_ = sideBySide; }

Q_SIGNALS:
    void pixelClicked(QPoint pixel);

private:
    struct PaneContent {
        QString title;
        QString detail;
        Layers layers;
        Legend legend;
    };

    PaneContent makeSampleContent(const SampleFrame& frame, const std::optional<SelectedSample>& selection) const;
    PaneContent makeProposalContent(const SampleFrame& frame) const;
    PaneContent makeOutlinesContent(const SampleFrame& frame) const;
    PaneContent makeViewContent(const SampleFrame& frame, const ViewData& data) const;
    PaneContent makeLabelsContent(const SampleFrame& frame, std::shared_ptr<const LabelMap> labels) const;
    void showContent(Canvas& canvas, PaneContent content, bool isStale) const;

    Document& document_;
    Canvas* main_;
    Canvas* secondary_;
    bool sideBySide_ = false;
};

/// Returns a name such as "region 2" or "cat".
QString getSampledLabelName(const RunMetadata& run, const Project& project, int label);
LabelStyle getSampleStyle(const RunMetadata& run, const Project& project);
QString describeDraw(const RunMetadata& run, const RetainedSample& sample);
QRgb getChainColor(int chain);

}  // namespace segscope
