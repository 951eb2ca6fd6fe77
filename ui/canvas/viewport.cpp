#include "ui/canvas/viewport.h"

#include <cmath>

namespace segscope {

void Viewport::setImage(std::shared_ptr<const Image> image)
{
    if (image == (photo_ ? photo_->getImage() : nullptr))
        return;
    const Size oldSize = getImageSize();
    photo_ = image ? std::make_unique<DisplayImage>(std::move(image)) : nullptr;
    setCursor(std::nullopt);
    if (getImageSize() == oldSize)
        Q_EMIT changed();
    else
        fitImage();
}

void Viewport::zoomBy(double factor, QPointF anchor)
{
    constexpr double minVisiblePixels = 8;
    const double maxZoom = std::max(getImageSize().width, getImageSize().height) / minVisiblePixels;
    const double zoom = std::clamp(zoom_ * factor, 1.0, std::max(1.0, maxZoom));
    const QPointF center = anchor + (center_ - anchor) * zoom_ / zoom;
    zoom_ = zoom;
    panBy(center - center_);
}

void Viewport::panBy(QPointF imagePixels)
{
    // Keep the image inside the pane; at zoom 1 it is centred.
    const auto clampCenter = [&](double position, int extent) {
        const double margin = extent / (2 * zoom_);
        return std::clamp(position, margin, extent - margin);
    };
    center_ += imagePixels;
    center_ = {clampCenter(center_.x(), getImageSize().width), clampCenter(center_.y(), getImageSize().height)};
    Q_EMIT changed();
}

void Viewport::fitImage()
{
    zoom_ = 1;
    panBy({});
}

void Viewport::setCursor(std::optional<QPointF> position)
{
    if (position && !getImageSize().contains(toPixel(*position).x(), toPixel(*position).y()))
        position.reset();
    if (position == cursor_)
        return;
    cursor_ = position;
    Q_EMIT cursorMoved();
}

void Viewport::setOverlay(const OverlayStyle& overlay)
{
    overlay_ = overlay;
    Q_EMIT changed();
}

QPoint toPixel(QPointF position)
{
    return {static_cast<int>(std::floor(position.x())), static_cast<int>(std::floor(position.y()))};
}

}  // namespace segscope
