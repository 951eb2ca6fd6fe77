#pragma once

#include "core/metrics/boundary.h"

// Colors are 0xRRGGBB.
namespace segscope {

inline constexpr int seriesColorCount = 7;

/// Returns a color-blind-safe color that is legible on light and dark backgrounds. Repeats after seriesColorCount.
uint32_t getSeriesColor(size_t index);
uint32_t getBoundaryColor(BoundaryPixel kind);

}  // namespace segscope
