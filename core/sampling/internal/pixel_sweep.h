#pragma once

#include "core/base/numbers.h"
#include "core/sampling/model.h"

namespace segscope {

/// Stores each row as its even pixels and then its odd ones. No two pixels of such a half are neighbours, so a whole
/// half can be drawn at once. A border of zeros surrounds the image.
class SplitRows {
public:
    static constexpr int maxLaneCount = 16;

    explicit SplitRows(Size size) : size_(size), halfStride_(roundUp(divideRoundingUp(size.width, 2) + 1, maxLaneCount))
    {
    }

    Size size() const { return size_; }
    size_t valueCount() const { return getRowOffset(size_.height + 1, 0) + maxLaneCount; }
    /// The position of pixel (parity, y), for −1 ≤ y ≤ height.
    size_t getRowOffset(int y, int parity) const
    {
        return maxLaneCount + (2 * static_cast<size_t>(y + 1) + parity) * halfStride_;
    }
    /// The position of the neighbour at (dx, dy) of a pixel with this parity, relative to the pixel's own.
    ptrdiff_t getNeighborOffset(int parity, int dx, int dy) const
    {
        return (2 * dy + ((parity + dx) & 1) - parity) * static_cast<ptrdiff_t>(halfStride_) + ((parity + dx) >> 1);
    }

    template <class T>
    void split(const Raster<T>& raster, int channel, Buffer<T>& result) const
    {
        result.resize(valueCount(), 0);
        forEachHalf([&](size_t position, int parity, int y, int count) {
            const T* source = &raster.at(parity, y, channel);
            for (int i = 0; i < count; ++i)
                result[position + i] = source[static_cast<size_t>(2 * i) * raster.channels()];
        });
    }

    void join(const Buffer<uint8_t>& values, SampleMap& labels) const;

private:
    void forEachHalf(auto visit) const
    {
        for (int y = 0; y < size_.height; ++y)
            for (int parity = 0; parity < std::min(2, size_.width); ++parity)
                visit(getRowOffset(y, parity), parity, y, (size_.width + 1 - parity) / 2);
    }

    Size size_;
    size_t halfStride_;
};

/// Planes in the order of SplitRows.
using SplitPlanes = std::vector<Buffer<float>>;

struct PixelSweep {
    const SplitRows& layout;
    const SplitPlanes& pairCosts;  ///< By direction
    const SplitPlanes& costs;      ///< By label
};

/// Draws every pixel once, given its neighbours. Returns how many changed.
size_t sweepPixels(const PixelSweep& sweep, Buffer<uint8_t>& labels, Random& random);

}  // namespace segscope
