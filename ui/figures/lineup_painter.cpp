#include "ui/figures/lineup_painter.h"

#include "core/base/numbers.h"
#include "ui/figures/painting.h"
#include "ui/figures/raster/score_layers.h"

#include <ranges>

namespace segscope {
namespace {

constexpr double lineupGap = 8;

}  // namespace

QImage renderLineupImage(const LineupFigure& lineup, const LineupFigure::Entry& entry)
{
    constexpr int side = 360;
    return entry.labels ? renderRegionThumbnail(lineup.image, *entry.labels, lineup.reference.get(), side)
                        : renderThumbnail(lineup.image, {}, {side, side});
}

std::vector<QRectF> layOutLineup(std::span<const LineupEntry> entries, const QRectF& area, const QFont& font)
{
    const auto count = static_cast<int>(entries.size());
    const QSizeF padding(lineupGap, lineupGap + QFontMetricsF(font).height());
    const auto getCellSize = [&](int columnCount) {
        const QSizeF available(area.width() / columnCount, area.height() / divideRoundingUp(count, columnCount));
        return QSizeF(entries.front().image.size())
                   .scaled((available - padding).expandedTo({1, 1}), Qt::KeepAspectRatio) +
               padding;
    };
    int columnCount = count;
    for (int candidate = 1; candidate < count; ++candidate)
        if (getCellSize(candidate).width() > getCellSize(columnCount).width())
            columnCount = candidate;
    std::vector<QRectF> cells;
    for (int index = 0; index < count; ++index) {
        const QSizeF size = getCellSize(columnCount);
        const auto [row, column] = std::div(index, columnCount);
        cells.emplace_back(
            QPointF(area.center().x() + (column - columnCount / 2.0) * size.width(), area.top() + row * size.height()),
            size);
    }
    return cells;
}

QRectF paintLineupEntry(QPainter& painter, QRectF cell, const LineupEntry& entry, std::optional<int> rank,
                        const QPalette& palette)
{
    const double unit = QFontMetricsF(painter.font()).height();
    cell.adjust(lineupGap / 2, lineupGap / 2, -lineupGap / 2, -lineupGap / 4);
    const QRectF imageArea = drawFittedImage(painter, entry.image, cell.adjusted(0, 0, 0, -unit - lineupGap / 4));
    painter.setPen(palette.color(QPalette::WindowText));
    drawFittedText(painter, {cell.left(), cell.bottom() - unit, cell.width(), unit}, entry.caption);
    if (entry.dimmed) {
        // QSvgGenerator ignores the painter's opacity for images.
        QColor overlay = palette.color(QPalette::Window);
        overlay.setAlphaF(0.75F);
        painter.fillRect(cell.adjusted(-1, -1, 1, 1), overlay);
    }
    if (rank) {
        const QRectF badge(imageArea.topLeft(), QSizeF(unit, unit));
        painter.fillRect(badge, QColor(0, 0, 0, 185));
        painter.setPen(Qt::white);
        drawFittedText(painter, badge, QString::number(*rank));
    }
    return imageArea;
}

void paintLineup(QPainter& painter, const QRectF& area, const LineupFigure& lineup, const QPalette& palette)
{
    std::vector<LineupEntry> entries;
    for (const LineupFigure::Entry& entry : lineup.entries)
        entries.push_back({renderLineupImage(lineup, entry), toFigureText(entry.name), entry.dimmed});
    for (const auto& [index, cell] : std::views::enumerate(layOutLineup(entries, area, painter.font())))
        paintLineupEntry(painter, cell, entries[index], lineup.onMove ? std::optional<int>(index + 1) : std::nullopt,
                         palette);
}

}  // namespace segscope
