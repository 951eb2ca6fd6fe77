#include "core/filter/internal/gaussian_axis.h"

#include <cmath>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/filter/internal/gaussian_axis.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

/// Computes Σ weights[tap] × values[tap × pitch] for `Groups` channel groups at once, to hide the addition latency.
template <int Groups>
HWY_INLINE void computeWeightedSum(const float* values, size_t pitch, const float* weights, auto taps, float* sum)
{
    static_assert(Groups <= 4);
    for (int lane = 0; lane < channelGroup; lane += groupLaneCount()) {
        auto first = hn::Zero(group), second = first, third = first, fourth = first;
        const float* tapValues = values + lane;
        for (int tap = 0; tap < taps; ++tap, tapValues += pitch) {
            const auto weight = hn::Set(group, weights[tap]);
            const auto add = [&](int index, auto& total) HWY_ATTR {
                if (index < Groups)
                    total = hn::MulAdd(weight, hn::Load(group, tapValues + index * channelGroup), total);
            };
            add(0, first), add(1, second), add(2, third), add(3, fourth);
        }
        const auto store = [&](int index, auto total) HWY_ATTR {
            if (index < Groups)
                hn::Store(total, group, sum + lane + index * channelGroup);
        };
        store(0, first), store(1, second), store(2, third), store(3, fourth);
    }
}

}  // namespace

HWY_INLINE void combine(const float* rows, size_t pitch, const float* weights, auto count, float* sum)
{
    size_t i = 0;
    for (; i + 4 * channelGroup <= pitch; i += 4 * channelGroup)
        computeWeightedSum<4>(rows + i, pitch, weights, count, sum + i);
    if (pitch - i == 3 * channelGroup)
        computeWeightedSum<3>(rows + i, pitch, weights, count, sum + i);
    else if (pitch - i == 2 * channelGroup)
        computeWeightedSum<2>(rows + i, pitch, weights, count, sum + i);
    else if (pitch - i == channelGroup)
        computeWeightedSum<1>(rows + i, pitch, weights, count, sum + i);
}

void combineRows(const float* rows, size_t pitch, const float* weights, int count, float* sum)
{
    combine(rows, pitch, weights, count, sum);
}

void applyBandedMatrix(const BandedMatrix& matrix, int stride, const float* inputs, float* outputs)
{
    const int* starts = matrix.starts.data();
    const float* weights = matrix.weights.data();
    const int count = matrix.count();
    if (stride == 1) {
        std::fill_n(outputs, roundUp(count, channelGroup), 0.F);
        dispatchConstant<channelGroup>(matrix.paddedTaps, [=](auto taps) HWY_ATTR {
            addLaneSums(count, 1, outputs, [=](ptrdiff_t output) HWY_ATTR {
                return multiplyLanes(inputs + starts[output], weights + output * taps, taps);
            });
        });
        return;
    }
    dispatchStride(stride, [=, &matrix](auto channels) HWY_ATTR {
        dispatchConstant<1, 5, 7>(matrix.taps, [=, paddedTaps = matrix.paddedTaps](auto taps) HWY_ATTR {
            for (ptrdiff_t output = 0; output < count; ++output)
                combine(inputs + ptrdiff_t{starts[output]} * channels, channels, weights + output * paddedTaps, taps,
                        outputs + output * channels);
        });
    });
}

void expandRow(const GaussianAxis& axis, int stride, const float* nodes, float* row)
{
    if (stride == 1) {
        for (const auto& [node, weight, nextWeight] : axis.pixels)
            *row++ = weight * nodes[node] + nextWeight * nodes[node + 1];
        return;
    }
    dispatchStride(stride, [pixels = std::span(axis.pixels), nodes, row](auto channels) HWY_ATTR {
        float* target = row;
        for (const auto [node, weight, nextWeight] : pixels) {
            const float* values = nodes + ptrdiff_t{node} * channels;
            for (int c = 0; c < channels; c += groupLaneCount(), target += groupLaneCount())
                hn::Store(hn::MulAdd(hn::Set(group, weight), hn::Load(group, values + c),
                                     hn::Set(group, nextWeight) * hn::Load(group, values + channels + c)),
                          group, target);
        }
    });
}

void interpolateRows(const float* first, float firstWeight, const float* second, float secondWeight, size_t length,
                     float* row)
{
    for (size_t i = 0; i < length; i += hn::Lanes(wide))
        hn::Store(hn::MulAdd(hn::Set(wide, firstWeight), hn::Load(wide, first + i),
                             hn::Set(wide, secondWeight) * hn::Load(wide, second + i)),
                  wide, row + i);
}

