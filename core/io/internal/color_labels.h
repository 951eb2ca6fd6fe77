#pragma once

#include "core/image/raster.h"

#include <optional>

// A fixed mapping between colours and labels, independent of the other colours in a file.
namespace segscope::io {

inline constexpr uint32_t vocVoidColor = 0xe0e0c0;

/// Maps VOC colours to VOC ids, VOC's void to `noLabel` and white to 255. Any other colour maps to R + 256 G + 256² B,
/// as in COCO panoptic files, plus 2²⁴ if that is below 256.
Label convertColorToLabel(uint32_t color);
/// The inverse of `convertColorToLabel`, where it exists.
std::optional<uint32_t> convertLabelToColor(Label label);

}  // namespace segscope::io
