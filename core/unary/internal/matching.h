#pragma once

#include "core/image/raster.h"

#include <array>

namespace segscope {

/// The matching features of one row. The right view's row is reversed, so that ascending disparities are contiguous.
struct MatchFeatures {
    Buffer<uint32_t> census;  ///< A bit for each pixel of a 5×5 window that is darker than its centre
    Buffer<float> gradient;
    std::array<Buffer<float>, 3> colors;
};

/// Fills `stride` costs for each pixel. `reversedRight` must have `width + stride` entries.
void matchRow(const MatchFeatures& left, const MatchFeatures& reversedRight, int width, int stride, float* costs);

}  // namespace segscope
