#pragma once

#include "core/image/raster.h"

#include <QRectF>

#include <algorithm>

namespace segscope {

/// The part of an image that fills a frame. Layers sample their rasters through it, so the drawing time is proportional
/// to the frame's area, and rasters may have any resolution.
struct View {
    QSize frame;         ///< In device pixels
    QRectF visibleRect;  ///< As fractions of the image's width and height
    double pixelRatio = 1;

    /// Maps frame column `x` to a raster of this `width`.
    double mapToColumn(double x, int width) const
    {
        return (visibleRect.left() + x * visibleRect.width() / frame.width()) * width;
    }
    double mapToRow(double y, int height) const
    {
        return (visibleRect.top() + y * visibleRect.height() / frame.height()) * height;
    }

    /// Returns the raster column under each frame column.
    std::vector<int> getNearestColumns(int width) const
    {
        std::vector<int> nearest(frame.width());
        for (int x = 0; x < frame.width(); ++x)
            nearest[x] = std::clamp(static_cast<int>(mapToColumn(x + 0.5, width)), 0, width - 1);
        return nearest;
    }
    int getNearestRow(int y, int height) const
    {
        return std::clamp(static_cast<int>(mapToRow(y + 0.5, height)), 0, height - 1);
    }

    bool operator==(const View&) const = default;
};

}  // namespace segscope
