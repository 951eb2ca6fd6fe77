#pragma once

#include "core/reports/text_table.h"

#include <QPainter>
#include <QPalette>

namespace segscope {

QSize measureTable(const TextTable& table, const QFont& font);
/// Paints `table` at the top of `area`, and shrinks it to fit. Unless it is aligned left, it is centered and may grow
/// by 30%.
void paintTable(QPainter& painter, const QRectF& area, const TextTable& table, const QPalette& palette,
                Qt::Alignment alignment = Qt::AlignHCenter);

}  // namespace segscope
