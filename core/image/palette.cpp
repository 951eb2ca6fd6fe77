#include "core/image/palette.h"

#include <array>

namespace segscope {

uint32_t getLabelColor(Label label)
{
    // Okabe and Ito's colour-blind-safe set, then colours from Paul Tol's schemes.
    static constexpr std::array<uint32_t, 21> colors = {
        0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0x56b4e9, 0xd55e00, 0x332288, 0x999933, 0x882255, 0x44bb99,
        0xffaabb, 0x117733, 0xaa4499, 0xddcc77, 0x99ddff, 0xcc3311, 0x8877dd, 0xbbcc33, 0x664422, 0xee8866};
    if (label == noLabel)
        return 0x808080;
    // Each later cycle through the palette flips different low bits of each component.
    const uint32_t cycle = label / colors.size();
    return colors[label % colors.size()] ^ (cycle * 0x3b1d27 & 0x7f3f7f);
}

}  // namespace segscope
