#include "core/filter/internal/window_means.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/base/parallel.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/filter/internal/window_means.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/exponential-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

/// Adds one weighted neighbour of each pixel in a row to `sums`. In all four arrays, channels are `pitch` floats apart.
void addNeighbors(const float* centerGuide, const float* neighborGuide, int guideChannels, const float* values,
                  int channels, int width, size_t pitch, float spatialTerm, float* sums)
{
    const auto add = [&](auto guideCount, auto valueCount) HWY_ATTR {
        for (int x = 0; x < width; x += static_cast<int>(hn::Lanes(wide))) {
            auto exponent = hn::Set(wide, -spatialTerm);
            for (int channel = 0; channel < guideCount; ++channel) {
                const size_t i = channel * pitch + x;
                const auto difference = hn::LoadU(wide, centerGuide + i) - hn::LoadU(wide, neighborGuide + i);
                exponent = hn::NegMulAdd(difference, difference, exponent);
            }
            const auto weight = approximateExp(exponent);
            for (int channel = 0; channel < valueCount; ++channel) {
                const size_t i = channel * pitch + x;
                hn::StoreU(hn::MulAdd(weight, hn::LoadU(wide, values + i), hn::LoadU(wide, sums + i)), wide, sums + i);
            }
        }
    };
    // A colour image plus the channel that accumulates the weights.
    if (guideChannels == 3 && channels == 4)
        add(std::integral_constant<int, 3>(), std::integral_constant<int, 4>());
    else
        add(guideChannels, channels);
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {
namespace {

HWY_EXPORT(addNeighbors);

constexpr int margin = 16;

/// Each row holds its channels one after another, between margins of zeros. Further channels are ones.
Raster<float> toPlanes(const Raster<float>& image, float scale, int channels, int pitch)
{
    requireMemory(static_cast<double>(pitch) * channels * image.height() * sizeof(float),
                  Text::tr("Smoothing %1 pixels with %2 labels").arg(image.size().str(), image.channels()));
    Raster<float> planes({pitch * channels, image.height()}, 1, 0);
    parallelFor(image.height(), [&](int y) {
        for (int channel = 0; channel < channels; ++channel)
            for (int x = 0; x < image.width(); ++x)
                planes.at(channel * pitch + margin + x, y) =
                    channel < image.channels() ? scale * image.at(x, y, channel) : 1;
    });
    return planes;
}

}  // namespace

Raster<float> computeWindowMeans(const Raster<float>& values, const Raster<float>& guide, float spatialSigma,
                                 float guideSigma, const RunContext& context)
{
    const int radius = std::min(margin, static_cast<int>(std::ceil(3 * spatialSigma)));
    const int channels = values.channels();
    // A multiple of the vector length, so that each channel is aligned.
    const int pitch = roundUp(values.width(), margin) + 2 * margin;
    const Raster<float> guides = toPlanes(guide, std::sqrt(0.5F) / guideSigma, guide.channels(), pitch);
    const Raster<float> planes = toPlanes(values, 1, channels + 1, pitch);

    Raster<float> means(values.size(), channels);
    parallelFor(values.height(), [&](int y) {
        context.throwIfCancelled();
        Raster<float> sums({pitch, channels + 1}, 1, 0);
        for (int row = std::max(0, y - radius); row < std::min(values.height(), y + radius + 1); ++row) {
            for (int dx = -radius; dx <= radius; ++dx) {
                if (const int squared = dx * dx + (row - y) * (row - y); squared <= radius * radius)
                    HWY_DYNAMIC_DISPATCH(addNeighbors)(
                        &guides.at(margin, y), &guides.at(margin + dx, row), guide.channels(),
                        &planes.at(margin + dx, row), channels + 1, values.width(), pitch,
                        static_cast<float>(squared) / (2 * spatialSigma * spatialSigma), sums.data());
            }
        }
        for (int x = 0; x < values.width(); ++x)
            for (int channel = 0; channel < channels; ++channel)
                means.at(x, y, channel) = sums.at(x, channel) / sums.at(x, channels);
    });
    return means;
}

}  // namespace segscope
#endif
