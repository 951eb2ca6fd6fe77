#pragma once

#include "ui/figures/raster/layers.h"

#include <QObject>

namespace segscope {

/// The state shared by linked panes: image, zoom, pan, cursor and overlay style.
class Viewport : public QObject {
    Q_OBJECT

public:
    /// Retains zoom and pan if the image size is unchanged.
    void setImage(std::shared_ptr<const Image> image);
    /// Null without an image.
    const DisplayImage* getPhoto() const { return photo_.get(); }
    Size getImageSize() const { return photo_ ? photo_->getImage()->size() : Size{}; }

    /// Returns 1 when the image exactly fits the pane.
    double getZoom() const { return zoom_; }
    /// Returns the image position at the centre of each pane.
    QPointF getCenter() const { return center_; }
    /// Keeps the image position `anchor` where it is on screen.
    void zoomBy(double factor, QPointF anchor);
    void panBy(QPointF imagePixels);
    void fitImage();

    /// Returns the image position under the mouse, if any.
    std::optional<QPointF> getCursor() const { return cursor_; }
    void setCursor(std::optional<QPointF> position);

    const OverlayStyle& getOverlay() const { return overlay_; }
    void setOverlay(const OverlayStyle& overlay);

Q_SIGNALS:
    void changed();
    void cursorMoved();

private:
    std::unique_ptr<DisplayImage> photo_;
    double zoom_ = 1;
    QPointF center_;
    std::optional<QPointF> cursor_;
    OverlayStyle overlay_;
};

/// Returns the pixel that contains `position`.
QPoint toPixel(QPointF position);

}  // namespace segscope
