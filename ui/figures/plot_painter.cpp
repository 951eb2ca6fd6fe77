#include "ui/figures/plot_painter.h"

#include "core/reports/colors.h"
#include "ui/figures/painting.h"
#include "ui/figures/palette.h"
#include "ui/figures/plot_layout.h"

#include <QPaintEngine>

#include <cmath>
#include <ranges>

namespace segscope {
namespace {

using Style = PlotSeries::Style;

/// Returns a gray between the background (`contrast` 0) and the text color (`contrast` 1).
QColor getGray(const QPalette& palette, double contrast)
{
    return mixColors(palette.color(QPalette::Window), palette.color(QPalette::WindowText), contrast);
}

std::vector<QColor> assignColors(const PlotFigure& plot, const QPalette& palette)
{
    std::vector<QColor> colors;
    for (size_t nextIndex = 0; const PlotSeries& series : plot.series)
        colors.push_back(series.color                     ? QColor(*series.color)
                         : series.style == Style::Guide   ? getGray(palette, 0.5)
                         : series.style == Style::Contour ? getGray(palette, 0.17)
                                                          : QColor(getSeriesColor(nextIndex++)));
    return colors;
}

void paintAxes(QPainter& painter, const PlotFigure& plot, const PlotLayout& layout, const QPalette& palette)
{
    const QRectF& area = layout.dataArea;
    const double unit = layout.unit;
    const bool hasGrid = !std::ranges::contains(plot.series, Style::Contour, &PlotSeries::style);
    QList<QLineF> grid;
    QList<QLineF> axes{{area.bottomLeft(), area.bottomRight()}, {area.bottomLeft(), area.topLeft()}};
    painter.setPen(palette.color(QPalette::PlaceholderText));
    for (const Tick& tick : layout.xTicks) {
        const double x = layout.mapToPixel({tick.value, 0}).x();
        grid.emplace_back(x, area.top(), x, area.bottom());
        axes.emplace_back(x, area.bottom(), x, area.bottom() + 0.2 * unit);
        painter.drawText(QRectF(x - 1, area.bottom() + 0.25 * unit, 2, unit), Qt::AlignCenter | Qt::TextDontClip,
                         tick.label);
    }
    for (const Tick& tick : layout.yTicks) {
        const double y = layout.mapToPixel({0, tick.value}).y();
        grid.emplace_back(area.left(), y, area.right(), y);
        axes.emplace_back(area.left() - 0.2 * unit, y, area.left(), y);
        painter.drawText(QRectF(area.left() - 0.35 * unit - 1, y - 1, 1, 2),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, tick.label);
    }
    painter.setPen(palette.color(QPalette::WindowText));
    drawFittedText(painter, layout.xTitleArea, toFigureText(plot.x.title));
    drawVerticalText(painter, layout.yTitleArea, toFigureText(plot.y.title));

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(getGray(palette, 0.08));
    if (hasGrid)
        painter.drawLines(grid);
    painter.setPen(getGray(palette, 0.4));
    painter.drawLines(axes);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Paints `points`, which are in pixels, in the given style. `baseline` is the pixel row of y = 0.
void paintSeries(QPainter& painter, QPolygonF points, Style style, QColor color, const QRectF& bounds, double baseline,
                 const QPalette& palette)
{
    if (points.isEmpty())
        return;
    const double unit = QFontMetricsF(painter.font()).height();
    const bool isFilled = style == Style::Area || style == Style::Bars;
    if (style == Style::Points || (points.size() == 1 && !isFilled)) {
        painter.setPen(QPen(palette.window(), unit / 14));
        painter.setBrush(color);
        for (const QPointF point : points)
            if (bounds.contains(point))
                painter.drawEllipse(point, 0.28 * unit, 0.28 * unit);
        return;
    }
    if (isFilled) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color.red(), color.green(), color.blue(), style == Style::Bars ? 150 : 90));
        drawClippedPolygon(
            painter, QPolygonF(points) << QPointF(points.back().x(), baseline) << QPointF(points.front().x(), baseline),
            bounds);
        if (style == Style::Bars)
            return;
    }
    const double width = style == Style::Contour ? 1 : style == Style::Guide || isFilled ? unit / 12 : unit / 8;
    QPen pen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (style == Style::Dashed)
        pen.setDashPattern({3, 2});
    // The raster engine draws separate segments several times faster than a long jagged polyline.
    const bool drawsSegments =
        style == Style::Line && points.size() > 20 && painter.paintEngine()->type() == QPaintEngine::Raster;
    if (drawsSegments)
        pen.setCapStyle(Qt::SquareCap);
    painter.setPen(pen);
    for (const QPolygonF& part : clipPolyline(points, bounds)) {
        if (drawsSegments)
            painter.drawLines(std::ranges::to<QList<QLineF>>(
                part | std::views::pairwise_transform([](QPointF from, QPointF to) { return QLineF(from, to); })));
        else
            painter.drawPolyline(part);
    }
}

void paintLegendSymbol(QPainter& painter, const QRectF& area, Style style, QColor color, const QPalette& palette)
{
    const double y = area.center().y() - (style == Style::Area || style == Style::Bars ? 0.3 * area.height() : 0);
    const QPolygonF points = style == Style::Points ? QPolygonF({area.center()})
                                                    : QPolygonF({QPointF(area.left(), y), QPointF(area.right(), y)});
    paintSeries(painter, points, style, color, area.adjusted(-1, 0, 1, 0), y + 0.6 * area.height(), palette);
}

}  // namespace

void paintPlot(QPainter& painter, const QRectF& area, const PlotFigure& plot, const QPalette& palette,
               const QLocale& locale)
{
    const PlotLayout layout(plot, area, painter.font(), locale);
    const std::vector<QColor> colors = assignColors(plot, palette);
    const QRectF bounds = layout.dataArea.adjusted(-0.5, -0.5, 0.5, 0.5);
    painter.save();
    painter.setFont(layout.font);
    paintAxes(painter, plot, layout, palette);
    for (const auto& [series, color] : std::views::zip(plot.series, colors)) {
        QPolygonF points;
        for (const Point point : getOutline(series))
            points << layout.mapToPixel(point);
        paintSeries(painter, points, series.style, color, bounds, layout.mapToPixel({}).y(), palette);
        if (series.style == Style::Contour && !points.isEmpty()) {
            painter.setPen(getGray(palette, 0.55));
            const QPointF corner = points.back() + QPointF(0.3, -0.5) * layout.unit;
            drawFittedText(painter, {corner, QSizeF(area.right() - corner.x(), layout.unit)}, toFigureText(series.name),
                           Qt::AlignLeft);
        }
    }
    for (const auto& [index, symbolArea, textArea] : layout.legend) {
        paintLegendSymbol(painter, symbolArea, plot.series[index].style, colors[index], palette);
        painter.setPen(palette.color(QPalette::WindowText));
        drawFittedText(painter, textArea, toFigureText(plot.series[index].name), Qt::AlignLeft);
    }
    painter.restore();
}

}  // namespace segscope
