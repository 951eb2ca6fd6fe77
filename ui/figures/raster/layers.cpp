#include "ui/figures/raster/layers.h"

#include "core/image/palette.h"
#include "ui/figures/raster/blend.h"

#include <QPainter>

#include <cmath>
#include <unordered_map>

namespace segscope {
namespace {

/// Uses at most 256×256 of the pixels, which is enough for display.
LabelColors computeMeanColors(const LabelMap& labels, const DisplayImage& displayImage)
{
    const Image& image = *displayImage.getImage();
    const View fullView{QSize(std::min(labels.width(), 256), std::min(labels.height(), 256)), {0, 0, 1, 1}};
    const std::vector<int> labelColumns = fullView.getNearestColumns(labels.width());
    const std::vector<int> imageColumns = fullView.getNearestColumns(image.width());
    std::unordered_map<Label, std::array<int, 4>> sums;
    for (int y = 0; y < fullView.frame.height(); ++y) {
        for (int x = 0; x < fullView.frame.width(); ++x) {
            const QRgb color =
                displayImage.getColor(&image.at(imageColumns[x], fullView.getNearestRow(y, image.height())));
            auto& sum = sums[labels.at(labelColumns[x], fullView.getNearestRow(y, labels.height()))];
            sum = {sum[0] + qRed(color), sum[1] + qGreen(color), sum[2] + qBlue(color), sum[3] + 1};
        }
    }
    return [sums = std::move(sums)](Label label) -> QRgb {
        const auto found = sums.find(label);
        if (found == sums.end())
            return 0;
        const auto [red, green, blue, count] = found->second;
        return qRgb(red / count, green / count, blue / count);
    };
}

class LabelLayer : public Layer {
public:
    LabelLayer(std::shared_ptr<const LabelMap> labels, LabelStyle style)
        : labels_(std::move(labels)), style_(std::move(style))
    {
        if (!style_.colors)
            style_.colors = [](Label label) { return 0xff000000 | getLabelColor(label); };
    }

    void draw(QImage& frame, const View& view, const DisplayImage& displayImage,
              const OverlayStyle& overlay) const override
    {
        const LabelMode mode = style_.mode.value_or(overlay.labelMode);
        const LabelColors colors =
            mode == LabelMode::MeanColor ? computeMeanColors(*labels_, displayImage) : style_.colors;
        const double opacity = style_.opacity.value_or(mode == LabelMode::Fill ? overlay.opacity : 1);
        const auto fillWeight = static_cast<uint32_t>(mode == LabelMode::Outline ? 0 : opacity * opaqueWeight);
        const auto outlineWeight =
            mode == LabelMode::Fill ? opaqueWeight : static_cast<uint32_t>(opacity * opaqueWeight);
        const int thickness = mode == LabelMode::MeanColor ? 0 : std::max(1, static_cast<int>(view.pixelRatio));

        const std::vector<int> columns = view.getNearestColumns(labels_->width());
        const int last = frame.width() - 1;
        for (int y = 0; y < frame.height(); ++y) {
            const auto getLabelRow = [&](int frameY) {
                return labels_->row(view.getNearestRow(frameY, labels_->height()));
            };
            const Label* row = getLabelRow(y);
            const Label* above = getLabelRow(y - thickness);
            const Label* below = getLabelRow(y + thickness);
            QRgb* target = getScanLine(frame, y);
            // Process runs of equal labels, to look up each colour once.
            for (int begin = 0, end = 0; begin <= last; begin = end) {
                const Label label = row[columns[begin]];
                while (end <= last && row[columns[end]] == label)
                    ++end;
                const QRgb color = label == noLabel ? 0 : colors(label);
                if (qAlpha(color) == 0)
                    continue;
                const QRgb outline = style_.outline.value_or(color);
                const int insideBegin = begin == 0 ? 0 : begin + thickness;
                const int insideEnd = end > last ? end : end - thickness;
                for (int x = begin; x < end; ++x) {
                    const bool inside =
                        x >= insideBegin && x < insideEnd && above[columns[x]] == label && below[columns[x]] == label;
                    target[x] = inside ? blendColors(target[x], color, fillWeight)
                                       : blendColors(target[x], outline, outlineWeight);
                }
            }
        }
    }

private:
    std::shared_ptr<const LabelMap> labels_;
    LabelStyle style_;
};

class HeatLayer : public Layer {
public:
    HeatLayer(std::shared_ptr<const Raster<float>> values, const HeatStyle& style)
        : values_(std::move(values)), style_(style)
    {
    }

