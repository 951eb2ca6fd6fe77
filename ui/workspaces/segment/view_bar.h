#pragma once

#include "ui/workspaces/segment/panes.h"

class QComboBox;
class QMenu;

namespace segscope {

/// Selects the view and the two results to compare. Adds its actions to `menu`.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    ViewBar(SegmentPanes& panes, QMenu& menu);

    /// Returns the comparison controls, which are visible if the scene has pinned results.
    QWidget* getComparisonRow() const { return comparisonRow_; }

    const SegmentView& getView() const { return view_; }
    bool isSwapped() const;
    void onProjectChanged(const Project& project, const Project& before);
    void setLabels(const Project& project, const std::vector<Label>& ids);

Q_SIGNALS:
    void viewChanged();
    void swapToggled();

private:
    void addViews(QMenu& menu);
    void addLayouts(SegmentPanes& panes, QMenu& menu);
    void addComparison(QMenu& menu);
    void setKind(SegmentView::Kind kind);
    void pickPixel(QPoint pixel);

    SegmentView view_;
    SegmentView::Kind previousKind_ = SegmentView::Kind::Labels;
    std::vector<QAction*> kindActions_;
    std::vector<Label> labelIds_;
    std::vector<std::shared_ptr<const LabelMap>> pins_;  ///< In combo box order; the first is null
    QComboBox* kinds_;
    QComboBox* labels_;
    QComboBox* displayed_;
    QComboBox* compared_;
    QWidget* comparisonRow_;
    QAction* swap_ = nullptr;
};

}  // namespace segscope
