#include "ui/figures/raster/display_image.h"

#include <array>
#include <cmath>

namespace segscope {
namespace {

/// Two source positions and the weight of the second.
struct Taps {
    int first = 0;
    int second = 0;
    float weight = 0;
};

/// Averages two samples when shrinking, interpolates linearly up to 3× zoom, and uses the nearest pixel beyond that.
Taps computeTaps(double begin, double end, int count, double pixelRatio)
{
    const auto clampIndex = [&](double position) {
        return std::clamp(static_cast<int>(std::floor(position)), 0, count - 1);
    };
    const double span = end - begin;
    const double center = begin + span / 2;
    if (span > 1.5)
        return {clampIndex(center - span / 4), clampIndex(center + span / 4), 0.5F};
    if (span * pixelRatio < 1 / 3.0)
        return {clampIndex(center), clampIndex(center), 0};
    return {clampIndex(center - 0.5), clampIndex(center + 0.5),
            static_cast<float>(center - 0.5 - std::floor(center - 0.5))};
}

}  // namespace

DisplayImage::DisplayImage(std::shared_ptr<const Image> getImage) : image_(std::move(getImage))
{
    if (image_->scale.bitsPerSample <= 8 && !image_->scale.floatingPoint)
        return;
    const std::span<const float> values = image_->values();
    std::vector<float> sample;
    for (size_t i = 0; i < values.size(); i += values.size() / 30011 + 1)
        sample.push_back(values[i]);
    // Clip 0.1% at each end, so that a few hot pixels do not darken the rest.
    const auto getOrderStatistic = [&](size_t rank) {
        std::nth_element(sample.begin(), sample.begin() + static_cast<ptrdiff_t>(rank), sample.end());
        return sample[rank];
    };
    const float low = getOrderStatistic(sample.size() / 1000);
    const float high = getOrderStatistic(sample.size() - 1 - sample.size() / 1000);
    if (high > low) {
        black_ = low;
        gain_ = 255 / (high - low);
    }
}

DisplayImage DisplayImage::withImage(std::shared_ptr<const Image> image) const
{
    DisplayImage other = *this;
    other.image_ = std::move(image);
    other.renderedView_ = {};
    other.rendered_ = {};
    return other;
}

QRgb DisplayImage::getColor(const float* values) const
{
    const auto getLevel = [&](int channel) {
        return std::clamp(static_cast<int>(std::lrint((values[channel] - black_) * gain_)), 0, 255);
    };
    // Two channels are shown as magenta and green, the convention in microscopy.
    const int channels = image_->channels();
    return qRgb(getLevel(0), getLevel(channels > 1 ? 1 : 0), getLevel(channels > 2 ? 2 : 0));
}

QImage DisplayImage::render(const View& view) const
{
    if (view == renderedView_)
        return rendered_;
    const Image& image = *image_;
    std::vector<Taps> columns(view.frame.width());
    for (int x = 0; x < view.frame.width(); ++x)
        columns[x] = computeTaps(view.mapToColumn(x, image.width()), view.mapToColumn(x + 1, image.width()),
                                 image.width(), view.pixelRatio);

    QImage frame(view.frame, QImage::Format_RGB32);
    const int stride = image.channels();
    for (int y = 0; y < frame.height(); ++y) {
        const Taps rows = computeTaps(view.mapToRow(y, image.height()), view.mapToRow(y + 1, image.height()),
                                      image.height(), view.pixelRatio);
        const float* upper = image.row(rows.first);
        const float* lower = image.row(rows.second);
        auto* target = reinterpret_cast<QRgb*>(frame.scanLine(y));
        for (const Taps& taps : columns) {
            // Four channels vectorise well. Rasters are padded, and the extra values are never displayed.
            std::array<float, 4> values{};
            for (int channel = 0; channel < 4; ++channel) {
                const auto interpolateRow = [&](const float* row) {
                    const float left = row[taps.first * stride + channel];
                    return left + taps.weight * (row[taps.second * stride + channel] - left);
                };
                values[channel] = interpolateRow(upper) + rows.weight * (interpolateRow(lower) - interpolateRow(upper));
            }
            *target++ = getColor(values.data());
        }
    }
    renderedView_ = view;
    return rendered_ = frame;
}

}  // namespace segscope
