#pragma once

#include "core/io/write.h"
#include "tests/support/rasters.h"

namespace segscope::test {

/// Writes left.png, right.png and disparity.png (4 × pixels): a noisy red square at disparity 12 before a noisy blue
/// wall at disparity 4.
inline void writeStereoPair(const std::filesystem::path& directory, Size size = {120, 90})
{
    constexpr int near = 12;
    constexpr int far = 4;
    Random random(1);
    const Raster<float> texture = makeRandomRaster({size.width + near, size.height}, 2, 0, 100, random);
    const auto isSquare = [](int x, int y) { return x >= 50 && x < 90 && y >= 25 && y < 65; };
    const auto paint = [&](uint8_t* color, int x, int y, bool onSquare) {
        const auto level = static_cast<uint8_t>(texture.at(x, y, onSquare ? 1 : 0));
        std::ranges::copy(std::array{level + (onSquare ? 150 : 0), level + 0, level + (onSquare ? 0 : 150)}, color);
    };
    Raster<uint8_t> left(size, 3);
    Raster<uint8_t> right(size, 3);
    Raster<uint8_t> disparity(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            paint(&left.at(x, y), x, y, isSquare(x, y));
            paint(&right.at(x, y), x + (isSquare(x + near, y) ? near : far), y, isSquare(x + near, y));
            disparity.at(x, y) = 4 * (isSquare(x, y) ? near : far);
        }
    }
    writeBytePng(directory / "left.png", left);
    writeBytePng(directory / "right.png", right);
    writeBytePng(directory / "disparity.png", disparity);
}

}  // namespace segscope::test
