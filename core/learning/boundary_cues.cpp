#include "core/learning/boundary_cues.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/image/channels.h"
#include "core/image/color.h"
#include "core/image/cv_view.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

#include <cmath>
#include <numbers>

namespace segscope {
namespace {

constexpr int octaveCount = 5;  // σ = 1, 2, 4, 8 and 16
/// The first octave of each group of channels: lightness, colour, their two distributions, texture, learned features.
constexpr std::array firstOctaves{0, 0, 1, 1, 1, 2};
constexpr std::array<float, 3> tangentOffsets{2, 5, 9};
constexpr std::array<float, 3> normalOffsets{1, 2.5, 5};
constexpr int contextChannelCount = 5;

Raster<float> blurGaussian(const Raster<float>& values, double sigma)
{
    Raster<float> result(values.size(), values.channels());
    const int side = 2 * static_cast<int>(std::ceil(2.5 * sigma)) + 1;
    cv::GaussianBlur(makeCvView(values), makeCvView(result), {side, side}, sigma);
    return result;
}

Raster<float> computeStructureTensor(const Raster<float>& values, float gain)
{
    Raster<float> tensor(values.size(), 3);
    for (int y = 0; y < values.height(); ++y) {
        for (int x = 0; x < values.width(); ++x) {
            const float* left = &values.at(std::max(x - 1, 0), y);
            const float* right = &values.at(std::min(x + 1, values.width() - 1), y);
            const float* above = &values.at(x, std::max(y - 1, 0));
            const float* below = &values.at(x, std::min(y + 1, values.height() - 1));
            std::array<float, 3> sums{};
            for (int channel = 0; channel < values.channels(); ++channel) {
                const float dx = gain * (right[channel] - left[channel]);
                const float dy = gain * (below[channel] - above[channel]);
                sums = {sums[0] + dx * dx, sums[1] + dx * dy, sums[2] + dy * dy};
            }
            std::ranges::copy(sums, &tensor.at(x, y));
        }
    }
    return tensor;
}

/// Returns a structure tensor for each octave. From σ = 2 on, each octave halves the resolution.
std::vector<Raster<float>> computeTensorPyramid(const Raster<float>& channels, int firstOctave)
{
    std::vector<Raster<float>> tensors;
    if (firstOctave == 0)
        tensors.push_back(computeStructureTensor(blurGaussian(channels, 1), 0.5));
    Raster<float> level = blurGaussian(channels, 2);
    for (int octave = 1; octave < octaveCount; ++octave) {
        if (octave > 1)
            level = blurGaussian(
                resizeSmooth(level, {divideRoundingUp(level.width(), 2), divideRoundingUp(level.height(), 2)}), 1.7);
        if (octave >= firstOctave)
            tensors.push_back(computeStructureTensor(level, 1));
    }
    return tensors;
}

/// Returns the cosine and sine of `values`. Their local mean describes the local distribution, like a histogram.
Raster<float> computeFourierFeatures(const Raster<float>& values, float period)
{
    std::vector parts(2, Raster<float>(values.size(), values.channels()));
    const cv::Mat phases = makeCvView(values).reshape(1) * (2 * std::numbers::pi / period);
    cv::polarToCart(cv::noArray(), phases, makeCvView(parts[0]).reshape(1), makeCvView(parts[1]).reshape(1));
    Raster<float> joined = joinChannels(parts);
    makeCvView(joined) *= 8;
    return joined;
}

/// Returns the square roots of the absolute derivatives in four directions, and of the absolute Laplacian.
Raster<float> computeTextureEnergies(const Raster<float>& lightness)
{
    const Raster<float> smooth = blurGaussian(lightness, 0.7);
    Raster<float> energies(lightness.size(), 5);
    for (int y = 0; y < smooth.height(); ++y) {
        for (int x = 0; x < smooth.width(); ++x) {
            const auto getValue = [&](int dx, int dy) {
                return smooth.at(std::clamp(x + dx, 0, smooth.width() - 1), std::clamp(y + dy, 0, smooth.height() - 1));
            };
            const std::array derivatives{getValue(1, 0) - getValue(-1, 0), getValue(0, 1) - getValue(0, -1),
                                         getValue(1, 1) - getValue(-1, -1), getValue(1, -1) - getValue(-1, 1),
                                         getValue(1, 0) + getValue(-1, 0) + getValue(0, 1) + getValue(0, -1) -
                                             4 * getValue(0, 0)};
            std::ranges::transform(derivatives, &energies.at(x, y),
                                   [](float derivative) { return 8 * std::sqrt(std::abs(derivative)); });
        }
    }
    return energies;
}

template <int Channels>
std::array<float, Channels> interpolateBilinear(const Raster<float>& values, float x, float y)
{
    x = std::clamp(x, 0.0F, static_cast<float>(values.width() - 1));
    y = std::clamp(y, 0.0F, static_cast<float>(values.height() - 1));
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const float* upper = &values.at(left, top);
    const float* lower = &values.at(left, std::min(top + 1, values.height() - 1));
    const int next = left + 1 < values.width() ? Channels : 0;
    const auto interpolate = [](float from, float to, float fraction) { return from + fraction * (to - from); };
    std::array<float, Channels> result{};
    for (int i = 0; i < Channels; ++i)
        result[i] = interpolate(interpolate(upper[i], upper[next + i], x - left),
                                interpolate(lower[i], lower[next + i], x - left), y - top);
    return result;
}

}  // namespace

BoundaryCues::BoundaryCues(const Image& image, const FeatureNetwork* network, const RunContext& context)
    : count_(getCueCount(network != nullptr))
{
    const Raster<float> lab = normalizeLowContrast(toLab(image));
    const Raster<float> lightness = extractLightness(lab);
    const Raster<float> color = lab.channels() == 3 ? extractChannels(lab, 1, 2) : Raster<float>(lab.size(), 2, 0);
    const std::array<std::function<Raster<float>()>, firstOctaves.size()> groups{
        [&] { return lightness; },
        [&] { return color; },
        [&] {
            return joinChannels(
                std::array{computeFourierFeatures(lightness, 50), computeFourierFeatures(lightness, 20)});
        },
        [&] { return computeFourierFeatures(color, 25); },
        [&] { return computeTextureEnergies(lightness); },
        [&] {
            Raster<float> features = resizeSmooth(network->computeFeatures(image, context), image.size());
            makeCvView(features) *= 15;
            return features;
        }};
    std::vector<std::vector<Raster<float>>> groupTensors(groups.size() - (network == nullptr ? 1 : 0));
    parallelFor(static_cast<int>(groupTensors.size()), [&](int group) {
        context.throwIfCancelled();
        groupTensors[group] = computeTensorPyramid(groups[group](), firstOctaves[group]);
    });

    guide_ = Raster<float>(lab.size(), 3, 0);
    strength_ = Raster<float>(lab.size());
    for (const int group : {0, 1})
        for (const int octave : {0, 1})
            addScaled(guide_, groupTensors[group][octave], 1);
    for (size_t pixel = 0; pixel < lab.pixelCount(); ++pixel)
        strength_[pixel] = std::sqrt(std::sqrt(guide_.pixel(pixel)[0] + guide_.pixel(pixel)[2])) / 2;
    guide_ = blurGaussian(guide_, 1.5);
    localContext_ = joinChannels(std::array{lightness, color, blurGaussian(strength_, 3), blurGaussian(strength_, 10)});
    for (std::vector<Raster<float>>& tensors : groupTensors)
        std::ranges::move(tensors, std::back_inserter(tensors_));
}

int BoundaryCues::getCueCount(bool hasNetwork)
{
    int count = contextChannelCount + 1 + 2 * static_cast<int>(tangentOffsets.size() + normalOffsets.size());
    for (const int first : std::span(firstOctaves).first(firstOctaves.size() - (hasNetwork ? 0 : 1)))
        count += 2 * (octaveCount - first);
    return count;
}

void BoundaryCues::computeCues(int x, int y, float* cues) const
{
    // The cosine and sine of twice the angle of the edge's normal, and then of the angle itself.
    const float* guide = &guide_.at(x, y);
    const float eigenvalueGap =
        std::sqrt((guide[0] - guide[2]) * (guide[0] - guide[2]) + 4 * guide[1] * guide[1]) + 1e-9F;
    const float doubleCosine = (guide[0] - guide[2]) / eigenvalueGap;
    const float doubleSine = 2 * guide[1] / eigenvalueGap;
    const float normalX = std::sqrt(std::abs(1 + doubleCosine) / 2);
    const float normalY = std::copysign(std::sqrt(std::abs(1 - doubleCosine) / 2), doubleSine);

    float* const first = cues;
    for (const Raster<float>& tensor : tensors_) {
        const auto scaleCoordinate = [](int position, int length, int fullLength) {
            return (static_cast<float>(position) + 0.5F) * static_cast<float>(length) / static_cast<float>(fullLength) -
                   0.5F;
        };
        const auto [xx, xy, yy] = interpolateBilinear<3>(tensor, scaleCoordinate(x, tensor.width(), guide_.width()),
                                                         scaleCoordinate(y, tensor.height(), guide_.height()));
        const float aligned = (xx - yy) / 2 * doubleCosine + xy * doubleSine;
        *cues++ = (xx + yy) / 2 + aligned;
        *cues++ = (xx + yy) / 2 - aligned;
    }
    std::transform(first, cues, first, [](float square) { return std::sqrt(std::sqrt(std::abs(square))) / 2 - 0.7F; });

    const float centerStrength = *cues++ = strength_.at(x, y);
    const auto addNeighborDifferences = [&](float stepX, float stepY) {
        const auto [weaker, stronger] = std::minmax({interpolateBilinear<1>(strength_, x + stepX, y + stepY)[0],
                                                     interpolateBilinear<1>(strength_, x - stepX, y - stepY)[0]});
        *cues++ = 2 * (weaker - centerStrength);
        *cues++ = 2 * (stronger - centerStrength);
    };
    for (const float step : tangentOffsets)
        addNeighborDifferences(-step * normalY, step * normalX);
    for (const float step : normalOffsets)
        addNeighborDifferences(step * normalX, step * normalY);
    const float* localContext = &localContext_.at(x, y);
    std::ranges::copy(std::array<float, contextChannelCount>{localContext[0] / 40 - 1, localContext[1] / 30,
                                                             localContext[2] / 30, localContext[3] - 1,
                                                             localContext[4] - 1},
                      cues);
}

}  // namespace segscope
