#include "core/image/probabilities.h"

#include "core/base/parallel.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace segscope {

Raster<float> computeEntropyInBits(const ProbabilityMap& probabilities)
{
    const int labelCount = probabilities.channels();
    constexpr float scale = -std::numbers::log2e_v<float>;
    Raster<float> entropy(probabilities.size());
    const cv::Mat1f rows(probabilities.height(), probabilities.width() * labelCount,
                         const_cast<float*>(probabilities.data()));
    parallelFor(probabilities.height(), [&](int y) {
        cv::Mat1f logs;
        cv::log(cv::max(rows.row(y), 1e-12), logs);
        for (int x = 0; x < probabilities.width(); ++x) {
            const float* distribution = &probabilities.at(x, y);
            entropy.at(x, y) =
                scale * std::transform_reduce(distribution, distribution + labelCount, &logs(0, x * labelCount), 0.F);
        }
    });
    return entropy;
}

Raster<float> computeMaxProbability(const ProbabilityMap& probabilities)
{
    Raster<float> maxima(probabilities.size());
    parallelForChunks(maxima.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel)
            maxima[pixel] = std::ranges::max(std::span(probabilities.pixel(pixel), probabilities.channels()));
    });
    return maxima;
}

}  // namespace segscope