    void draw(QImage& frame, const View& view, const DisplayImage&, const OverlayStyle& overlay) const override
    {
        const std::vector<int> columns = view.getNearestColumns(values_->width());
        // Stay nearly opaque, so that the colours match the legend.
        const auto coverWeight = static_cast<uint32_t>(std::min(1.0, overlay.opacity + 0.35) * opaqueWeight);
        for (int y = 0; y < frame.height(); ++y) {
            const float* row = values_->row(view.getNearestRow(y, values_->height())) + style_.channel;
            QRgb* target = getScanLine(frame, y);
            for (int x = 0; x < frame.width(); ++x) {
                const int level = style_.scale.getLevel(row[static_cast<size_t>(columns[x]) * values_->channels()]);
                const QRgb color = style_.scale.getColor(level);
                target[x] = style_.glow ? blendColors(blendColors(target[x], 0, opaqueWeight / 2), color,
                                                      std::min<uint32_t>(3 * level, opaqueWeight))
                                        : blendColors(target[x], color, coverWeight);
            }
        }
    }

private:
    std::shared_ptr<const Raster<float>> values_;
    HeatStyle style_;
};

class DrawingLayer : public Layer {
public:
    explicit DrawingLayer(std::function<void(QPainter&)> draw) : draw_(std::move(draw)) {}

    void draw(QImage& frame, const View& view, const DisplayImage& displayImage, const OverlayStyle&) const override
    {
        const Size size = displayImage.getImage()->size();
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(frame.width() / (view.visibleRect.width() * size.width),
                      frame.height() / (view.visibleRect.height() * size.height));
        painter.translate(-view.visibleRect.left() * size.width, -view.visibleRect.top() * size.height);
        draw_(painter);
    }

private:
    std::function<void(QPainter&)> draw_;
};

}  // namespace

std::shared_ptr<const Layer> makeLabelLayer(std::shared_ptr<const LabelMap> labels, LabelStyle style)
{
    return labels ? std::make_shared<LabelLayer>(std::move(labels), std::move(style)) : nullptr;
}

std::shared_ptr<const Layer> makeHeatLayer(std::shared_ptr<const Raster<float>> values, HeatStyle style)
{
    return values ? std::make_shared<HeatLayer>(std::move(values), style) : nullptr;
}

std::shared_ptr<const Layer> makeDrawingLayer(std::function<void(QPainter&)> draw)
{
    return std::make_shared<DrawingLayer>(std::move(draw));
}

QImage renderFrame(const DisplayImage& displayImage, const Layers& layers, const View& view, const OverlayStyle& style)
{
    QImage frame = displayImage.render(view);
    if (style.visible)
        for (const auto& layer : layers)
            if (layer)
                layer->draw(frame, view, displayImage, style);
    return frame;
}

QImage renderThumbnail(std::shared_ptr<const Image> image, const Layers& layers, QSize bounds, double pixelRatio,
                       const OverlayStyle& style)
{
    const QSize size = QSize(image->width(), image->height()).scaled(bounds * pixelRatio, Qt::KeepAspectRatio);
    QImage thumbnail =
        renderFrame(DisplayImage(std::move(image)), layers, {size.expandedTo({1, 1}), {0, 0, 1, 1}}, style);
    thumbnail.setDevicePixelRatio(pixelRatio);
    return thumbnail;
}

}  // namespace segscope
