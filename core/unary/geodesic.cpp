#include "core/unary/geodesic.h"

#include <algorithm>

namespace segscope {
namespace {

enum Pair { Right, Down, DownRight, DownLeft, PairCount };

void relaxAlongRow(float* distances, const float* steps, const float* pixelCost, int width)
{
    for (int x = 1; x < width; ++x)
        distances[x] = std::min(distances[x], distances[x - 1] + (steps[(x - 1) * PairCount + Right] + pixelCost[x]));
    for (int x = width - 2; x >= 0; --x)
        distances[x] = std::min(distances[x], distances[x + 1] + (steps[x * PairCount + Right] + pixelCost[x]));
}

/// `steps` belongs to the upper of the two rows.
template <bool Downwards>
void relaxFromRow(float* __restrict distances, const float* from, const float* steps, const float* pixelCost, int width)
{
    for (int x = 0; x < width; ++x)
        distances[x] = std::min(distances[x], from[x] + steps[x * PairCount + Down] + pixelCost[x]);
    for (int x = 1; x < width; ++x) {
        const float step = Downwards ? steps[(x - 1) * PairCount + DownRight] : steps[x * PairCount + DownLeft];
        distances[x] = std::min(distances[x], from[x - 1] + step + pixelCost[x]);
    }
    for (int x = 0; x + 1 < width; ++x) {
        const float step = Downwards ? steps[(x + 1) * PairCount + DownLeft] : steps[x * PairCount + DownRight];
        distances[x] = std::min(distances[x], from[x + 1] + step + pixelCost[x]);
    }
}

}  // namespace

void propagateDistances(Raster<float>& distances, const EdgeMap& steps, const Raster<float>& pixelCost)
{
    constexpr int sweepPairCount = 2;
    const auto [width, height] = distances.size();
    relaxAlongRow(distances.row(0), steps.row(0), pixelCost.row(0), width);
    for (int trip = 0; trip < sweepPairCount; ++trip) {
        for (int y = 1; y < height; ++y) {
            relaxFromRow<true>(distances.row(y), distances.row(y - 1), steps.row(y - 1), pixelCost.row(y), width);
            relaxAlongRow(distances.row(y), steps.row(y), pixelCost.row(y), width);
        }
        for (int y = height - 2; y >= 0; --y) {
            relaxFromRow<false>(distances.row(y), distances.row(y + 1), steps.row(y), pixelCost.row(y), width);
            relaxAlongRow(distances.row(y), steps.row(y), pixelCost.row(y), width);
        }
    }
}

}  // namespace segscope
