#include "core/metrics/internal/bit_image.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace segscope {
namespace {

/// A bit-sliced population count of four inputs.
struct BitCount {
    BitCount(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
        : any(a | b | c | d), several((a & b) | (c & d) | ((a | b) & (c | d))), all(a & b & c & d)
    {
    }

    uint64_t any;
    uint64_t several;
    uint64_t all;
};

}  // namespace

// A row's right margin is also the next row's left margin. There is one extra row at each end.
BitImage::BitImage(const Mask& mask, int margin)
    : size_(mask.size()), wordsPerRow_(divideRoundingUp(mask.width() + margin, wordBits)),
      origin_((margin + 1) * getStride()), words_((mask.height() + 2 * (margin + 1)) * wordsPerRow_ + 1)
{
    static_assert(std::endian::native == std::endian::little);
    constexpr uint64_t gatherLowBits = 0x0102040810204080;
    for (int y = 0; y < mask.height(); ++y) {
        auto* bytes = reinterpret_cast<uint8_t*>(&words_[getPosition(0, y) / wordBits]);
        int x = 0;
        for (uint64_t eightPixels = 0; x + 8 <= mask.width(); x += 8) {
            std::memcpy(&eightPixels, mask.row(y) + x, sizeof eightPixels);
            bytes[x / 8] = static_cast<uint8_t>(eightPixels * gatherLowBits >> 56);
        }
        for (; x < mask.width(); ++x)
            if (mask.at(x, y) != 0)
                set(getPosition(x, y));
    }
}

int64_t BitImage::countSetBits() const
{
    int64_t total = 0;
    for (const uint64_t word : words_)
        total += std::popcount(word);
    return total;
}

uint64_t BitImage::findRemovable(int64_t word, bool isRotated) const
{
    const auto shiftFromEast = [&](int64_t position) { return words_[position] >> 1 | words_[position + 1] << 63; };
    const auto shiftFromWest = [&](int64_t position) { return words_[position] << 1 | words_[position - 1] >> 63; };
    const int64_t above = word - wordsPerRow_;
    const int64_t below = word + wordsPerRow_;
    // Anticlockwise from the east.
    const auto [x1, x2, x3, x4, x5, x6, x7, x8] =
        std::array{shiftFromEast(word), shiftFromEast(above), words_[above], shiftFromWest(above),
                   shiftFromWest(word), shiftFromWest(below), words_[below], shiftFromEast(below)};
    const BitCount crossings(~x1 & (x2 | x3), ~x3 & (x4 | x5), ~x5 & (x6 | x7), ~x7 & (x8 | x1));
    const BitCount odd(x1 | x2, x3 | x4, x5 | x6, x7 | x8);
    const BitCount even(x2 | x3, x4 | x5, x6 | x7, x8 | x1);
    const uint64_t keepsConnection = crossings.any & ~crossings.several;
    const uint64_t hasTwoOrThreeNeighbors = odd.several & even.several & ~(odd.all & even.all);
    const uint64_t matchesPassDirection = isRotated ? ~((x6 | x7 | ~x4) & x5) : ~((x2 | x3 | ~x8) & x1);
    return words_[word] & keepsConnection & hasTwoOrThreeNeighbors & matchesPassDirection;
}

void BitImage::thin()
{
    // Both subiterations revisit a word only after a change near it, so a pass costs time proportional to the outline.
    std::vector<uint8_t> pendingPassCounts(words_.size());
    std::vector<int64_t> pendingWords;
    const auto schedule = [&](int64_t word) {
        if (words_[word] == 0)
            return;
        if (pendingPassCounts[word] == 0)
            pendingWords.push_back(word);
        pendingPassCounts[word] = 2;
    };
    for (size_t word = 0; word < words_.size(); ++word)
        schedule(static_cast<int64_t>(word));

    std::vector<std::pair<int64_t, uint64_t>> removals;
    for (bool isRotated = false; !pendingWords.empty(); isRotated = !isRotated) {
        removals.clear();
        for (const int64_t word : pendingWords) {
            if (const uint64_t bits = findRemovable(word, isRotated); bits != 0)
                removals.emplace_back(word, bits);
            --pendingPassCounts[word];
        }
        std::erase_if(pendingWords, [&](int64_t word) { return pendingPassCounts[word] == 0; });
        for (const auto& [word, bits] : removals) {
            words_[word] &= ~bits;
            for (const int64_t row : {word - wordsPerRow_, word, word + wordsPerRow_}) {
                schedule(row);
                if ((bits & 1) != 0)
                    schedule(row - 1);
                if (bits >> 63 != 0)
                    schedule(row + 1);
            }
        }
    }
}

}  // namespace segscope
