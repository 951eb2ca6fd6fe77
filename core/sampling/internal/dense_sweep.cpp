#include "core/sampling/internal/dense_sweep.h"

#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sampling/internal/dense_sweep.cpp"
#include <hwy/foreach_target.h>

#include "core/filter/channel_groups-inl.h"
#include "core/sampling/internal/random_draws-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<float> wide;
constexpr int tapCount = SmoothnessRoot::tapCount;

void applyHalfBlurSimd(std::span<const Lattice::Link> lines, int stride, float* values)
{
    dispatchStride(stride, [=](auto channels) HWY_ATTR {
        HWY_ALIGN float carry[maxSampledLabels] = {};
        for (size_t link = 0; link < lines.size(); ++link) {
            const auto weight = hn::Set(group, static_cast<float>(lines[link].continues) / 6);
            float* current = values + static_cast<size_t>(lines[link].slot) * channels;
            const float* next =
                values + static_cast<size_t>(lines[std::min(link + 1, lines.size() - 1)].slot) * channels;
            for (int lane = 0; lane < channels; lane += groupLaneCount()) {
                const auto before = hn::Load(group, current + lane);
                hn::Store(hn::MulAdd(weight, hn::Load(group, next + lane), before + hn::Load(group, carry + lane)),
                          group, current + lane);
                hn::Store(weight * before, group, carry + lane);
            }
        }
    });
}

/// The Box-Muller transform. The two normals of a pair go to the same index in the two halves of a block.
void addNormalNoiseSimd(std::span<float> values, Random& random)
{
    constexpr size_t half = 512;
    HWY_ALIGN float noise[2 * half];
    for (size_t begin = 0; begin < values.size(); begin += 2 * half) {
        const uint64_t key = random.drawBits();
        const size_t count = std::min(2 * half, values.size() - begin);
        for (size_t i = 0; i < std::min(half, count); i += hn::Lanes(wide)) {
            const auto radius = hn::Sqrt(hn::Set(wide, -2) * hn::Log(wide, drawUniforms(wide, key, i)));
            const auto angle = drawUniforms(wide, key, half + i) * hn::Set(wide, 2 * std::numbers::pi_v<float>);
            hn::Store(radius * hn::Cos(wide, angle), wide, noise + i);
            hn::Store(radius * hn::Sin(wide, angle), wide, noise + half + i);
        }
        float* block = values.data() + begin;
        for (size_t i = 0; i < count; i += groupLaneCount())
            hn::Store(hn::Load(group, block + i) + hn::Load(group, noise + i), group, block + i);
    }
}

/// Interpolates the smoothness grid vertically at row `y`.
Buffer<float> interpolateGridRow(const DenseSweep& sweep, int y, int stride)
{
    const SmoothnessRoot::Taps taps = sweep.smoothness.getVerticalTaps()[y];
    const size_t pitch = static_cast<size_t>(sweep.smoothness.getGridWidth()) * stride;
    const float* rows = sweep.smoothnessValues + taps.first * pitch;
    Buffer<float> row(pitch);
    for (size_t i = 0; i < pitch; i += hn::Lanes(wide)) {
        auto sum = hn::Zero(wide);
        for (int tap = 0; tap < tapCount; ++tap)
            sum = hn::MulAdd(hn::Set(wide, taps.weights[tap]), hn::LoadU(wide, rows + tap * pitch + i), sum);
        hn::StoreU(sum, wide, row.data() + i);
    }
    return row;
}

/// Returns another label if `uniform` is below 1 − p(`currentLabel`). Overwrites `logits`.
int drawFromLogits(float* logits, int labelCount, int stride, int currentLabel, float uniform)
{
    const auto maxLogit = hn::Set(group, *std::max_element(logits, logits + labelCount));
    auto totals = hn::Zero(group);
    for (int lane = 0; lane < stride; lane += groupLaneCount()) {
        const auto weights = computeBoltzmannWeight(group, maxLogit - hn::Load(group, logits + lane));
        hn::Store(weights, group, logits + lane);
        totals += weights;
    }
    float remaining = uniform * hn::GetLane(hn::SumOfLanes(group, totals));
    for (int label = 0; label < labelCount; ++label)
        if (label != currentLabel && (remaining -= logits[label]) < 0)
            return label;
    return currentLabel;
}

