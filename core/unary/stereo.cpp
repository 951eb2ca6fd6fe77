#include "core/unary/stereo.h"

#include "core/filter/kernel_sum.h"
#include "core/image/labels.h"
#include "core/image/resample.h"
#include "core/unary/internal/matching.h"

#include <cmath>
#include <numeric>

namespace segscope {
namespace {

constexpr int censusRadius = 2;

class MatchedView {
public:
    explicit MatchedView(const Raster<float>& image)
        : image_(image), gray_({image.width() + 2 * censusRadius, image.height()})
    {
        parallelFor(image.height(), [&](int y) {
            for (int x = 0; x < gray_.width(); ++x) {
                const float* color = &image.at(std::clamp(x - censusRadius, 0, image.width() - 1), y);
                gray_.at(x, y) =
                    std::accumulate(color, color + image.channels(), 0.F) / static_cast<float>(image.channels());
            }
        });
    }

    MatchFeatures computeRowFeatures(int y) const
    {
        const int width = image_.width();
        MatchFeatures features{Buffer<uint32_t>(width, 0), Buffer<float>(width)};
        const float* centers = &gray_.at(censusRadius, y);
        for (int dy = -censusRadius; dy <= censusRadius; ++dy) {
            for (int dx = -censusRadius; dx <= censusRadius; ++dx) {
                const float* others = &gray_.at(censusRadius + dx, std::clamp(y + dy, 0, image_.height() - 1));
                for (int x = 0; x < width; ++x)
                    features.census[x] = 2 * features.census[x] + (others[x] < centers[x] ? 1 : 0);
            }
        }
        for (int x = 0; x < width; ++x)
            features.gradient[x] = centers[x + 1] - centers[x - 1];
        for (int channel = 0; Buffer<float>& plane : features.colors) {
            plane.resize(width);
            for (int x = 0; x < width; ++x)
                plane[x] = image_.channels() == 3 ? image_.at(x, y, channel) : centers[x];
            ++channel;
        }
        return features;
    }

private:
    const Raster<float>& image_;
    Raster<float> gray_;  ///< Padded by replicating the left and right borders
};

MatchFeatures reverseAndPad(MatchFeatures features, int padding)
{
    const auto reversePlane = [padding](auto& plane) {
        std::ranges::reverse(plane);
        plane.resize(plane.size() + padding, 0);
    };
    reversePlane(features.census);
    reversePlane(features.gradient);
    std::ranges::for_each(features.colors, reversePlane);
    return features;
}

/// Returns, for each disparity, the number of winner-takes-all matches that pass the left-right check.
std::vector<int> countConsistentMatches(const Raster<float>& left, const Raster<float>& right,
                                        const RunContext& context)
{
    constexpr float windowSigma = 2;
    const int maxDisparity = std::max(1, left.width() * 3 / 8 - 1);
    const LabelMap forward = argmin(computeMatchingCosts(left, right, maxDisparity, windowSigma, context));
    const LabelMap backward =
        argmin(computeMatchingCosts(mirrorImage(right), mirrorImage(left), maxDisparity, windowSigma, context));
    const Mask isConsistent = findConsistentPixels(forward, backward);
    std::vector<int> counts(maxDisparity + 1);
    for (size_t i = 0; i < forward.pixelCount(); ++i)
        counts[forward[i]] += isConsistent[i];
    return counts;
}

}  // namespace

const ParameterTable<StereoOptions>& getStereoParameters()
{
    static const auto table =
        ParameterTable<StereoOptions>()
            .add(&StereoOptions::maxDisparity,
                 {.key = "max-disparity",
                  .name = Text::tr("Largest disparity"),
                  .unit = Text::tr("px"),
                  .help = Text::tr("How far the nearest thing shifts between the views. With 0 it is estimated."),
                  .limits = {0, 4095},
                  .slider = {0, 255}})
            .add(&StereoOptions::windowSigma,
                 {.key = "match-window",
                  .symbol = "σw",
                  .name = Text::tr("Matching window"),
                  .unit = Text::tr("px"),
                  .help = Text::tr("The standard deviation of the Gaussian window that aggregates the matching costs."),
                  .limits = {0.1, 100},
                  .slider = {0.3, 8},
                  .logarithmic = true})
            .add(&StereoOptions::fillsOcclusions,
                 {.key = "fill-occlusions",
                  .name = Text::tr("Fill occlusions"),
                  .help = Text::tr(
                      "Solves the right view too, and fills the pixels where the two disagree from the background.")});
    return table;
}

CostMap computeMatchingCosts(const Raster<float>& left, const Raster<float>& right, int maxDisparity, float windowSigma,
                             const RunContext& context)
{
    const int count = maxDisparity + 1;
    // The window's filter holds two more volumes while it runs.
    requireMemory(3.0 * static_cast<double>(left.pixelCount()) * count * sizeof(float),
                  Text::tr("Matching %1 pixels at %2 disparities").arg(left.size().str(), count));
    const MatchedView leftView(left);
    const MatchedView rightView(right);
    KernelSum window({.size = left.size(), .gaussianSigma = windowSigma, .gaussianWeight = 1}, count);
    window.sweep(
        [&, stride = getPaddedStride(count)](const Band&, int y, float* row) {
            matchRow(leftView.computeRowFeatures(y), reverseAndPad(rightView.computeRowFeatures(y), stride),
                     left.width(), stride, row);
        },
        KernelSum::AfterSweep::Filter, context);
    CostMap costs(left.size(), count);
    window.sweep([&](const Band&, int y, const float* row) { unpadRow(row, costs, y); }, KernelSum::AfterSweep::Stop,
                 context);
    return costs;
}

Raster<float> mirrorImage(const Raster<float>& image)
{
    Raster<float> result(image.size(), image.channels());
    parallelFor(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x)
            for (int channel = 0; channel < image.channels(); ++channel)
                result.at(x, y, channel) = image.at(image.width() - 1 - x, y, channel);
    });
    return result;
}

