#include "core/crf/internal/softmax.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crf/internal/softmax.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/exponential-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

int padLabelCount(int labelCount)
{
    return roundUp(labelCount, channelGroup);
}

}  // namespace

void computeShiftedLogits(const float* costs, int labelCount, int width, float* row)
{
    dispatchStride(padLabelCount(labelCount), [=](auto channels) HWY_ATTR {
        const auto paddingLogit = hn::Set(group, -1e38F);
        const auto labels = hn::Set(group, static_cast<float>(labelCount));
        for (ptrdiff_t x = 0; x < width; ++x) {
            float* values = row + x * channels;
            prefetch(costs + (x + width) * labelCount, channels * sizeof(float));
            const auto loadLogits = [&](int c) HWY_ATTR {
                const auto logits = hn::Load(group, values + c) - hn::LoadU(group, costs + x * labelCount + c);
                return c + channelGroup < channels ? logits
                                                   : hn::IfThenElse(hn::Iota(group, c) < labels, logits, paddingLogit);
            };
            auto maxLogit = loadLogits(0);
            for (int c = groupLaneCount(); c < channels; c += groupLaneCount())
                maxLogit = hn::Max(maxLogit, loadLogits(c));
            maxLogit = hn::MaxOfLanes(group, maxLogit);
            for (int c = 0; c < channels; c += groupLaneCount())
                hn::Store(loadLogits(c) - maxLogit, group, values + c);
        }
    });
}

void findBestLabels(const float* row, int labelCount, int width, Label* labels)
{
    for (int x = 0; x < width; ++x, row += padLabelCount(labelCount)) {
        labels[x] = 0;
        for (int c = 0; c < labelCount; c += groupLaneCount()) {
            if (const auto lane = hn::FindFirstTrue(group, hn::Load(group, row + c) == hn::Zero(group)); lane >= 0) {
                labels[x] = c + static_cast<int>(lane);
                break;
            }
        }
    }
}

void convertToProbabilities(int labelCount, int width, float* row)
{
    for (size_t i = 0; i < static_cast<size_t>(width) * padLabelCount(labelCount); i += hn::Lanes(wide))
        hn::Store(approximateExp(hn::Load(wide, row + i)), wide, row + i);
    dispatchStride(padLabelCount(labelCount), [=](auto channels) HWY_ATTR {
        for (ptrdiff_t x = 0; x < width; ++x) {
            float* values = row + x * channels;
            auto sum = hn::Load(group, values);
            for (int c = groupLaneCount(); c < channels; c += groupLaneCount())
                sum += hn::Load(group, values + c);
            const auto scale = hn::Set(group, 1.F) / hn::SumOfLanes(group, sum);
            for (int c = 0; c < channels; c += groupLaneCount())
                hn::Store(hn::Load(group, values + c) * scale, group, values + c);
        }
    });
}

void mixLabels(const float* matrix, int labelCount, int width, float* row)
{
    const int channels = padLabelCount(labelCount);
    Buffer<float> original(channels);
    for (int x = 0; x < width; ++x, row += channels) {
        std::copy_n(row, channels, original.data());
        for (int c = 0; c < channels; c += groupLaneCount()) {
            auto sum = hn::Zero(group);
            for (ptrdiff_t label = 0; label < labelCount; ++label)
                sum = hn::MulAdd(hn::Set(group, original[label]), hn::Load(group, matrix + label * channels + c), sum);
            hn::Store(sum, group, row + c);
        }
    }
}

void computeLogitDifferences(const float* costs, int width, float* row)
{
    // Narrow vectors, so that the last pair of loads stays within LoadableRow::maxOverrun.
    for (ptrdiff_t x = 0; x < width; x += groupLaneCount()) {
        prefetch(costs + 2 * (x + width), 1);
        auto first = hn::Zero(group), second = first;
        hn::LoadInterleaved2(group, costs + 2 * x, first, second);
        hn::Store(hn::Load(group, row + x) + (first - second), group, row + x);
    }
}

// Q₁ − Q₀ = tanh(t/2).
void convertToProbabilityDifferences(int width, float* row)
{
    const auto one = hn::Set(wide, 1.F);
    for (size_t x = 0; x < static_cast<size_t>(width); x += hn::Lanes(wide)) {
        const auto difference = hn::Load(wide, row + x);
        const auto odds = approximateExp(hn::Neg(hn::Abs(difference)));
        hn::Store(hn::CopySign((one - odds) / (one + odds), difference), wide, row + x);
    }
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(computeShiftedLogits);
HWY_EXPORT(findBestLabels);
HWY_EXPORT(convertToProbabilities);
HWY_EXPORT(mixLabels);
HWY_EXPORT(computeLogitDifferences);
HWY_EXPORT(convertToProbabilityDifferences);

void computeShiftedLogits(const float* costs, int labelCount, int width, float* row)
{
    HWY_DYNAMIC_DISPATCH(computeShiftedLogits)(costs, labelCount, width, row);
}

void findBestLabels(const float* row, int labelCount, int width, Label* labels)
{
    HWY_DYNAMIC_DISPATCH(findBestLabels)(row, labelCount, width, labels);
}

void convertToProbabilities(int labelCount, int width, float* row)
{
    HWY_DYNAMIC_DISPATCH(convertToProbabilities)(labelCount, width, row);
}

void mixLabels(const float* matrix, int labelCount, int width, float* row)
{
    HWY_DYNAMIC_DISPATCH(mixLabels)(matrix, labelCount, width, row);
}

void computeLogitDifferences(const float* costs, int width, float* row)
{
    HWY_DYNAMIC_DISPATCH(computeLogitDifferences)(costs, width, row);
}

void convertToProbabilityDifferences(int width, float* row)
{
    HWY_DYNAMIC_DISPATCH(convertToProbabilityDifferences)(width, row);
}

}  // namespace segscope
#endif
