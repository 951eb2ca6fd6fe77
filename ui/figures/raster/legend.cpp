#include "ui/figures/raster/legend.h"

#include <QPainter>

namespace segscope {

void Legend::paint(QPainter& painter, const QRectF& area) const
{
    if (entries.empty() && !scale && caption.isEmpty())
        return;
    const QFontMetricsF metrics(painter.font());
    const double lineHeight = metrics.height();
    const double gap = lineHeight / 2;
    const double captionWidth = caption.isEmpty() ? 0 : metrics.horizontalAdvance(caption) + gap;
    const double scaleWidth = scale ? 9 * lineHeight + gap : 0;
    const auto measureEntry = [&](const Entry& entry) {
        return lineHeight + metrics.horizontalAdvance(entry.name) + gap;
    };

    double width = gap + captionWidth + scaleWidth;
    size_t visibleCount = 0;
    while (visibleCount < entries.size() &&
           width + measureEntry(entries[visibleCount]) + (visibleCount + 1 < entries.size() ? 3 * lineHeight : 0) <
               area.width())
        width += measureEntry(entries[visibleCount++]);
    const QString rest =
        visibleCount < entries.size() ? QStringLiteral("+%1 ").arg(entries.size() - visibleCount) : QString();
    width += metrics.horizontalAdvance(rest);

    const QRectF background(area.left(), area.bottom() - lineHeight - 6, width, lineHeight + 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 26, 205));
    painter.drawRoundedRect(background, 4, 4);
    painter.setPen(Qt::white);
    QRectF remaining = background.adjusted(gap, 3, 0, -3);
    painter.drawText(remaining, Qt::AlignVCenter, caption);
    remaining.setLeft(remaining.left() + captionWidth);
    if (scale)
        scale->paintLegend(painter, {remaining.topLeft(), QSizeF(scaleWidth - gap, lineHeight)});
    remaining.setLeft(remaining.left() + scaleWidth);
    for (size_t index = 0; index < visibleCount; ++index) {
        painter.fillRect(
            QRectF(remaining.left(), remaining.top() + lineHeight * 0.15, lineHeight * 0.7, lineHeight * 0.7),
            QColor(entries[index].color));
        painter.drawText(remaining.adjusted(lineHeight, 0, 0, 0), Qt::AlignVCenter, entries[index].name);
        remaining.setLeft(remaining.left() + measureEntry(entries[index]));
    }
    painter.drawText(remaining, Qt::AlignVCenter, rest);
}

}  // namespace segscope
