#pragma once

#include "core/reports/figure.h"

#include <QPainter>
#include <QPalette>

namespace segscope {

struct LineupEntry {
    QImage image;
    QString caption;
    bool dimmed = false;
};

QImage renderLineupImage(const LineupFigure& lineup, const LineupFigure::Entry& entry);

/// Returns the cell of each entry, in the grid that makes the images largest.
std::vector<QRectF> layOutLineup(std::span<const LineupEntry> entries, const QRectF& area, const QFont& font);
/// Paints the image with its caption and, if given, `rank` in its corner. Returns the rectangle of the image.
QRectF paintLineupEntry(QPainter& painter, QRectF cell, const LineupEntry& entry, std::optional<int> rank,
                        const QPalette& palette);
void paintLineup(QPainter& painter, const QRectF& area, const LineupFigure& lineup, const QPalette& palette);

}  // namespace segscope
