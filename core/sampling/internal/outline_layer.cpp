#include "core/sampling/internal/outline_layer.h"

#include <cmath>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sampling/internal/outline_layer.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int side = outlineKernelSize;
constexpr hn::CappedTag<int16_t, side> d;
using Values = hn::Vec<decltype(d)>;

/// Returns −1 where the signs differ, and otherwise 0.
HWY_INLINE Values compareSigns(Values first, Values second)
{
    return hn::ShiftRight<15>(first ^ second);
}

/// The level set under the kernel after a move. The arrays have slack for loads of the neighbouring pixels.
struct OutlineMove {
    HWY_ALIGN int16_t levelSet[side * side] = {};
    HWY_ALIGN int16_t flips[side * side + side] = {};  ///< −1 where the sign changes

    /// Returns a bit for each row in which a sign changes.
    HWY_INLINE uint32_t propose(const int16_t* current, ptrdiff_t stride, const int16_t* kernel, int from, int to)
    {
        uint32_t changedRows = 0;
        HWY_UNROLL(14)
        for (ptrdiff_t y = 1; y < side - 1; ++y) {
            for (size_t x = 0; x < side; x += hn::Lanes(d)) {
                // Each term is rounded by itself, so ψ is a function of the coefficients and not of their history.
                const Values weights = hn::Load(d, kernel + y * side + x);
                const Values before = hn::LoadU(d, current + y * stride + x);
                const Values after = before + hn::MulFixedPoint15(weights, hn::Set(d, static_cast<int16_t>(to))) -
                                     hn::MulFixedPoint15(weights, hn::Set(d, static_cast<int16_t>(from)));
                const Values flipped = compareSigns(before, after);
                hn::Store(after, d, levelSet + y * side + x);
                hn::Store(flipped, d, flips + y * side + x);
                changedRows |= uint32_t{!hn::AllFalse(d, hn::MaskFromVec(flipped))} << y;
            }
        }
        return changedRows;
    }

    HWY_INLINE int computeEnergyChange(const OutlineLayer& layer, const OutlinePairPlanes& pairCosts, ptrdiff_t offset,
                                       uint32_t changedRows) const
    {
        const ptrdiff_t stride = layer.levelSet.width();
        Values sum = hn::Zero(d);
        for (ptrdiff_t y = std::countr_zero(changedRows) - 1; y < std::bit_width(changedRows); ++y) {
            for (size_t x = 0; x < side; x += hn::Lanes(d)) {
                const ptrdiff_t pixel = offset + y * stride + static_cast<ptrdiff_t>(x);
                const int16_t* rowFlips = flips + y * side + x;
                const Values level = hn::LoadU(d, layer.levelSet.data() + pixel);
                const Values flipped = hn::Load(d, rowFlips);
                const auto addTerm = [&](const OutlinePlane& costs, Values wasPaid, Values changes) HWY_ATTR {
                    sum += ((hn::LoadU(d, costs.data() + pixel) ^ wasPaid) - wasPaid) & changes;
                };
                addTerm(layer.costs, hn::ShiftRight<15>(level), flipped);
                HWY_UNROLL(4)
                for (size_t direction = 0; direction < neighborOffsets.size(); ++direction) {
                    const ptrdiff_t stepX = neighborOffsets[direction].x;
                    const ptrdiff_t stepY = neighborOffsets[direction].y;
                    addTerm(pairCosts[direction],
                            compareSigns(level, hn::LoadU(d, layer.levelSet.data() + pixel + stepY * stride + stepX)),
                            flipped ^ hn::LoadU(d, rowFlips + stepY * side + stepX));
                }
            }
        }
        HWY_ALIGN int16_t laneSums[side] = {};
        hn::Store(sum, d, laneSums);
        return std::accumulate(laneSums, laneSums + side, 0);
    }

    HWY_INLINE void commit(int16_t* current, ptrdiff_t stride) const
    {
        for (ptrdiff_t y = 1; y < side - 1; ++y)
            std::copy_n(levelSet + y * side, side, current + y * stride);
    }
};

void sweepOutlineLayerSimd(OutlineLayer& layer, const OutlinePairPlanes& pairCosts, const int16_t* kernel,
                           int sweepCount, Random& random)
{
    constexpr int maxStep = 9 * levelSetUnitsPerPixel / 2;
    constexpr float priorPrecision = 0.5F / (coefficientSigma * coefficientSigma);
    constexpr float maxExponent = 20;  // Beyond this, a move is rejected without a draw
    const ptrdiff_t stride = layer.levelSet.width();
    OutlineMove move;
    for (int sweep = 0; sweep < sweepCount; ++sweep) {
        for (auto& [offset, value] : layer.coefficients) {
            const int proposed = value + random.drawIndex(2 * maxStep + 1) - maxStep;
            if (std::abs(proposed) > maxCoefficient)
                continue;
            int16_t* current = layer.levelSet.data() + offset;
            const uint32_t changedRows = move.propose(current, stride, kernel, value, proposed);
            const int change = changedRows == 0 ? 0 : move.computeEnergyChange(layer, pairCosts, offset, changedRows);
            const float exponent = static_cast<float>(change) / energyUnitsPerNat +
                                   priorPrecision * static_cast<float>(proposed * proposed - value * value);
            if (exponent <= 0 || (exponent < maxExponent && random.drawUniform() < std::exp(-exponent))) {
                move.commit(current, stride);
                value = proposed;
            }
        }
    }
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(sweepOutlineLayerSimd);

int16_t getOutlineKernel(int x, int y)
{
    constexpr double frequency = std::numbers::pi / (outlineKernelSize - 1);
    return static_cast<int16_t>(
        std::lround(INT16_MAX * std::pow(std::sin(frequency * x) * std::sin(frequency * y), 2)));
}

void sweepOutlineLayer(OutlineLayer& layer, const OutlinePairPlanes& pairCosts, int sweepCount, Random& random)
{
    static const Buffer<int16_t> kernel = [] {
        Buffer<int16_t> weights;
        for (int index = 0; index < outlineKernelSize * outlineKernelSize; ++index)
            weights.push_back(getOutlineKernel(index % outlineKernelSize, index / outlineKernelSize));
        return weights;
    }();
    HWY_DYNAMIC_DISPATCH(sweepOutlineLayerSimd)(layer, pairCosts, kernel.data(), sweepCount, random);
}

}  // namespace segscope
#endif
