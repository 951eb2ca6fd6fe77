#pragma once

#include "ui/figures/raster/color_scale.h"

#include <QString>

#include <optional>
#include <vector>

namespace segscope {

/// A pane's named colours, its colour scale, or both.
struct Legend {
    struct Entry {
        QRgb color = 0;
        QString name;
    };

    std::vector<Entry> entries;
    std::optional<ColorScale> scale;
    QString caption;  ///< Before the scale

    /// Paints one line on a dark background at the bottom left of `area`. Entries that do not fit are shown as a count.
    void paint(QPainter& painter, const QRectF& area) const;
};

}  // namespace segscope
