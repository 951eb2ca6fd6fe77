#pragma once

#include "core/reports/heat_map_figure.h"

#include <QPainter>
#include <QPalette>

namespace segscope {

/// Returns the part of `area` that the cells of a heat map fill.
QRectF getHeatMapGrid(const QRectF& area, const QFont& font);
/// Returns the rectangle of cell `index` in a `grid` of `cellCounts` columns and rows.
QRectF getHeatMapCell(const QRectF& grid, QSize cellCounts, size_t index);
void paintHeatMap(QPainter& painter, const QRectF& area, const HeatMapFigure& map, const QPalette& palette);

}  // namespace segscope
