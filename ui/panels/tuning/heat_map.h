#pragma once

#include "core/reports/heat_map_figure.h"
#include "core/workflows/tuning/sweep.h"

#include <QWidget>

namespace segscope {

/// Displays a two-parameter sweep. A pending cell takes the colour of the nearest coarser cell.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    HeatMap();

    void setSweep(Sweep sweep, MetricPointer metric);
    const Sweep& getSweep() const { return sweep_; }
    /// Marks the cell nearest to `settings`.
    void markSettings(const Settings& settings);
    QRectF getCellRect(size_t cell) const;
    QSize sizeHint() const override { return {380, 300}; }
    QSize minimumSizeHint() const override { return {240, 190}; }

Q_SIGNALS:
    void cellSelected(size_t cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int getColumnCount() const { return static_cast<int>(sweep_.axes[0].values.size()); }
    int getRowCount() const { return static_cast<int>(sweep_.axes[1].values.size()); }
    std::optional<size_t> findCell(QPointF position) const;
    std::optional<size_t> findMarkedCell() const;
    std::optional<double> getDisplayedScore(size_t cell) const;
    Range computeColorRange() const;
    QString describeCell(size_t cell) const;
    HeatMapFigure makeFigure() const;

    Sweep sweep_;
    MetricPointer metric_;
    Settings markedSettings_;
};

}  // namespace segscope
