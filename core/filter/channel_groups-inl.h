// Helpers for SIMD kernels on padded rows. Included once for each Highway target.
#if defined(SEGSCOPE_CHANNEL_GROUPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEGSCOPE_CHANNEL_GROUPS_INL_H
#undef SEGSCOPE_CHANNEL_GROUPS_INL_H
#else
#define SEGSCOPE_CHANNEL_GROUPS_INL_H
#endif

#include "core/filter/rows.h"

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, channelGroup> group;
/// For element-wise operations on a row.
inline constexpr hn::CappedTag<float, 2 * channelGroup> wide;

/// Rows are too short for the hardware prefetcher, so kernels prefetch their next row explicitly.
HWY_INLINE void prefetch(const void* values, auto bytes)
{
    for (int offset = 0; offset < static_cast<int>(bytes); offset += 64)
        hwy::Prefetch(static_cast<const char*>(values) + offset);
}

HWY_INLINE int groupLaneCount()
{
    return static_cast<int>(hn::Lanes(group));
}

/// Passes `value` to `kernel` as a compile-time constant if it is one of `Known`, so that the loops over it unroll.
template <int... Known>
HWY_INLINE void dispatchConstant(int value, const auto& kernel)
{
    if (!((value == Known && (kernel(std::integral_constant<int, Known>()), true)) || ...))
        kernel(value);
}

HWY_INLINE void dispatchStride(int stride, const auto& kernel)
{
    dispatchConstant<channelGroup, 3 * channelGroup>(stride, kernel);
}

/// Specialises for the 6 corners of a colour image's lattice.
HWY_INLINE void dispatchCornerCount(int corners, const auto& kernel)
{
    dispatchConstant<6>(corners, kernel);
}

/// Returns the per-lane partial sums of a dot product over full channel groups.
HWY_INLINE auto multiplyLanes(const float* first, const float* second, auto length)
{
    auto sums = hn::LoadU(group, first) * hn::LoadU(group, second);
    for (int i = groupLaneCount(); i < length; i += groupLaneCount())
        sums = hn::MulAdd(hn::LoadU(group, first + i), hn::LoadU(group, second + i), sums);
    return sums;
}

/// Adds `weight` times the sum of the lanes of `getVector(i)` to `totals[i]`, for 0 ≤ i < `count`.
HWY_INLINE void addLaneSums(ptrdiff_t count, float weight, float* totals, const auto& getVector)
{
    ptrdiff_t i = 0;
#if HWY_TARGET != HWY_SCALAR
    // Transposing four vectors at once takes half the shuffles of summing each alone.
    const hn::Half<decltype(group)> half;
    const auto foldPair = [](auto first, auto second) HWY_ATTR {
        return hn::InterleaveLower(group, first, second) + hn::InterleaveUpper(group, first, second);
    };
    for (; groupLaneCount() == channelGroup && i + 4 <= count; i += 4) {
        const auto sums =
            foldPair(foldPair(getVector(i), getVector(i + 2)), foldPair(getVector(i + 1), getVector(i + 3)));
        hn::StoreU(hn::MulAdd(hn::Set(half, weight), hn::LowerHalf(half, sums) + hn::UpperHalf(half, sums),
                              hn::LoadU(half, totals + i)),
                   half, totals + i);
    }
#endif
    for (; i < count; ++i)
        totals[i] += weight * hn::GetLane(hn::SumOfLanes(group, getVector(i)));
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