void splatRow(const float* row, float firstWeight, float secondWeight, size_t pitch, float* pair)
{
    for (size_t i = 0; i < pitch; i += hn::Lanes(wide)) {
        const auto values = hn::Load(wide, row + i);
        hn::Store(hn::MulAdd(hn::Set(wide, firstWeight), values, hn::Load(wide, pair + i)), wide, pair + i);
        hn::Store(hn::MulAdd(hn::Set(wide, secondWeight), values, hn::Load(wide, pair + pitch + i)), wide,
                  pair + pitch + i);
    }
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(applyBandedMatrix);
HWY_EXPORT(expandRow);
HWY_EXPORT(combineRows);
HWY_EXPORT(interpolateRows);
HWY_EXPORT(splatRow);

void applyBandedMatrix(const BandedMatrix& matrix, int stride, const float* inputs, float* outputs)
{
    HWY_DYNAMIC_DISPATCH(applyBandedMatrix)(matrix, stride, inputs, outputs);
}

void expandRow(const GaussianAxis& axis, int stride, const float* nodes, float* row)
{
    HWY_DYNAMIC_DISPATCH(expandRow)(axis, stride, nodes, row);
}

void combineRows(const float* rows, size_t pitch, const float* weights, int count, float* sum)
{
    HWY_DYNAMIC_DISPATCH(combineRows)(rows, pitch, weights, count, sum);
}

void interpolateRows(const float* first, float firstWeight, const float* second, float secondWeight, size_t length,
                     float* row)
{
    HWY_DYNAMIC_DISPATCH(interpolateRows)(first, firstWeight, second, secondWeight, length, row);
}

void splatRow(const float* row, float firstWeight, float secondWeight, size_t pitch, float* pair)
{
    HWY_DYNAMIC_DISPATCH(splatRow)(row, firstWeight, secondWeight, pitch, pair);
}

BandedMatrix::BandedMatrix(int outputs, int inputs, int width, const std::function<int(int)>& firstInput,
                           const std::function<float(int, int)>& weight)
    : taps(std::min(inputs, width)), paddedTaps(roundUp(taps, channelGroup)), starts(outputs),
      weights(static_cast<size_t>(outputs) * paddedTaps, 0)
{
    for (int output = 0; output < outputs; ++output) {
        starts[output] = std::clamp(firstInput(output), 0, inputs - taps);
        for (int tap = 0; tap < taps; ++tap)
            weights[static_cast<size_t>(output) * paddedTaps + tap] = weight(output, starts[output] + tap);
    }
}

GaussianAxis::GaussianAxis(int length, float sigma)
    : spacing(std::max(1, static_cast<int>(sigma))), nodeCount((length - 1) / spacing + 2),
      // Subtracts the variance that linear splatting and interpolation add.
      variance((sigma * sigma - static_cast<float>(spacing * spacing - 1) / 3) / static_cast<float>(spacing * spacing)),
      radius(std::max(1, static_cast<int>(std::lround(2.7F * std::sqrt(variance))))),
      blur(
          nodeCount, nodeCount, 2 * radius + 1, [&](int node) { return node - radius; },
          [&](int node, int other) { return evaluateGaussian(node - other); })
{
    std::vector<float> masses(nodeCount);
    for (int pixel = 0; pixel < length; ++pixel) {
        const float fraction = static_cast<float>(pixel % spacing) / static_cast<float>(spacing);
        const auto [node, weight, nextWeight] = pixels.emplace_back(pixel / spacing, 1 - fraction, fraction);
        masses[node] += weight;
        masses[node + 1] += nextWeight;
    }
    const auto getBlurredMass = [&](int node) {
        return std::inner_product(blur.getWeights(node), blur.getWeights(node) + blur.taps, &masses[blur.starts[node]],
                                  0.F);
    };
    for (auto& [node, weight, nextWeight] : pixels) {
        const float normalizer = 1 / std::sqrt(weight * getBlurredMass(node) + nextWeight * getBlurredMass(node + 1));
        weight *= normalizer;
        nextWeight *= normalizer;
    }
    toNodes = BandedMatrix(
        nodeCount, length, 2 * spacing - 1, [&](int node) { return (node - 1) * spacing + 1; },
        [&](int node, int pixel) {
            return pixels[pixel].node == node       ? pixels[pixel].weight
                   : pixels[pixel].node + 1 == node ? pixels[pixel].nextWeight
                                                    : 0;
        });
}

float GaussianAxis::evaluateGaussian(int distance) const
{
    return std::abs(distance) > radius ? 0 : std::exp(static_cast<float>(-distance * distance) / (2 * variance));
}

}  // namespace segscope
#endif
