#pragma once

#include "core/reports/figure.h"

#include <QWidget>

namespace segscope {

/// A drawing that fills the widget's width. Ctrl with an arrow key moves a cursor, and Return clicks there.
class Diagram : public QWidget {
    Q_OBJECT

public:
    void setFigure(DiagramFigure figure);

Q_SIGNALS:
    /// Emitted while the left button is down. `position` is in the figure's units.
    void pressed(QPointF position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double getScale() const { return width() / figure_.size.x; }

    DiagramFigure figure_;
    std::optional<QPointF> cursor_;
};

}  // namespace segscope
