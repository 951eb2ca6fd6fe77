#include "core/reports/colors.h"

#include <array>

namespace segscope {

uint32_t getSeriesColor(size_t index)
{
    // Okabe and Ito's set with a lighter blue, and Paul Tol's olive in place of yellow.
    constexpr std::array<uint32_t, seriesColorCount> colors{0x2b86c5, 0xe69f00, 0x009e73, 0xcc79a7,
                                                            0xd55e00, 0x56b4e9, 0x999933};
    return colors[index % colors.size()];
}

uint32_t getBoundaryColor(BoundaryPixel kind)
{
    constexpr std::array<uint32_t, 4> colors{0x000000, 0x56b4e9, 0xff7a1a, 0xffffff};
    return colors.at(static_cast<size_t>(kind));
}

}  // namespace segscope
