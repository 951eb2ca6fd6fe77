#include "core/image/cv_view.h"
#include "core/image/resample.h"
#include "core/sampling/region_model.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <array>
#include <cmath>

namespace segscope {
namespace {

constexpr int maxPaletteSize = 48;
constexpr double priorCount = 0.5;

cv::Mat reshapeToPixelRows(const Raster<float>& features)
{
    return makeCvView(features).reshape(1, static_cast<int>(features.pixelCount()));
}

cv::Mat findPalette(const Raster<float>& features)
{
    const Raster<float> subsampled = resizeNearest(features, limitSize(features.size(), 4096));
    // OpenCV would read a single row as many one-channel points.
    if (subsampled.pixelCount() <= maxPaletteSize)
        return reshapeToPixelRows(subsampled).clone();
    cv::theRNG() = cv::RNG();
    cv::Mat assignment;
    cv::Mat palette;
    cv::kmeans(reshapeToPixelRows(subsampled), maxPaletteSize, assignment, {cv::TermCriteria::COUNT, 8, 0}, 1,
               cv::KMEANS_PP_CENTERS, palette);
    return palette;
}

/// The statistics count the pixels of each colour of the palette.
class HistogramRegions final : public RegionModel {
public:
    explicit HistogramRegions(const Raster<float>& features) : colors_(features.size())
    {
        const cv::Mat palette = findPalette(features);
        colorCount_ = palette.rows;
        cv::Mat distances;
        cv::Mat nearest;
        cv::batchDistance(reshapeToPixelRows(features), palette, distances, CV_32F, nearest, cv::NORM_L2SQR, 1);
        nearest.reshape(1, features.height()).convertTo(makeCvView(colors_), CV_8U);
    }

    int statisticCount() const override { return colorCount_; }

    void addPixel(size_t pixel, double sign, double* statistics) const override { statistics[colors_[pixel]] += sign; }

    void drawParameters(const double* statistics, double weight, Random& random, float* parameters) const override
    {
        std::array<double, maxPaletteSize> fractions{};
        double total = 0;
        for (int color = 0; color < colorCount_; ++color)
            total += fractions[color] = random.drawGamma(priorCount + weight * statistics[color]);
        for (int color = 0; color < colorCount_; ++color)
            parameters[color] = static_cast<float>(weight * std::log(total / fractions[color]));
    }

    double computeIntegratedEnergy(const double* statistics, double weight) const override
    {
        double total = 0;
        double energy = 0;
        for (int color = 0; color < colorCount_; ++color) {
            const double count = priorCount + weight * statistics[color];
            total += count;
            if (statistics[color] > 0)
                energy -= Eigen::numext::lgamma(count) - emptyBinTerm_;
        }
        return energy + Eigen::numext::lgamma(total);
    }

    void fillCosts(const float* parameters, size_t firstPixel, std::span<float> costs) const override
    {
        std::ranges::transform(colors_.values().subspan(firstPixel, costs.size()), costs.data(),
                               [&](uint8_t color) { return parameters[color]; });
    }

private:
    Raster<uint8_t> colors_;
    int colorCount_ = 0;
    double emptyBinTerm_ = Eigen::numext::lgamma(priorCount);
};

}  // namespace

std::unique_ptr<RegionModel> makeHistogramRegions(const Raster<float>& features)
{
    return std::make_unique<HistogramRegions>(features);
}

}  // namespace segscope
