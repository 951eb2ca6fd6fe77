#pragma once

#include "core/reports/figure.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace segscope {

/// Returns the aspect ratio of the content as a size, or an empty size if the content can take any shape.
QSizeF getAspectRatio(const Subfigure& subfigure);
int getTitleHeight(const QFont& font);
/// Paints a subfigure's title at the top of `area`.
void paintTitle(QPainter& painter, const QRectF& area, const QString& title, const QPalette& palette);

void paintSubfigure(QPainter& painter, const QRectF& area, const Subfigure& subfigure, const QPalette& palette,
                    const QLocale& locale);
void paintPage(QPainter& painter, QRectF area, const FigurePage& page, const QPalette& palette, const QLocale& locale);

}  // namespace segscope
