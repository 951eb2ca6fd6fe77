#include "core/image/watershed.h"

#include "core/base/parallel.h"
#include "core/image/labels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace segscope {
namespace {

constexpr int levelCount = 4096;

/// Returns the quantised height of each pixel's right and lower edge, or `levelCount` at the border. A periodic
/// compactness term keeps a constant area from becoming a single basin.
Raster<uint16_t> computeEdgeHeights(const EdgeMap& similarity, double cellWidth)
{
    constexpr float compactness = 0.15F;
    constexpr float maxHeight = 6;
    Raster<uint16_t> heights(similarity.size(), 2, levelCount);
    const auto getCenterOffset = [&](double position) {
        return static_cast<float>(2 * std::remainder(position / cellWidth - 0.5, 1));
    };
    std::vector<float> xOffsets(2 * static_cast<size_t>(similarity.width()));
    for (size_t half = 0; half < xOffsets.size(); ++half)
        xOffsets[half] = getCenterOffset(static_cast<double>(half + 1) / 2);
    parallelFor(similarity.height(), [&](int y) {
        for (int direction = 0; direction < (y + 1 < similarity.height() ? 2 : 1); ++direction) {
            const float yOffset = getCenterOffset(y + 0.5 + 0.5 * direction);
            for (int x = 0; x < similarity.width() - 1 + direction; ++x) {
                const float xOffset = xOffsets[2 * x + 1 - direction];
                const float height = std::sqrt(std::abs(std::log(similarity.at(x, y, direction) + 1e-14F))) +
                                     compactness * std::sqrt(xOffset * xOffset + yOffset * yOffset);
                heights.at(x, y, direction) =
                    static_cast<uint16_t>(std::min(height / maxHeight, 1.0F) * (levelCount - 1));
            }
        }
    });
    return heights;
}

/// Returns the edge indices by ascending height, using a counting sort.
std::vector<uint32_t> sortEdgesByHeight(const Raster<uint16_t>& heights)
{
    std::vector<uint32_t> starts(levelCount + 2);
    for (const uint16_t height : heights.values())
        ++starts[height + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const size_t pairCount = starts[levelCount];
    std::vector<uint32_t> order(heights.values().size());
    for (uint32_t pair = 0; pair < order.size(); ++pair)
        order[starts[heights[pair]]++] = pair;
    order.resize(pairCount);
    return order;
}

}  // namespace

// Visits edges by ascending height, and merges two basins unless both have at least `minArea` pixels.
LabelMap computeWatershedSuperpixels(const EdgeMap& similarity, int count)
{
    const double meanArea = static_cast<double>(similarity.pixelCount()) / count;
    const double minArea = meanArea / 4.5;
    LabelMap parents(similarity.size());
    std::ranges::iota(parents.values(), 0);
    std::vector<int> areas(parents.pixelCount(), 1);
    for (const uint32_t pair : sortEdgesByHeight(computeEdgeHeights(similarity, std::sqrt(meanArea)))) {
        const auto pixel = static_cast<Label>(pair / 2);
        Label larger = findRoot(parents.values(), pixel);
        Label smaller = findRoot(parents.values(), pixel + (pair % 2 == 0 ? 1 : parents.width()));
        if (areas[larger] < areas[smaller])
            std::swap(larger, smaller);
        if (larger != smaller && areas[smaller] < minArea) {
            parents[smaller] = larger;
            areas[larger] += areas[smaller];
        }
    }
    for (Label pixel = 0; pixel < std::ssize(areas); ++pixel)
        parents[pixel] = findRoot(parents.values(), pixel);
    return labelConnectedComponents(parents);
}

}  // namespace segscope
