#include "ui/figures/table_painter.h"

#include "ui/figures/painting.h"
#include "ui/figures/palette.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace segscope {
namespace {

int getRowHeight(const QFontMetrics& metrics)
{
    return metrics.height() * 3 / 2;
}

std::vector<int> measureColumns(const TextTable& table, const QFontMetrics& metrics)
{
    const int unit = metrics.height();
    std::vector<int> widths;
    for (const auto& row : table.rows) {
        widths.resize(std::max(widths.size(), row.size()), 2 * unit);
        for (auto&& [cell, width] : std::views::zip(row, widths)) {
            const int textWidth = std::min(metrics.horizontalAdvance(toFigureText(cell.text)), 16 * unit);
            width = std::max(width, textWidth + (cell.swatch ? 2 : 1) * unit);
        }
    }
    return widths;
}

void paintCell(QPainter& painter, QRectF area, const TextTable::Cell& cell, const QPalette& palette,
               Qt::Alignment alignment)
{
    const QFontMetricsF metrics(painter.font());
    const double unit = metrics.height();
    if (cell.shade != 0)
        painter.fillRect(area, mixColors(palette.color(QPalette::Window),
                                         getSeverityColor(cell.shade > 0 ? Severity::Neutral : Severity::Bad, palette),
                                         0.42 * std::min(1.0, std::abs(cell.shade))));
    area.adjust(unit * 0.4, 0, -unit * 0.4, 0);
    const QString text = toFigureText(cell.text);
    if (cell.swatch) {
        const double left = alignment == Qt::AlignLeft
                                ? area.left()
                                : std::max(area.left(), area.right() - metrics.horizontalAdvance(text) - unit - 1);
        painter.fillRect(QRectF(left, area.center().y() - unit * 0.35, unit * 0.7, unit * 0.7), QColor(*cell.swatch));
        area.setLeft(left + unit);
    }
    drawFittedText(painter, area, text, alignment, 1);
}

}  // namespace

QSize measureTable(const TextTable& table, const QFont& font)
{
    const QFontMetrics metrics(font);
    const std::vector<int> widths = measureColumns(table, metrics);
    return {std::accumulate(widths.begin(), widths.end(), 1),
            getRowHeight(metrics) * static_cast<int>(table.rows.size()) + 1};
}

void paintTable(QPainter& painter, const QRectF& area, const TextTable& table, const QPalette& palette,
                Qt::Alignment alignment)
{
    const QFontMetrics metrics(painter.font());
    const std::vector<int> widths = measureColumns(table, metrics);
    const QSizeF size = measureTable(table, painter.font());
    const bool isCentered = !alignment.testFlag(Qt::AlignLeft);
    const double scale = std::min({isCentered ? 1.3 : 1.0, area.width() / size.width(), area.height() / size.height()});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.left() + (isCentered ? std::floor((area.width() - scale * size.width()) / 2) : 0),
                      area.top());
    painter.scale(scale, scale);
    for (const auto& [rowIndex, row] : std::views::enumerate(table.rows)) {
        QRectF cellArea(0, static_cast<double>(rowIndex) * getRowHeight(metrics), 0, getRowHeight(metrics));
        painter.setPen(palette.color(rowIndex == 0 ? QPalette::PlaceholderText : QPalette::WindowText));
        for (const auto& [column, cell] : std::views::enumerate(row)) {
            cellArea = {cellArea.topRight(), QSizeF(widths[column], cellArea.height())};
            paintCell(painter, cellArea, cell, palette, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
        painter.fillRect(QRectF(0, cellArea.bottom() - 1, size.width(), 1), palette.mid());
    }
    painter.restore();
}

}  // namespace segscope
