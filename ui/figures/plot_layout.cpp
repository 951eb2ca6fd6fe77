#include "ui/figures/plot_layout.h"

#include "ui/figures/painting.h"

#include <cmath>
#include <ranges>

namespace segscope {
namespace {

/// Returns the range of `axis`, or that of `values` with a relative `margin` on each side other than 0.
Range fitRange(const PlotAxis& axis, std::span<const double> values, double margin)
{
    if (!axis.range && values.empty())
        return {0, 1};
    const auto [low, high] = axis.range ? *axis.range : Range{std::ranges::min(values), std::ranges::max(values)};
    const double magnitude = std::max(std::abs(low), std::abs(high));
    // Smaller differences are rounding errors, and would need labels of more than 10 digits.
    const bool isConstant = high - low <= 1e-9 * magnitude + 1e-100;
    const double padding = isConstant ? std::max(0.5, 0.01 * magnitude) : axis.range ? 0 : margin * (high - low);
    return {low == 0 ? 0 : low - padding, high + padding};
}

/// Lays the entries out in centered rows at the top of `area`. If they need more than half of its height, the names
/// are shortened.
std::vector<PlotLayout::LegendEntry> layOutLegend(const PlotFigure& plot, const QRectF& area,
                                                  const QFontMetricsF& metrics)
{
    const double unit = metrics.height();
    const double symbolWidth = 1.1 * unit;
    const double gap = 0.3 * unit;
    const double spacing = 0.7 * unit;
    const auto isListed = [](const PlotSeries& series) {
        return !series.name.empty() && series.style != PlotSeries::Style::Contour;
    };
    const double maxRowCount = std::max(1.0, std::floor(area.height() / 2 / unit));
    const double columnCount =
        std::ceil(static_cast<double>(std::ranges::count_if(plot.series, isListed)) / maxRowCount);
    const double maxTextWidth = std::floor((area.width() + spacing) / columnCount - spacing - symbolWidth - gap);

    std::vector<PlotLayout::LegendEntry> entries;
    QPointF cursor = area.topLeft();
    double right = area.left();
    for (const auto& [index, series] : std::views::enumerate(plot.series)) {
        if (!isListed(series))
            continue;
        const double textWidth = std::min(metrics.horizontalAdvance(toFigureText(series.name)), maxTextWidth);
        if (cursor.x() > area.left() && cursor.x() + symbolWidth + gap + textWidth > area.right())
            cursor = {area.left(), cursor.y() + unit};
        const QRectF textArea(cursor.x() + symbolWidth + gap, cursor.y(), textWidth, unit);
        entries.push_back({static_cast<size_t>(index), QRectF(cursor, QSizeF(symbolWidth, unit)), textArea});
        cursor.setX(textArea.right() + spacing);
        right = std::max(right, textArea.right());
    }
    for (PlotLayout::LegendEntry& entry : entries)
        for (QRectF* rectangle : {&entry.symbolArea, &entry.textArea})
            rectangle->translate((area.right() - right) / 2, 0);
    return entries;
}

}  // namespace

std::vector<Point> getOutline(const PlotSeries& series)
{
    // The limit also keeps differences of coordinates finite.
    constexpr double maxMagnitude = 1e100;
    std::vector<Point> points = series.points;
    std::erase_if(points, [](Point point) { return !(std::abs(point.x) + std::abs(point.y) < maxMagnitude); });
    if (series.style != PlotSeries::Style::Bars)
        return points;
    const double halfWidth = 0.46 * (points.size() > 1 ? points[1].x - points[0].x : 1);
    std::vector<Point> corners;
    for (const auto [x, y] : points)
        corners.insert(corners.end(), {{x - halfWidth, 0}, {x - halfWidth, y}, {x + halfWidth, y}, {x + halfWidth, 0}});
    return corners;
}

PlotLayout::PlotLayout(const PlotFigure& plot, const QRectF& area, const QFont& baseFont, const QLocale& locale)
    : font(scaleFont(baseFont, 0.9)), unit(QFontMetricsF(font).height())
{
    const QFontMetricsF metrics(font);
    std::vector<double> xValues;
    std::vector<double> yValues;
    bool isXInteger = !plot.series.empty();
    double rightMargin = 0.4 * unit;
    for (const PlotSeries& series : plot.series) {
        for (const auto [x, y] : getOutline(series)) {
            xValues.push_back(x);
            yValues.push_back(y);
        }
        isXInteger &= std::ranges::all_of(series.points, [](Point point) { return point.x == std::round(point.x); });
        if (series.style == PlotSeries::Style::Contour)
            rightMargin = std::max(rightMargin, metrics.horizontalAdvance(toFigureText(series.name)) + 0.4 * unit);
    }
    xRange = fitRange(plot.x, xValues, 0.02);
    yRange = fitRange(plot.y, yValues, 0.06);
    isXInteger &= xRange.high - xRange.low >= 1;

    legend = layOutLegend(plot, area, metrics);
    const double top = (legend.empty() ? area.top() : legend.back().textArea.bottom()) + 0.55 * unit;
    const double bottomMargin = (plot.x.title.empty() ? 1.25 : 2.3) * unit;
    double height = std::max(1.0, area.bottom() - bottomMargin - top);
    yTicks = selectTicks({yRange, height, Qt::Vertical}, metrics, locale);
    double leftMargin = (plot.y.title.empty() ? 0.4 : 1.6) * unit + measureWidestLabel(yTicks, metrics);

    // The outermost x labels may reach past the axis.
    const auto getWidth = [&] { return std::max(1.0, area.width() - leftMargin - rightMargin); };
    xTicks = selectTicks({xRange, getWidth(), Qt::Horizontal, isXInteger}, metrics, locale);
    const double overhang = measureWidestLabel(xTicks, metrics) / 2 + 1;
    leftMargin = std::max(leftMargin, overhang);
    rightMargin = std::max(rightMargin, overhang);
    double width = getWidth();
    if (plot.isSquare) {
        width = height = std::min(width, height);
        yTicks = selectTicks({yRange, height, Qt::Vertical}, metrics, locale);
    }
    xTicks = selectTicks({xRange, width, Qt::Horizontal, isXInteger}, metrics, locale);
    dataArea = {area.left() + leftMargin + (getWidth() - width) / 2, top, width, height};

    // Titles are centered on their axes, and may be longer than them.
    const QPointF center = dataArea.center();
    const double halfWidth = std::min(center.x() - area.left(), area.right() - center.x()) - 2;
    const double halfHeight = height / 2 + 0.4 * unit;
    xTitleArea = {center.x() - halfWidth, dataArea.bottom() + 1.25 * unit, 2 * halfWidth, unit};
    yTitleArea = {dataArea.left() - leftMargin, center.y() - halfHeight, unit, 2 * halfHeight};
}

QPointF PlotLayout::mapToPixel(Point value) const
{
    return {dataArea.left() + (value.x - xRange.low) / (xRange.high - xRange.low) * dataArea.width(),
            dataArea.bottom() - (value.y - yRange.low) / (yRange.high - yRange.low) * dataArea.height()};
}

Point PlotLayout::mapToValue(QPointF pixel) const
{
    return {std::lerp(xRange.low, xRange.high, (pixel.x() - dataArea.left()) / dataArea.width()),
            std::lerp(yRange.low, yRange.high, (dataArea.bottom() - pixel.y()) / dataArea.height())};
}

}  // namespace segscope
