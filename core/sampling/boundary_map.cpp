#include "core/sampling/boundary_map.h"

#include "core/base/parallel.h"
#include "core/image/cv_view.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace segscope {
namespace {

float interpolate(const Raster<float>& values, float x, float y)
{
    x = std::clamp(x, 0.0F, static_cast<float>(values.width() - 1));
    y = std::clamp(y, 0.0F, static_cast<float>(values.height() - 1));
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto interpolateRow = [&](int row) {
        return std::lerp(values.at(left, row), values.at(std::min(left + 1, values.width() - 1), row), x - left);
    };
    return std::lerp(interpolateRow(top), interpolateRow(std::min(top + 1, values.height() - 1)), y - top);
}

}  // namespace

Raster<uint8_t> thinBoundaryMap(const Raster<float>& probability, Size size)
{
    constexpr double sigma = 1;
    Raster<float> smoothed(probability.size());
    cv::GaussianBlur(makeCvView(probability), makeCvView(smoothed), {}, sigma);
    // Normalises so that a straight boundary of probability 1 keeps that value.
    makeCvView(smoothed) *= sigma * std::sqrt(2 * std::numbers::pi);
    smoothed = resizeSmooth(smoothed, size);

    // The ridge normal is the Hessian's eigenvector of most negative curvature.
    cv::Mat1f ridgeSmoothed;
    cv::GaussianBlur(makeCvView(smoothed), ridgeSmoothed, {}, sigma * size.width / probability.width());
    cv::Mat1f xx;
    cv::Mat1f yy;
    cv::Mat1f xy;
    cv::Sobel(ridgeSmoothed, xx, CV_32F, 2, 0);
    cv::Sobel(ridgeSmoothed, yy, CV_32F, 0, 2);
    cv::Sobel(ridgeSmoothed, xy, CV_32F, 1, 1);

    Raster<uint8_t> ridges(size, 1, 0);
    parallelFor(size.height, [&](int y) {
        for (int x = 0; x < size.width; ++x) {
            const float value = smoothed.at(x, y);
            const bool isConcave = xx(y, x) + yy(y, x) < 0;
            if (value < 0.5F / 255 || !isConcave)
                continue;
            const float angle = std::atan2(-2 * xy(y, x), yy(y, x) - xx(y, x)) / 2;
            const float stepX = std::cos(angle);
            const float stepY = std::sin(angle);
            if (value >=
                std::max(interpolate(smoothed, x + stepX, y + stepY), interpolate(smoothed, x - stepX, y - stepY)))
                ridges.at(x, y) = cv::saturate_cast<uint8_t>(255 * value);
        }
    });
    return ridges;
}

}  // namespace segscope
