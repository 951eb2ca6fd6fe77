#include "core/image/neighbors.h"

namespace segscope {

Neighbors getBorderNeighbors(const EdgeMap& weights, int x, int y)
{
    constexpr int half = Neighbors::count / 2;
    Neighbors neighbors{};
    for (int side = 0; side < Neighbors::count; ++side) {
        const int sign = side < half ? 1 : -1;
        const int otherX = x + sign * neighborOffsets[side % half].x;
        const int otherY = y + sign * neighborOffsets[side % half].y;
        neighbors.pixels[side] = ptrdiff_t{y} * weights.width() + x;
        if (!weights.size().contains(otherX, otherY))
            continue;
        neighbors.pixels[side] = ptrdiff_t{otherY} * weights.width() + otherX;
        neighbors.weights[side] = side < half ? weights.at(x, y, side) : weights.at(otherX, otherY, side - half);
    }
    return neighbors;
}

}  // namespace segscope
