#include "core/filter/internal/lattice_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/filter/internal/lattice_kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

namespace {

constexpr int slotsAhead = 256;

HWY_INLINE void prefetchNextRow(const LatticeRow& pixels, ptrdiff_t x, auto corners)
{
    hwy::Prefetch(pixels.weights + (x + pixels.width) * corners);
    hwy::Prefetch(pixels.simplices + x + pixels.width);
}

}  // namespace

void splatChannels(const LatticeRow& input, int stride, const float* row, float* sums)
{
    dispatchStride(stride, [=](auto channels) HWY_ATTR {
        dispatchCornerCount(input.corners, [=](auto corners) HWY_ATTR {
            const LatticeRow pixels = input;
            for (ptrdiff_t x = 0; x < pixels.width; ++x) {
                prefetchNextRow(pixels, x, corners);
                const int32_t* slots = pixels.simplexSlots + ptrdiff_t{pixels.simplices[x]} * corners;
                for (int c = 0; c < channels; c += 3 * groupLaneCount()) {
                    const int count = std::min(3, (channels - c) / groupLaneCount());
                    const auto load = [&](int index) HWY_ATTR {
                        return hn::Load(group, row + x * channels + c + std::min(index, count - 1) * groupLaneCount());
                    };
                    const auto first = load(0), second = load(1), third = load(2);
                    for (int corner = 0; corner < corners; ++corner) {
                        const auto weight = hn::Set(group, pixels.weights[x * corners + corner]);
                        float* sum = sums + ptrdiff_t{slots[corner]} * channels + c;
                        const auto add = [&](int index, auto values) HWY_ATTR {
                            if (index < count)
                                hn::Store(hn::MulAdd(weight, values, hn::Load(group, sum + index * groupLaneCount())),
                                          group, sum + index * groupLaneCount());
                        };
                        add(0, first), add(1, second), add(2, third);
                    }
                }
            }
        });
    });
}

void sliceChannels(const LatticeRow& input, int stride, const float* values, float weight, float* row)
{
    dispatchStride(stride, [=](auto channels) HWY_ATTR {
        dispatchCornerCount(input.corners, [=](auto corners) HWY_ATTR {
            const LatticeRow pixels = input;
            for (ptrdiff_t x = 0; x < pixels.width; ++x) {
                prefetchNextRow(pixels, x, corners);
                const int32_t* slots = pixels.simplexSlots + ptrdiff_t{pixels.simplices[x]} * corners;
                hwy::Prefetch(slots + slotsAhead);
                for (int c = 0; c < channels; c += 3 * groupLaneCount()) {
                    const int count = std::min(3, (channels - c) / groupLaneCount());
                    auto first = hn::Zero(group), second = first, third = first;
                    for (int corner = 0; corner < corners; ++corner) {
                        const auto factor = hn::Set(group, pixels.weights[x * corners + corner]);
                        const float* source = values + ptrdiff_t{slots[corner]} * channels + c;
                        const auto add = [&](int index, auto& sum) HWY_ATTR {
                            if (index < count)
                                sum = hn::MulAdd(factor, hn::Load(group, source + index * groupLaneCount()), sum);
                        };
                        add(0, first), add(1, second), add(2, third);
                    }
                    const auto store = [&](int index, auto sum) HWY_ATTR {
                        float* target = row + x * channels + c + index * groupLaneCount();
                        if (index < count)
                            hn::Store(hn::MulAdd(sum, hn::Set(group, weight), hn::Load(group, target)), group, target);
                    };
                    store(0, first), store(1, second), store(2, third);
                }
            }
        });
    });
}

// Blurs in place: `carry` holds each vertex's contribution to the next one in its line.
void blurChannels(std::span<const Lattice::Link> lines, int stride, float* values)
{
    Buffer<float> carried(stride, 0.F);
    dispatchStride(stride, [=, carry = carried.data()](auto channels) HWY_ATTR {
        constexpr size_t lookAhead = 16;
        const size_t last = lines.size() - 1;
        for (size_t link = 0; link < lines.size(); ++link) {
            const float* upcoming = values + size_t{lines[std::min(link + lookAhead, last)].slot} * channels;
            for (int c = 0; c < channels; c += 2 * channelGroup)
                hwy::Prefetch(upcoming + c);
            float* current = values + size_t{lines[link].slot} * channels;
            const float* next = values + size_t{lines[std::min(link + 1, last)].slot} * channels;
            const auto factor = hn::Set(group, 0.5F * static_cast<float>(lines[link].continues));
            for (int c = 0; c < channels; c += groupLaneCount()) {
                const auto value = hn::Load(group, current + c);
                hn::Store(hn::MulAdd(factor, hn::Load(group, next + c), value + hn::Load(group, carry + c)), group,
                          current + c);
                hn::Store(factor * value, group, carry + c);
            }
        }
    });
}

