#pragma once

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace segscope {

/// Returns the outlines of a formula with a font size of 1 and its baseline at y = 0. Supports the subset of TeX that
/// the product's formulas use, and throws an Error for any other command.
QPainterPath typesetFormula(const QString& tex);

/// Returns the size at which `outlines` are slightly larger than text in `font`.
QSizeF measureFormula(const QPainterPath& outlines, const QFont& font);
/// Paints `outlines` at the size that measureFormula gives, or smaller if `area` is too narrow.
void paintFormula(QPainter& painter, const QRectF& area, const QPainterPath& outlines, const QPalette& palette,
                  Qt::Alignment alignment = Qt::AlignHCenter);

}  // namespace segscope
