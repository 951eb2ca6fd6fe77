#pragma once

#include "ui/workspaces/sample/player.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace segscope {

/// Selects the view and its label. Adds its actions to `menu`.
class SampleViewBar : public QWidget {
    Q_OBJECT

public:
    SampleViewBar(SamplePlayer& player, QMenu& menu);

    void showFrame(const SampleFrame& frame, const Project& project);
    void setKind(SampleView::Kind kind);
    /// Toggles the marker at `pixel`, and selects that pixel's most frequent label.
    void pickPixel(QPoint pixel);

private:
    void addView(QMenu& menu, const QString& name, const QKeySequence& key, const QString& toolTip);
    void editView(const std::function<void(SampleView&)>& edit);

    SamplePlayer& player_;
    std::vector<QAction*> kinds_;
    QComboBox* labels_;
};

}  // namespace segscope
