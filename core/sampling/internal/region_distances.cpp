#include "core/sampling/internal/region_distances.h"

#include <Eigen/Core>
#include <opencv2/imgproc.hpp>

namespace segscope {
namespace {

/// The distances to this many regions fill one SIMD vector, which is several times faster than cv::distanceTransform.
constexpr int regionsPerPass = 8;
using DistanceVector = cv::Vec<int16_t, regionsPerPass>;

/// One raster scan of the interior of `distances`; backwards if `direction` is −1.
void relaxDistances(cv::Mat_<DistanceVector>& distances, int direction, int16_t axialStep, int16_t diagonalStep)
{
    // Eigen has no 16-bit packets, but the compiler vectorises its fixed-size loops.
    using Lanes = Eigen::Array<int16_t, regionsPerPass, 1, Eigen::DontAlign>;
    for (int row = 1; row + 1 < distances.rows; ++row) {
        const int y = direction > 0 ? row : distances.rows - 1 - row;
        auto* current = distances.ptr<Lanes>(y);
        const auto* previous = distances.ptr<Lanes>(y - direction);
        for (int count = distances.cols - 2, x = direction > 0 ? 1 : count; count > 0; --count, x += direction)
            current[x] = Lanes(current[x]
                                   .min(previous[x - 1].min(previous[x + 1]) + diagonalStep)
                                   .min(previous[x].min(current[x - direction]) + axialStep));
    }
}

}  // namespace

std::vector<cv::Mat1s> computeRegionDistances(const SampleMap& regions, std::span<const int> labels, int unitsPerPixel)
{
    const auto toUnits = [&](double pixels) { return cv::saturate_cast<int16_t>(pixels * unitsPerPixel); };
    const DistanceVector unreached = DistanceVector::all(toUnits(64));
    std::vector<cv::Mat1s> result;
    for (size_t first = 0; first < labels.size(); first += regionsPerPass) {
        const int count = static_cast<int>(std::min<size_t>(regionsPerPass, labels.size() - first));
        std::vector<DistanceVector> initialByLabel(maxSampledLabels, unreached);
        for (int lane = 0; lane < count; ++lane)
            initialByLabel[labels[first + lane]][lane] = 0;
        cv::Mat_<DistanceVector> distances(regions.height() + 2, regions.width() + 2);
        std::fill_n(distances[0], distances.total(), unreached);
        cv::Mat_<DistanceVector> interior = distances(cv::Rect(1, 1, regions.width(), regions.height()));
        for (int y = 0; y < regions.height(); ++y)
            std::transform(regions.row(y), regions.row(y + 1), interior[y],
                           [&](int label) { return initialByLabel[label]; });
        // Borgefors's optimal 3×3 weights.
        for (const int direction : {1, -1})
            relaxDistances(distances, direction, toUnits(0.955), toUnits(1.3693));
        cv::Mat smoothed;
        cv::GaussianBlur(interior, smoothed, {5, 5}, 1, 1, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
        std::vector<cv::Mat1s> planes(regionsPerPass);
        cv::split(smoothed, planes);
        result.insert(result.end(), planes.begin(), planes.begin() + count);
    }
    return result;
}

}  // namespace segscope
