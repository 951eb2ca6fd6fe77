#include "core/io/internal/color_labels.h"

namespace segscope::io {
namespace {

constexpr uint32_t white = 0xffffff;

/// VOC distributes the bits of an id round-robin over red, green and blue, from their most significant bits down.
constexpr int getVocBitPosition(int bit)
{
    return 23 - 8 * (bit % 3) - bit / 3;
}

uint32_t swapRedAndBlue(uint32_t color)
{
    return (color & 0xff) << 16 | (color & 0xff00) | (color >> 16 & 0xff);
}

}  // namespace

Label convertColorToLabel(uint32_t color)
{
    if (color == vocVoidColor)
        return noLabel;
    if (color == white)
        return 255;
    if ((color & ~vocVoidColor) == 0) {
        Label id = 0;
        for (int bit = 0; bit < 8; ++bit)
            id |= static_cast<Label>(color >> getVocBitPosition(bit) & 1) << bit;
        return id;
    }
    const auto id = static_cast<Label>(swapRedAndBlue(color));
    return id < 256 ? id + (1 << 24) : id;
}

std::optional<uint32_t> convertLabelToColor(Label label)
{
    uint32_t color = label == 255 ? white : label > 255 ? swapRedAndBlue(label) : 0;
    for (int bit = 0; label < 255 && bit < 8; ++bit)
        color |= static_cast<uint32_t>(label >> bit & 1) << getVocBitPosition(bit);
    return convertColorToLabel(color) == label ? std::optional(color) : std::nullopt;
}

}  // namespace segscope::io
