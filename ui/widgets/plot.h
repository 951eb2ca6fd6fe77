#pragma once

#include "core/reports/plot_figure.h"

#include <QWidget>

namespace segscope {

/// Displays a PlotFigure in the current theme. It can be copied and exported.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QString& name, QWidget* parent = nullptr);

    void setFigure(PlotFigure figure);
    const PlotFigure& getFigure() const { return figure_; }
    QSize sizeHint() const override { return {260, 150}; }

Q_SIGNALS:
    /// Emitted while the left button is down. `position` is in axis units.
    void dragged(QPointF position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    PlotFigure figure_;
};

}  // namespace segscope
