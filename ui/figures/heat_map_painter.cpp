#include "ui/figures/heat_map_painter.h"

#include "ui/figures/painting.h"
#include "ui/figures/raster/color_scale.h"

#include <QLocale>

#include <cmath>
#include <ranges>

namespace segscope {

QRectF getHeatMapGrid(const QRectF& area, const QFont& font)
{
    const int unit = QFontMetrics(font).height();
    return area.adjusted(3.4 * unit, 1.5 * unit, -4, -3.8 * unit);
}

QRectF getHeatMapCell(const QRectF& grid, QSize cellCounts, size_t index)
{
    const auto getCorner = [&](int column, int row) {
        return QPointF(std::round(grid.left() + column * grid.width() / cellCounts.width()),
                       std::round(grid.bottom() - row * grid.height() / cellCounts.height()));
    };
    const auto [row, column] = std::div(static_cast<int>(index), cellCounts.width());
    return {getCorner(column, row + 1), getCorner(column + 1, row)};
}

void paintHeatMap(QPainter& painter, const QRectF& area, const HeatMapFigure& map, const QPalette& palette)
{
    const double unit = QFontMetrics(painter.font()).height();
    const QRectF grid = getHeatMapGrid(area, painter.font());
    const QSize counts(static_cast<int>(map.x.values.size()), static_cast<int>(map.y.values.size()));
    const ColorScale scale(map.valueRange);
    painter.fillRect(grid, palette.midlight());
    for (const auto& [index, cell] : std::views::enumerate(map.cells)) {
        if (!cell.value)
            continue;
        const QColor color = scale(static_cast<float>(*cell.value));
        painter.fillRect(getHeatMapCell(grid, counts, index), color);
        painter.setPen(qGray(color.rgb()) > 130 ? QColor(0, 0, 0, 200) : QColor(255, 255, 255, 170));
        drawFittedText(painter, getHeatMapCell(grid, counts, index), toFigureText(cell.symbol), Qt::AlignCenter, 0);
    }
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        if (map.selectedCell)
            painter.drawRect(getHeatMapCell(grid, counts, *map.selectedCell));
    }

    painter.setPen(palette.color(QPalette::PlaceholderText));
    const auto formatValue = [](double value) { return QLocale().toString(value, 'g', 3); };
    const auto columnStride = static_cast<int>(std::ceil(1.9 * unit * counts.width() / grid.width()));
    for (int column = 0; column < counts.width(); column += columnStride) {
        const double x = getHeatMapCell(grid, counts, column).center().x();
        const double halfWidth = std::min(2 * unit, area.right() - x);
        drawFittedText(painter, {x - halfWidth, grid.bottom() + 2, 2 * halfWidth, unit},
                       formatValue(map.x.values[column]));
    }
    const auto rowStride = static_cast<int>(std::ceil(unit * counts.height() / grid.height()));
    for (int row = 0; row < counts.height(); row += rowStride) {
        const double y = getHeatMapCell(grid, counts, row * map.x.values.size()).center().y();
        drawFittedText(painter, {area.left() + unit, y - unit / 2, 2.4 * unit - 5, unit},
                       formatValue(map.y.values[row]), Qt::AlignRight);
    }
    const QRectF footer(area.left(), area.bottom() - unit - 1, area.width() - 4, unit);
    const QRectF legend = footer.adjusted(footer.width() * 0.56, 0, 0, 0);
    drawFittedText(painter, footer.adjusted(0, 0, -legend.width() - unit / 2, 0), toFigureText(map.symbolLegend),
                   Qt::AlignLeft);

    painter.setPen(palette.color(QPalette::WindowText));
    // Values beyond the dark end of the scale have its color.
    painter.drawText(legend, Qt::AlignVCenter,
                     map.valueRange.low < map.valueRange.high ? QStringLiteral("≤") : QStringLiteral("≥"));
    scale.paintLegend(painter, legend.adjusted(unit, 0, 0, 0));
    drawFittedText(painter, {grid.left(), area.top(), grid.width(), 1.5 * unit}, toFigureText(map.title),
                   Qt::AlignLeft);
    drawFittedText(painter, {grid.left(), grid.bottom() + unit + 3, grid.width(), unit}, toFigureText(map.x.title));
    drawVerticalText(painter, {area.left(), area.top(), unit, grid.height() + 3 * unit}, toFigureText(map.y.title));
}

}  // namespace segscope
