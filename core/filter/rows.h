#pragma once

#include "core/base/numbers.h"
#include "core/image/raster.h"

#include <algorithm>
#include <bit>
#include <vector>

// Filters stream over rows, so that slicing, the per-pixel update and the next splat share one pass through memory.
namespace segscope {

/// SIMD kernels take channels in groups of this many.
inline constexpr int channelGroup = 8;

/// Returns the floats per pixel in a padded row: 1 for one channel, and otherwise a multiple of `channelGroup`.
constexpr int getPaddedStride(int channels)
{
    return channels == 1 ? 1 : roundUp(channels, channelGroup);
}

/// Returns a zeroed row with four channel groups of padding after its last pixel.
inline Buffer<float> makeRow(int width, int stride)
{
    return Buffer<float>(static_cast<size_t>(width) * stride + 4 * channelGroup, 0.F);
}

/// Row `y` of a caller's raster, for kernels whose last vector load overruns the row by up to `maxOverrun` floats. A
/// row that ends closer than that to the end of the raster is copied, so no load leaves the caller's memory.
class LoadableRow {
public:
    static constexpr int maxOverrun = 2 * channelGroup;

    LoadableRow(const Raster<float>& raster, int y) : row_(raster.row(y))
    {
        if (raster.row(raster.height()) - raster.row(y + 1) >= maxOverrun)
            return;
        copy_ = makeRow(raster.width(), raster.channels());
        std::copy(row_, raster.row(y + 1), copy_.data());
    }

    const float* data() const { return copy_.empty() ? row_ : copy_.data(); }

private:
    const float* row_;
    Buffer<float> copy_;
};

/// Copies row `y` of a raster into a padded row, and back.
inline void padRow(const Raster<float>& raster, int y, float* row)
{
    for (int x = 0; x < raster.width(); ++x, row += getPaddedStride(raster.channels()))
        std::copy_n(&raster.at(x, y), raster.channels(), row);
}

inline void unpadRow(const float* row, Raster<float>& raster, int y)
{
    for (int x = 0; x < raster.width(); ++x, row += getPaddedStride(raster.channels()))
        std::copy_n(row, raster.channels(), &raster.at(x, y));
}

/// The rows that one parallel task processes.
struct Band {
    int index = 0;
    int firstRow = 0;
    int endRow = 0;
};

/// Depends on the size alone, so that sums are taken in the same order on any number of threads.
inline std::vector<Band> splitIntoBands(Size size)
{
    constexpr size_t pixelsPerBand = 18'000;
    constexpr size_t maxBandCount = 32;
    const int count =
        std::min(size.height,
                 static_cast<int>(std::clamp<size_t>(std::bit_floor(size.area() / pixelsPerBand), 1, maxBandCount)));
    std::vector<Band> bands(count);
    for (int index = 0; index < count; ++index)
        bands[index] = {index, index * size.height / count, (index + 1) * size.height / count};
    return bands;
}

}  // namespace segscope
