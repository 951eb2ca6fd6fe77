#include "core/unary/internal/matching.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/unary/internal/matching.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

// Each term is capped, so that a highlight or an occlusion in the window cannot outweigh its other pixels.
void matchRow(const MatchFeatures& left, const MatchFeatures& reversedRight, int width, int stride, float* costs)
{
    const hn::RebindToUnsigned<decltype(group)> bits;
    const hn::RebindToSigned<decltype(group)> integers;
    const auto truncateCost = [](auto difference, float cap, float weight) HWY_ATTR {
        return hn::Min(difference, hn::Set(group, cap)) * hn::Set(group, weight / cap);
    };
    const auto distance =
        [](const Buffer<float>& plane, int x, const Buffer<float>& otherPlane, int position)
            HWY_ATTR { return hn::Abs(hn::Set(group, plane[x]) - hn::LoadU(group, otherPlane.data() + position)); };
    // Between the typical costs of a correct and an incorrect match.
    const auto outOfViewCost = hn::Set(group, 6.F);
    for (int x = 0; x < width; ++x, costs += stride) {
        for (int disparity = 0; disparity < stride; disparity += groupLaneCount()) {
            const int position = width - 1 - x + disparity;
            const auto hammingDistance = hn::PopulationCount(
                hn::Xor(hn::Set(bits, left.census[x]), hn::LoadU(bits, reversedRight.census.data() + position)));
            auto color = hn::Zero(group);
            for (size_t channel = 0; channel < left.colors.size(); ++channel)
                color += distance(left.colors[channel], x, reversedRight.colors[channel], position);
            const auto cost = truncateCost(hn::ConvertTo(group, hn::BitCast(integers, hammingDistance)), 12, 6) +
                              truncateCost(color, 45, 2) +
                              truncateCost(distance(left.gradient, x, reversedRight.gradient, position), 5, 4);
            const auto isInView = hn::Iota(group, disparity) <= hn::Set(group, static_cast<float>(x));
            hn::Store(hn::IfThenElse(isInView, cost, outOfViewCost), group, costs + disparity);
        }
    }
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(matchRow);

void matchRow(const MatchFeatures& left, const MatchFeatures& reversedRight, int width, int stride, float* costs)
{
    HWY_DYNAMIC_DISPATCH(matchRow)(left, reversedRight, width, stride, costs);
}

}  // namespace segscope
#endif
