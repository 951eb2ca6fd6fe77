// Random draws in SIMD lanes. Highway includes this once for each target, hence the toggling guard.
#if defined(SEGSCOPE_SAMPLING_RANDOM_DRAWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEGSCOPE_SAMPLING_RANDOM_DRAWS_INL_H
#undef SEGSCOPE_SAMPLING_RANDOM_DRAWS_INL_H
#else
#define SEGSCOPE_SAMPLING_RANDOM_DRAWS_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Returns elements `first` onwards of the uniform (0, 1) stream `key`. It is counter-based, so the values do not
/// depend on the vector width.
template <class D>
HWY_INLINE hn::Vec<D> drawUniforms(D d, uint64_t key, size_t first)
{
    const hn::RebindToUnsigned<D> du;
    auto bits = hn::Iota(du, 0) + hn::Set(du, static_cast<uint32_t>(first + key));
    bits = (bits ^ hn::ShiftRight<17>(bits)) * hn::Set(du, 0xed5ad4bbU);
    bits = (bits ^ hn::ShiftRight<11>(bits) ^ hn::Set(du, static_cast<uint32_t>(key >> 32))) * hn::Set(du, 0xac4c1b51U);
    bits = (bits ^ hn::ShiftRight<15>(bits)) * hn::Set(du, 0x31848babU);
    const auto odd = hn::BitCast(hn::RebindToSigned<D>(), hn::ShiftRight<8>(bits) | hn::Set(du, 1));
    return hn::ConvertTo(d, odd) * hn::Set(d, 0x1p-24F);
}

/// Returns exp(−`energy`) for `energy` ≥ 0, with a relative error of 3·10⁻⁶. The result is clamped to at least 2⁻⁶⁰,
/// which is below the resolution of the uniform draws.
template <class D>
HWY_INLINE hn::Vec<D> computeBoltzmannWeight(D d, hn::Vec<D> energy)
{
    const hn::RebindToSigned<D> di;
    const auto exponent = hn::Max(energy * hn::Set(d, -1.44269504F), hn::Set(d, -60));
    const auto integerPart = hn::NearestInt(exponent);
    const auto fractionalPart = exponent - hn::ConvertTo(d, integerPart);
    auto power = hn::Set(d, 0.00958285F);
    for (const float coefficient : {0.05590642F, 0.24024099F, 0.69312419F, 1.0F})
        power = hn::MulAdd(power, fractionalPart, hn::Set(d, coefficient));
    return hn::BitCast(d, hn::BitCast(di, power) + hn::ShiftLeft<23>(integerPart));
}

/// Keeps the chain aperiodic: two labels of equal energy would otherwise alternate deterministically.
inline constexpr float moveProbabilityScale = 15.0F / 16;

/// Liu's Metropolised Gibbs step, which moves from c to k ≠ c with probability eₖ / (Z − min(eₖ, e_c)).
/// `energies` holds one vector for each label, and is overwritten.
template <class D, class Labels>
HWY_INLINE Labels drawLabel(D d, float* HWY_RESTRICT energies, int labelCount, hn::Vec<D> minEnergy, Labels current,
                            hn::Vec<D> uniform)
{
    const hn::RebindToSigned<D> di;
    const size_t lanes = hn::Lanes(d);
    auto otherWeightSum = hn::Zero(d);
    auto currentWeight = hn::Zero(d);
    for (int label = 0; label < labelCount; ++label) {
        const auto weight = computeBoltzmannWeight(d, hn::Load(d, energies + label * lanes) - minEnergy);
        const auto isCurrent = hn::RebindMask(d, current == hn::Set(di, label));
        const auto proposalWeight = hn::IfThenZeroElse(isCurrent, weight);
        hn::Store(proposalWeight, d, energies + label * lanes);
        currentWeight = hn::IfThenElse(isCurrent, weight, currentWeight);
        otherWeightSum += proposalWeight;
    }
    auto remaining = uniform * hn::Set(d, 1 / moveProbabilityScale);
    auto passed = hn::Zero(di);
    for (int label = 0; label < labelCount; ++label) {
        const auto proposalWeight = hn::Load(d, energies + label * lanes);
        remaining -= proposalWeight / (hn::ZeroIfNegative(currentWeight - proposalWeight) + otherWeightSum);
        passed -= hn::VecFromMask(di, hn::RebindMask(di, remaining > hn::Zero(d)));
    }
    return hn::IfThenElse(passed == hn::Set(di, labelCount), current, passed);
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
