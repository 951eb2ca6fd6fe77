#pragma once

#include "core/reports/plot_figure.h"
#include "ui/figures/ticks.h"

namespace segscope {

/// The geometry of a plot: the legend on top, and below it the data area with its labels.
struct PlotLayout {
    struct LegendEntry {
        size_t seriesIndex = 0;
        QRectF symbolArea;
        QRectF textArea;
    };

    PlotLayout(const PlotFigure& plot, const QRectF& area, const QFont& baseFont, const QLocale& locale = {});

    QPointF mapToPixel(Point value) const;
    Point mapToValue(QPointF pixel) const;

    QFont font;
    double unit = 0;  ///< The height of `font`
    Range xRange;
    Range yRange;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    QRectF dataArea;
    QRectF xTitleArea;
    QRectF yTitleArea;
    std::vector<LegendEntry> legend;
};

/// Returns the finite points of `series`; for bars, the corners of their outline.
std::vector<Point> getOutline(const PlotSeries& series);

}  // namespace segscope
