#pragma once

#include "core/image/image.h"
#include "ui/figures/raster/view.h"

#include <QImage>

#include <memory>

namespace segscope {

/// An image prepared for display. Data deeper than 8 bits is contrast-stretched, which never affects results.
class DisplayImage {
public:
    explicit DisplayImage(std::shared_ptr<const Image> getImage);

    /// Applies the same contrast stretch to `image`, so that the two are comparable.
    DisplayImage withImage(std::shared_ptr<const Image> image) const;
    const std::shared_ptr<const Image>& getImage() const { return image_; }
    /// Returns the displayed colour of a pixel with these channel values.
    QRgb getColor(const float* values) const;
    /// Caches the last frame, since linked panes all request the same one.
    QImage render(const View& view) const;

private:
    std::shared_ptr<const Image> image_;
    float black_ = 0;
    float gain_ = 1;
    mutable View renderedView_;
    mutable QImage rendered_;
};

}  // namespace segscope
