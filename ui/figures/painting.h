#pragma once

#include "core/base/text.h"

#include <QPainter>

// Primitives that the figure painters share. All of them use the painter's current font, pen and brush.
namespace segscope {

/// Replaces control characters, which XML forbids, by spaces.
QString toFigureText(const std::string& text);
inline QString toFigureText(const Text& text)
{
    return toFigureText(text.str());
}

/// Returns `font` scaled by `factor`, whether its size is in points or in pixels.
QFont scaleFont(QFont font, double factor, bool bold = false);

/// Draws one line of text. If it is wider than `area`, it shrinks to at least `minScale`, and is then elided.
void drawFittedText(QPainter& painter, const QRectF& area, const QString& text,
                    Qt::Alignment alignment = Qt::AlignCenter, double minScale = 0.7);
/// Like drawFittedText, centered and rotated to read upwards.
void drawVerticalText(QPainter& painter, const QRectF& area, const QString& text);

/// Draws `image` as large as fits in the center of `area`, and returns its rectangle.
QRectF drawFittedImage(QPainter& painter, const QImage& image, const QRectF& area);

/// Returns the parts of `polyline` inside `bounds`. QSvgGenerator ignores clip regions, so figures clip their geometry.
std::vector<QPolygonF> clipPolyline(const QPolygonF& polyline, const QRectF& bounds);
void drawClippedPolygon(QPainter& painter, const QPolygonF& polygon, const QRectF& bounds);

}  // namespace segscope
