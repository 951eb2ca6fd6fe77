#pragma once

#include "core/reports/plot_figure.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace segscope {

/// Paints `plot` in `area`, scaled to the painter's font. `locale` formats the tick labels.
void paintPlot(QPainter& painter, const QRectF& area, const PlotFigure& plot, const QPalette& palette,
               const QLocale& locale = {});

}  // namespace segscope
