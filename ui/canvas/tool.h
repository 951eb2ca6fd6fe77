#pragma once

#include <QPointF>

class QPainter;

namespace segscope {

/// Handles the left mouse button on a canvas. Positions are in image pixels and may lie outside the image.
class Tool {
public:
    virtual ~Tool() = default;
    virtual void onPress(QPointF position) = 0;
    virtual void onDrag(QPointF position) = 0;
    virtual void onRelease() {}
    /// The painter is in image coordinates, with its pen already set.
    virtual void paintCursor(QPainter&, QPointF) const {}
};

}  // namespace segscope
