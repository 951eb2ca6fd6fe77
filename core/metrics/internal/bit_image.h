#pragma once

#include "core/image/raster.h"

#include <bit>
#include <vector>

namespace segscope {

/// A bit-packed mask with a zero margin. A Position is a bit offset, and vertical neighbours are `getStride()` apart.
class BitImage {
public:
    static constexpr int wordBits = 64;
    using Position = int64_t;

    BitImage(const Mask& mask, int margin);

    Position getStride() const { return wordsPerRow_ * wordBits; }
    Position getPosition(int x, int y) const { return origin_ + y * getStride() + x; }
    /// Returns the Raster index of the pixel at `position`.
    size_t getPixelIndex(Position position) const
    {
        return (position - origin_) / getStride() * size_.width + (position - origin_) % getStride();
    }

    bool test(Position position) const { return (words_[position >> 6] >> (position & 63) & 1) != 0; }
    void set(Position position) { words_[position >> 6] |= uint64_t{1} << (position & 63); }
    void clear(Position position) { words_[position >> 6] &= ~(uint64_t{1} << (position & 63)); }
    /// Returns the 64 pixels that start at `position`, the first in the lowest bit.
    uint64_t getBits(Position position) const
    {
        return words_[position >> 6] >> (position & 63) | words_[(position >> 6) + 1] << 1 << (63 - (position & 63));
    }

    void forEachSet(auto visit) const
    {
        for (size_t word = 0; word < words_.size(); ++word)
            for (uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
                visit(static_cast<Position>(word) * wordBits + std::countr_zero(bits));
    }
    int64_t countSetBits() const;
    size_t getPositionCount() const { return words_.size() * wordBits; }

    /// Guo–Hall thinning to convergence, as MATLAB's bwmorph(…, 'thin', Inf). Requires a margin.
    void thin();

private:
    /// Returns the bits of `word` that one subiteration removes; the second subiteration is the first rotated by 180°.
    uint64_t findRemovable(int64_t word, bool isRotated) const;

    Size size_;
    int64_t wordsPerRow_;
    Position origin_;
    std::vector<uint64_t> words_;
};

}  // namespace segscope
