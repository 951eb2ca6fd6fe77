#include "core/sampling/internal/error_field.h"

#include "core/image/cv_view.h"

#include <opencv2/imgproc.hpp>
#include <unsupported/Eigen/SpecialFunctions>

#include <numeric>

namespace segscope {
namespace {

constexpr int pairsPerBlock = stratifiedBlockSize / 2;

/// Returns a standard normal value. With their negatives, those of a block fall into different strata.
double drawStratifiedNormal(const ErrorFieldKey& key, Random& random)
{
    const int64_t pair = key.sampleIndex / 2;
    std::array<int, pairsPerBlock> strata{};
    std::ranges::iota(strata, 0);
    Random(~key.seed, pair / pairsPerBlock * maxSampledLabels + key.label).shuffle(strata);
    const double value =
        Eigen::numext::ndtri((strata[pair % pairsPerBlock] + 1 - random.drawUniform()) / stratifiedBlockSize);
    return random.drawIndex(2) == 0 ? value : -value;
}

/// Returns a field of unit variance with the correlation exp(−d²/8) at a distance of d cells.
Raster<float> drawGaussianField(Size size, Random& random)
{
    constexpr int radius = 4;
    cv::Mat1f kernel = cv::getGaussianKernel(2 * radius + 1, std::numbers::sqrt2, CV_32F);
    kernel /= cv::norm(kernel);
    cv::Mat1f noise(size.height + 2 * radius, size.width + 2 * radius);
    cv::RNG(random.drawBits()).fill(noise, cv::RNG::NORMAL, 0, 1);
    Raster<float> field(size);
    cv::sepFilter2D(noise(cv::Rect(radius, radius, size.width, size.height)), makeCvView(field), CV_32F, kernel,
                    kernel);
    return field;
}

}  // namespace

Raster<float> drawErrorField(const ErrorFieldKey& key, ErrorDistribution distribution, ErrorCorrelation correlation,
                             Size size)
{
    constexpr float minCellSize = 4;
    const float cellSize = std::max(correlation.length / 2, minCellSize);
    const auto countCells = [&](int length) {
        return static_cast<int>(std::ceil(static_cast<float>(length) / cellSize));
    };

    Random random(key.seed, key.sampleIndex / 2 * maxSampledLabels + key.label);
    const float sign = key.sampleIndex % 2 == 0 ? 1 : -1;
    const float shared = std::sqrt(correlation.sharedFraction) * static_cast<float>(drawStratifiedNormal(key, random));
    const float localWeight = std::sqrt(1 - correlation.sharedFraction);
    Raster<float> field = drawGaussianField({countCells(size.width), countCells(size.height)}, random);
    for (float& value : field.values()) {
        const float normal = sign * (shared + localWeight * value);
        const float tail = std::erfc(std::abs(normal) / std::numbers::sqrt2_v<float>) / 2;
        if (distribution == ErrorDistribution::Logistic)
            value = std::copysign(std::log((1 - tail) / tail), normal);
        else
            value = -std::log(normal < 0 ? -std::log(tail) : -std::log1p(-tail));
    }
    return field;
}

}  // namespace segscope