// Loading a pixel's weights also reads the next pixel's. Those lanes accumulate into unused padding.
void splatCorners(const LatticeRow& input, const float* row, float* simplexSums)
{
    dispatchCornerCount(input.corners, [=](auto corners) HWY_ATTR {
        const LatticeRow pixels = input;
        const int padded = getPaddedStride(corners);
        for (ptrdiff_t x = 0; x < pixels.width; ++x) {
            prefetchNextRow(pixels, x, corners);
            float* sums = simplexSums + ptrdiff_t{pixels.simplices[x]} * padded;
            for (int c = 0; c < padded; c += groupLaneCount())
                hn::Store(hn::MulAdd(hn::LoadU(group, pixels.weights + x * corners + c), hn::Set(group, row[x]),
                                     hn::Load(group, sums + c)),
                          group, sums + c);
        }
    });
}

void addCornersToSlots(std::span<const int32_t> slots, int cornerCount, const float* simplexSums, float* sums)
{
    dispatchCornerCount(cornerCount, [=](auto corners) HWY_ATTR {
        const float* cornerSums = simplexSums;
        for (const int32_t* slot = slots.data(); slot != slots.data() + slots.size();
             slot += corners, cornerSums += getPaddedStride(corners)) {
            hwy::Prefetch(slot + 2 * slotsAhead);
            for (int corner = 0; corner < corners; ++corner)
                sums[slot[corner]] += cornerSums[corner];
        }
    });
}

void copySlotsToCorners(std::span<const int32_t> slots, const float* values, float* HWY_RESTRICT simplexValues)
{
    for (size_t corner = 0; corner < slots.size(); ++corner)
        simplexValues[corner] = values[slots[corner]];
}

void sliceCorners(const LatticeRow& pixels, const float* simplexValues, float weight, float* row)
{
    dispatchCornerCount(pixels.corners, [=](auto corners) HWY_ATTR {
        const int fullLength = (corners - 1) / groupLaneCount() * groupLaneCount();
        const auto tailMask = hn::FirstN(group, corners - fullLength);
        addLaneSums(pixels.width, weight, row, [=](ptrdiff_t x) HWY_ATTR {
            if (x % 2 == 0)
                prefetchNextRow(pixels, x, corners);
            const float* weights = pixels.weights + x * corners;
            const float* values = simplexValues + ptrdiff_t{pixels.simplices[x]} * corners;
            const auto last = hn::IfThenElseZero(tailMask, multiplyLanes(weights + fullLength, values + fullLength, 1));
            return fullLength == 0 ? last : last + multiplyLanes(weights, values, fullLength);
        });
    });
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(splatChannels);
HWY_EXPORT(sliceChannels);
HWY_EXPORT(blurChannels);
HWY_EXPORT(splatCorners);
HWY_EXPORT(addCornersToSlots);
HWY_EXPORT(copySlotsToCorners);
HWY_EXPORT(sliceCorners);

void splatChannels(const LatticeRow& pixels, int stride, const float* row, float* sums)
{
    HWY_DYNAMIC_DISPATCH(splatChannels)(pixels, stride, row, sums);
}

void sliceChannels(const LatticeRow& pixels, int stride, const float* values, float weight, float* row)
{
    HWY_DYNAMIC_DISPATCH(sliceChannels)(pixels, stride, values, weight, row);
}

void blurChannels(std::span<const Lattice::Link> lines, int stride, float* values)
{
    HWY_DYNAMIC_DISPATCH(blurChannels)(lines, stride, values);
}

void splatCorners(const LatticeRow& pixels, const float* row, float* simplexSums)
{
    HWY_DYNAMIC_DISPATCH(splatCorners)(pixels, row, simplexSums);
}

void addCornersToSlots(std::span<const int32_t> slots, int corners, const float* simplexSums, float* sums)
{
    HWY_DYNAMIC_DISPATCH(addCornersToSlots)(slots, corners, simplexSums, sums);
}

void copySlotsToCorners(std::span<const int32_t> slots, const float* values, float* simplexValues)
{
    HWY_DYNAMIC_DISPATCH(copySlotsToCorners)(slots, values, simplexValues);
}

void sliceCorners(const LatticeRow& pixels, const float* simplexValues, float weight, float* row)
{
    HWY_DYNAMIC_DISPATCH(sliceCorners)(pixels, simplexValues, weight, row);
}

}  // namespace segscope
#endif
