#pragma once

#include "core/image/contrast.h"

namespace segscope {

/// A pixel's eight neighbours: those of `neighborOffsets`, then their opposites in the same order.
struct Neighbors {
    static constexpr int count = 8;

    std::array<ptrdiff_t, count> pixels;
    std::array<float, count> weights;
};

/// `pixel` must not be on the image border.
inline Neighbors getInteriorNeighbors(const EdgeMap& weights, ptrdiff_t pixel)
{
    const ptrdiff_t width = weights.width();
    const float* center = weights.data() + 4 * pixel;
    const float* above = center - 4 * width;
    return {{pixel + 1, pixel + width, pixel + width + 1, pixel + width - 1, pixel - 1, pixel - width,
             pixel - width - 1, pixel - width + 1},
            {center[0], center[1], center[2], center[3], center[-4], above[1], above[-4 + 2], above[4 + 3]}};
}

/// A neighbour outside the image is replaced by the pixel itself, with weight 0.
Neighbors getBorderNeighbors(const EdgeMap& weights, int x, int y);

inline Neighbors getNeighbors(const EdgeMap& weights, int x, int y)
{
    const bool isInterior = x > 0 && y > 0 && x + 1 < weights.width() && y + 1 < weights.height();
    return isInterior ? getInteriorNeighbors(weights, ptrdiff_t{y} * weights.width() + x)
                      : getBorderNeighbors(weights, x, y);
}

/// The energy Σ costs(xᵢ) + smoothness · Σ weightsᵢⱼ [xᵢ ≠ xⱼ] over neighbouring pixels. It does not own its rasters.
struct GridModel {
    const CostMap& costs;
    const EdgeMap& weights;
    float smoothness = 1;  ///< λ
};

}  // namespace segscope
