#pragma once

#include "ui/canvas/viewport.h"

#include <QWidget>

namespace segscope {

/// Arranges equally sized panes in the grid that maximises the image's scale.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaneGrid(const Viewport& viewport, QWidget* parent = nullptr);

    /// Reparents and shows `panes` in order, and hides all other children.
    void showPanes(std::vector<QWidget*> panes);
    QSize sizeHint() const override { return {640, 480}; }

protected:
    void resizeEvent(QResizeEvent*) override { arrangeGrid(); }

private:
    void arrangeGrid();

    const Viewport& viewport_;
    std::vector<QWidget*> panes_;
};

}  // namespace segscope
