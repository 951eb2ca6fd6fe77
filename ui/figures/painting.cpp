#include "ui/figures/painting.h"

#include <algorithm>
#include <ranges>

namespace segscope {

QString toFigureText(const std::string& text)
{
    QString result = QString::fromStdString(text);
    std::ranges::replace_if(
        result, [](QChar character) { return character < u' ' || character.isNonCharacter(); }, u' ');
    return result;
}

QFont scaleFont(QFont font, double factor, bool bold)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

void drawFittedText(QPainter& painter, const QRectF& area, const QString& text, Qt::Alignment alignment,
                    double minScale)
{
    if (text.isEmpty() || area.width() <= 0)
        return;
    const QFontMetricsF metrics(painter.font());
    const int flags = static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine;
    const double requiredScale = area.width() / metrics.horizontalAdvance(text);
    if (requiredScale >= 1)
        return painter.drawText(area, flags, text);
    const double scale = std::max(requiredScale, minScale);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, area.size() / scale), flags,
                     requiredScale < minScale ? metrics.elidedText(text, Qt::ElideMiddle, area.width() / scale) : text);
    painter.restore();
}

void drawVerticalText(QPainter& painter, const QRectF& area, const QString& text)
{
    painter.save();
    painter.translate(area.bottomLeft());
    painter.rotate(-90);
    drawFittedText(painter, QRectF({}, area.size().transposed()), text);
    painter.restore();
}

QRectF drawFittedImage(QPainter& painter, const QImage& image, const QRectF& area)
{
    QRectF target({}, QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, image);
    return target;
}

// The Liang–Barsky algorithm, applied to each segment.
std::vector<QPolygonF> clipPolyline(const QPolygonF& polyline, const QRectF& bounds)
{
    std::vector<QPolygonF> parts;
    bool isConnected = false;
    for (const auto& [from, to] : polyline | std::views::pairwise) {
        const QPointF delta = to - from;
        double enter = 0;
        double exit = 1;
        for (const auto& [speed, distance] : {std::pair(-delta.x(), from.x() - bounds.left()),
                                              {delta.x(), bounds.right() - from.x()},
                                              {-delta.y(), from.y() - bounds.top()},
                                              {delta.y(), bounds.bottom() - from.y()}}) {
            if (speed < 0)
                enter = std::max(enter, distance / speed);
            else if (speed > 0)
                exit = std::min(exit, distance / speed);
            else if (distance < 0)
                exit = -1;
        }
        if (enter <= exit) {
            if (!isConnected)
                parts.emplace_back() << from + enter * delta;
            parts.back() << from + exit * delta;
        }
        isConnected = enter <= exit && exit == 1;
    }
    return parts;
}

void drawClippedPolygon(QPainter& painter, const QPolygonF& polygon, const QRectF& bounds)
{
    painter.drawPolygon(bounds.contains(polygon.boundingRect()) ? polygon : polygon.intersected(bounds));
}

}  // namespace segscope
