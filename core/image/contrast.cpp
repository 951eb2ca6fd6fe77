#include "core/image/contrast.h"

#include "core/base/parallel.h"
#include "core/image/cv_view.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

constexpr int directionCount = neighborOffsets.size();

/// Calls `visit(x, direction)` for the pairs that start in row `y` and end inside the image.
void forEachPairInRow(Size size, int y, auto visit)
{
    for (int direction = 0; direction < directionCount; ++direction) {
        const NeighborOffset offset = neighborOffsets[direction];
        if (y + offset.y >= size.height)
            continue;
        for (int x = std::max(0, -offset.x); x < size.width - std::max(0, offset.x); ++x)
            visit(x, direction);
    }
}

float computeSquaredGradient(const Raster<float>& features, int x, int y, NeighborOffset offset)
{
    const float* first = &features.at(x, y);
    const float* second = &features.at(x + offset.x, y + offset.y);
    float sum = 0;
    for (int channel = 0; channel < features.channels(); ++channel)
        sum += (first[channel] - second[channel]) * (first[channel] - second[channel]);
    return offset.x != 0 && offset.y != 0 ? sum / 2 : sum;
}

}  // namespace

EdgeMap computeNeighborSimilarity(const Raster<float>& features)
{
    const Size size = features.size();
    Raster<float> blurred(size, features.channels());
    cv::GaussianBlur(makeCvView(features), makeCvView(blurred), {}, 1);

    EdgeMap similarity(size, directionCount, 0);
    std::vector<double> rowSums(size.height);
    parallelFor(size.height, [&](int y) {
        double sum = 0;
        forEachPairInRow(size, y, [&](int x, int direction) {
            sum += similarity.at(x, y, direction) = computeSquaredGradient(blurred, x, y, neighborOffsets[direction]);
        });
        rowSums[y] = sum;
    });

    const double pairCount = 4.0 * static_cast<double>(size.area()) - 3.0 * (size.width + size.height) + 2;
    // Below this, differences are the blur's rounding errors on a flat image.
    constexpr double minMean = 1e-6;
    const double mean = std::max(std::reduce(rowSums.begin(), rowSums.end()) / std::max(pairCount, 1.0), minMean);
    parallelFor(size.height, [&](int y) {
        cv::Mat row = makeCvView(similarity).row(y).reshape(1);
        // Clamping avoids slow denormal arithmetic later.
        cv::exp(cv::max(row * (-0.5 / mean), -30), row);
    });
    return similarity;
}

EdgeMap computeEdgeWeights(const EdgeMap& similarity, float contrast)
{
    EdgeMap weights(similarity.size(), directionCount, 0);
    parallelFor(weights.height(), [&](int y) {
        forEachPairInRow(weights.size(), y, [&](int x, int direction) {
            weights.at(x, y, direction) =
                neighborOffsets[direction].length * (1 - contrast + contrast * similarity.at(x, y, direction));
        });
    });
    return weights;
}

}  // namespace segscope