int estimateMaxDisparity(const Raster<float>& left, const Raster<float>& right, const RunContext& context)
{
    const Size size = limitSize(left.size(), 12'000);
    const Raster<float> first = resizeSmooth(left, size);
    const Raster<float> second = resizeSmooth(right, size);
    const std::vector<int> counts = countConsistentMatches(first, second, context);
    const std::vector<int> swapped = countConsistentMatches(second, first, context);
    const int total = std::reduce(counts.begin(), counts.end());
    if (std::reduce(swapped.begin(), swapped.end()) > 1.25 * total)
        throw Error(Text::tr(
            "The left and right views seem to be swapped: they match far better the other way round. If they are not, set the largest disparity (--max-disparity)."));

    // False matches are spread evenly over the disparities, so ignore counts below a noise threshold.
    int largest = static_cast<int>(counts.size()) - 1;
    while (largest > 0 && counts[largest] < total / 150)
        --largest;
    const int withMargin = (largest + 2) * left.width() / size.width;
    return roundUp(withMargin + 1, channelGroup) - 1;
}

Mask findConsistentPixels(const LabelMap& left, const LabelMap& mirroredRight)
{
    Mask isConsistent(left.size());
    parallelFor(left.height(), [&](int y) {
        for (int x = 0; x < left.width(); ++x) {
            const int disparity = left.at(x, y);
            isConsistent.at(x, y) =
                disparity <= x && std::abs(mirroredRight.at(left.width() - 1 - x + disparity, y) - disparity) <= 1 ? 1
                                                                                                                   : 0;
        }
    });
    return isConsistent;
}

Raster<float> refineDisparities(const LabelMap& disparities, const CostMap& costs)
{
    Raster<float> refined(disparities.size());
    parallelForChunks(refined.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i) {
            refined[i] = static_cast<float>(disparities[i]);
            if (disparities[i] == 0 || disparities[i] + 1 == costs.channels())
                continue;
            const float* cost = costs.pixel(i) + disparities[i];
            if (const float curvature = cost[-1] - 2 * cost[0] + cost[1]; curvature > 0)
                refined[i] += std::clamp((cost[-1] - cost[1]) / (2 * curvature), -0.5F, 0.5F);
        }
    });
    return refined;
}

void fillOcclusions(Raster<float>& disparities, const Mask& isConsistent)
{
    constexpr float none = std::numeric_limits<float>::infinity();
    const int width = disparities.width();
    parallelFor(disparities.height(), [&](int y) {
        float* row = disparities.row(y);
        const uint8_t* flags = isConsistent.row(y);
        for (int begin = 0, end = 0; begin < width; begin = end + 1) {
            end = static_cast<int>(std::find(flags + begin, flags + width, 1) - flags);
            if (const float farther = std::min(begin > 0 ? row[begin - 1] : none, end < width ? row[end] : none);
                farther != none)
                std::fill(row + begin, row + end, farther);
        }
    });
}

}  // namespace segscope
