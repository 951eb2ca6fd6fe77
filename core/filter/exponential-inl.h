// Included once for each Highway target.
#if defined(SEGSCOPE_EXPONENTIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEGSCOPE_EXPONENTIAL_INL_H
#undef SEGSCOPE_EXPONENTIAL_INL_H
#else
#define SEGSCOPE_EXPONENTIAL_INL_H
#endif

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

/// Returns eˣ for `x` ≤ 0, within 4·10⁻⁶, in a third of the time of Highway's Exp. The result is clamped to at least
/// 2⁻⁶⁰ to avoid slow denormal numbers.
HWY_INLINE auto approximateExp(hn::Vec<decltype(wide)> x)
{
    const hn::RebindToSigned<decltype(wide)> integers;
    // Adding 1.5 × 2²³ rounds to an integer and leaves it in the lowest bits.
    const auto rounder = hn::Set(wide, 12582912.F);
    const auto power = hn::Max(x * hn::Set(wide, 1.44269504F), hn::Set(wide, -60.F));
    const auto rounded = power + rounder;
    const auto fraction = power - (rounded - rounder);
    auto result = hn::Set(wide, 0.0095828F);
    for (const float coefficient : {0.0559064F, 0.2402410F, 0.6931242F, 1.F})
        result = hn::MulAdd(result, fraction, hn::Set(wide, coefficient));
    return hn::BitCast(wide, hn::BitCast(integers, result) + hn::ShiftLeft<23>(hn::BitCast(integers, rounded)));
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
