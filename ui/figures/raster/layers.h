#pragma once

#include "ui/figures/raster/color_scale.h"
#include "ui/figures/raster/display_image.h"

#include <functional>
#include <optional>

namespace segscope {

enum class LabelMode { Fill, Outline, MeanColor };

/// The user's overlay settings, which all panes share.
struct OverlayStyle {
    bool visible = true;
    double opacity = 0.55;
    LabelMode labelMode = LabelMode::Fill;
};

/// An overlay on the image. Layers are immutable, so worker threads may create them.
class Layer {
public:
    virtual ~Layer() = default;
    virtual void draw(QImage& frame, const View& view, const DisplayImage& displayImage,
                      const OverlayStyle& mode) const = 0;
};
using Layers = std::vector<std::shared_ptr<const Layer>>;

using LabelColors = std::function<QRgb(Label)>;

struct LabelStyle {
    LabelColors colors;             ///< Defaults to the label palette. Alpha 0 is not drawn
    std::optional<LabelMode> mode;  ///< This and `opacity` default to the OverlayStyle
    std::optional<double> opacity;
    std::optional<QRgb> outline;  ///< One colour for every outline, instead of each label's
};

/// Draws filled and outlined regions, and skips unlabelled pixels. Null `labels` give a null layer, which is skipped.
std::shared_ptr<const Layer> makeLabelLayer(std::shared_ptr<const LabelMap> labels, LabelStyle style = {});

struct HeatStyle {
    ColorScale scale;
    int channel = 0;
    bool glow = false;  ///< Dims the image and makes low values transparent
};

std::shared_ptr<const Layer> makeHeatLayer(std::shared_ptr<const Raster<float>> values, HeatStyle style = {});

/// The painter's unit is one image pixel; use cosmetic pens.
std::shared_ptr<const Layer> makeDrawingLayer(std::function<void(QPainter&)> draw);

QImage renderFrame(const DisplayImage& displayImage, const Layers& layers, const View& view, const OverlayStyle& style);
/// Fits the whole image inside `bounds`, in logical pixels. Thread-safe.
QImage renderThumbnail(std::shared_ptr<const Image> image, const Layers& layers, QSize bounds, double pixelRatio = 1,
                       const OverlayStyle& style = {.opacity = 0.75});

}  // namespace segscope
