#include "core/synthetic/mosaic.h"

#include "core/base/random.h"
#include "core/image/cv_view.h"
#include "core/image/strokes.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace segscope {
namespace {

using std::numbers::pi;
constexpr int regionCount = 4;

/// Returns Gabor-filtered white noise.
cv::Mat1f makeTexture(int side, double angle, double wavelength, Random& random)
{
    cv::Mat1f noise(side, side);
    cv::RNG(random.drawBits()).fill(noise, cv::RNG::NORMAL, 0, 1);
    cv::filter2D(noise, noise, CV_32F,
                 cv::getGaborKernel({21, 21}, 0.4 * wavelength, angle, wavelength, 0.8, pi / 2, CV_32F));
    return noise;
}

}  // namespace

Mosaic makeTextureMosaic(int side, uint64_t seed)
{
    Random random(seed);
    const Size size{side, side};
    Mosaic mosaic{SyntheticScene{Image(size), LabelMap(size)}, LabelMap(size, 1, noLabel)};
    const double rotation = random.drawUniform(0, 2 * pi);
    const double twist = random.drawUniform(3.5, 5) / side;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double angle = std::atan2(y - side / 2.0, x - side / 2.0) - rotation -
                                 twist * std::hypot(x - side / 2.0, y - side / 2.0);
            mosaic.truth.at(x, y) = 1 + static_cast<int>((angle / (2 * pi) + 4) * regionCount) % regionCount;
        }
    }
    const double firstAngle = random.drawUniform(0, pi);
    for (int region = 0; region < regionCount; ++region) {
        const cv::Mat inside = makeCvView(mosaic.truth) == region + 1;
        const cv::Mat1f pattern =
            makeTexture(side, firstAngle + pi * region / regionCount, random.drawUniform(4, 8), random);
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(pattern, mean, deviation, inside);
        cv::Mat(cv::max(cv::min((pattern - mean) * (30 / deviation[0]) + 128, 255), 0))
            .copyTo(makeCvView<float>(mosaic.image), inside);

        const auto getArmPoint = [&](double radius) {
            const double angle = rotation + twist * radius + 2 * pi * (region + 0.5) / regionCount;
            return Point{side / 2.0 + radius * std::cos(angle), side / 2.0 + radius * std::sin(angle)};
        };
        paintStroke(mosaic.strokes, getArmPoint(0.24 * side), getArmPoint(0.38 * side), side / 40.0, region + 1);
    }
    return mosaic;
}

}  // namespace segscope