void drawDenseRowSimd(const DenseSweep& sweep, const float* rowCosts, const uint8_t* labels, int y, uint64_t key,
                      std::vector<Relabeling>& changes)
{
    const int width = sweep.costs.width();
    const int labelCount = sweep.costs.channels();
    // A pixel keeps its label if every other weight is below u / (L − 1) times that label's. This test decides most
    // pixels without exponentials.
    Buffer<float> uniforms(width);
    Buffer<float> margins(width);
    for (int x = 0; x < width; x += static_cast<int>(hn::Lanes(wide))) {
        const auto uniform = drawUniforms(wide, key, x);
        hn::StoreU(uniform, wide, uniforms.data() + x);
        hn::StoreU(hn::Log(wide, uniform / hn::Set(wide, static_cast<float>(labelCount))), wide, margins.data() + x);
    }
    const Buffer<float> grid = interpolateGridRow(sweep, y, getPaddedStride(labelCount));
    const auto drawRow = [&](auto stride, auto cornerCount) HWY_ATTR {
        HWY_ALIGN float logits[maxSampledLabels];
        HWY_ALIGN float padding[maxSampledLabels];
        for (int lane = 0; lane < stride; ++lane)
            padding[lane] = lane < labelCount ? 0 : -1e30F;
        const float* costs = rowCosts;
        const int32_t* corners = sweep.appearance.getCorners().row(y);
        const float* weights = sweep.appearance.getWeights().row(y);
        const SmoothnessRoot::Taps* taps = sweep.smoothness.getHorizontalTaps().data();
        const float* vertices = sweep.appearanceValues;
        for (int x = 0; x < width; ++x, costs += labelCount, corners += cornerCount, weights += cornerCount, ++taps) {
            const float* cells = grid.data() + static_cast<size_t>(taps->first) * stride;
            for (int lane = 0; lane < stride; lane += groupLaneCount()) {
                const auto isLabel = hn::Load(group, padding + lane) == hn::Zero(group);
                auto smoothnessLogit =
                    hn::IfThenElse(isLabel, hn::Neg(hn::LoadU(group, costs + lane)), hn::Load(group, padding + lane));
                auto appearanceLogit = hn::Zero(group);
                for (int tap = 0; tap < tapCount; ++tap)
                    smoothnessLogit = hn::MulAdd(hn::Set(group, taps->weights[tap]),
                                                 hn::Load(group, cells + tap * stride + lane), smoothnessLogit);
                for (int corner = 0; corner < cornerCount; ++corner)
                    appearanceLogit =
                        hn::MulAdd(hn::Set(group, weights[corner]),
                                   hn::Load(group, vertices + static_cast<size_t>(corners[corner]) * stride + lane),
                                   appearanceLogit);
                hn::Store(smoothnessLogit + appearanceLogit, group, logits + lane);
            }
            const auto threshold = hn::Set(group, logits[labels[x]] + margins[x]);
            size_t candidateCount = 0;
            for (int lane = 0; lane < stride; lane += groupLaneCount())
                candidateCount += hn::CountTrue(group, hn::Load(group, logits + lane) >= threshold);
            if (candidateCount == 1)
                continue;
            if (const int drawn = drawFromLogits(logits, labelCount, stride, labels[x], uniforms[x]);
                drawn != labels[x])
                changes.push_back({x, drawn});
        }
    };
    dispatchStride(getPaddedStride(labelCount), [&](auto stride) HWY_ATTR {
        dispatchCornerCount(sweep.appearance.getCorners().channels(),
                            [&](auto corners) HWY_ATTR { drawRow(stride, corners); });
    });
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(applyHalfBlurSimd);
HWY_EXPORT(addNormalNoiseSimd);
HWY_EXPORT(drawDenseRowSimd);

void applyHalfBlur(std::span<const Lattice::Link> lines, int stride, float* values)
{
    HWY_DYNAMIC_DISPATCH(applyHalfBlurSimd)(lines, stride, values);
}

void addNormalNoise(std::span<float> values, Random& random)
{
    HWY_DYNAMIC_DISPATCH(addNormalNoiseSimd)(values, random);
}

void drawDenseRow(const DenseSweep& sweep, const SampleMap& labels, int y, Random& random,
                  std::vector<Relabeling>& changes)
{
    changes.clear();
    HWY_DYNAMIC_DISPATCH(drawDenseRowSimd)(sweep, LoadableRow(sweep.costs, y).data(), labels.row(y), y,
                                           random.drawBits(), changes);
}

}  // namespace segscope
#endif
