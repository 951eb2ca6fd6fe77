#include "core/sampling/internal/pixel_sweep.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sampling/internal/pixel_sweep.cpp"
#include <hwy/foreach_target.h>

#include "core/sampling/internal/random_draws-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<float, SplitRows::maxLaneCount> d;
constexpr hn::RebindToSigned<decltype(d)> di;
constexpr hn::Rebind<uint8_t, decltype(d)> bytes;
using Floats = hn::Vec<decltype(d)>;
using Labels = hn::Vec<decltype(di)>;

constexpr int neighborCount = 8;

/// Pointers to the labels and the pair costs of the neighbours of one half row.
struct Neighborhood {
    std::array<const uint8_t*, neighborCount> labels;
    std::array<const float*, neighborCount> pairCosts;
};

Neighborhood makeNeighborhood(const PixelSweep& sweep, const uint8_t* labels, int parity)
{
    Neighborhood neighbors{};
    for (size_t direction = 0; direction < neighborOffsets.size(); ++direction) {
        const NeighborOffset neighbor = neighborOffsets[direction];
        const size_t origin = sweep.layout.getRowOffset(0, 0);
        const ptrdiff_t backwards = sweep.layout.getNeighborOffset(parity, -neighbor.x, -neighbor.y);
        neighbors.labels[2 * direction] =
            labels + origin + sweep.layout.getNeighborOffset(parity, neighbor.x, neighbor.y);
        neighbors.pairCosts[2 * direction] = sweep.pairCosts[direction].data() + origin;
        neighbors.labels[2 * direction + 1] = labels + origin + backwards;
        neighbors.pairCosts[2 * direction + 1] = sweep.pairCosts[direction].data() + origin + backwards;
    }
    return neighbors;
}

HWY_INLINE Labels loadLabels(const uint8_t* labels)
{
    return hn::PromoteTo(di, hn::LoadU(bytes, labels));
}

/// With two labels the Metropolised step is a flip with probability min(1, exp(−ΔE)).
HWY_INLINE Labels drawBinaryLabels(const Neighborhood& neighbors, size_t offset, Floats costDifference, Labels current,
                                   Floats uniform)
{
    const auto negatedIfOne = [](Floats value, Labels label)
                                  HWY_ATTR { return hn::Xor(value, hn::BitCast(d, hn::ShiftLeft<31>(label))); };
    Floats energyChange = costDifference;
    HWY_UNROLL(8)
    for (int i = 0; i < neighborCount; ++i)
        energyChange +=
            negatedIfOne(hn::LoadU(d, neighbors.pairCosts[i] + offset), loadLabels(neighbors.labels[i] + offset));
    const Floats flipProbability = computeBoltzmannWeight(d, hn::ZeroIfNegative(negatedIfOne(energyChange, current)));
    const auto flips = hn::RebindMask(di, uniform < flipProbability * hn::Set(d, moveProbabilityScale));
    return current ^ hn::IfThenElseZero(flips, hn::Set(di, 1));
}

HWY_INLINE Labels drawMultipleLabels(const PixelSweep& sweep, const Neighborhood& neighbors, size_t offset,
                                     Labels current, Floats uniform)
{
    HWY_ALIGN float energies[maxSampledLabels * SplitRows::maxLaneCount];
    const int labelCount = static_cast<int>(sweep.costs.size());
    const size_t position = sweep.layout.getRowOffset(0, 0) + offset;
    Floats minEnergy = hn::Set(d, hwy::HighestValue<float>());
    for (int label = 0; label < labelCount; ++label) {
        Floats energy = hn::LoadU(d, sweep.costs[label].data() + position);
        HWY_UNROLL(8)
        for (int i = 0; i < neighborCount; ++i) {
            const auto agrees = hn::RebindMask(d, loadLabels(neighbors.labels[i] + offset) == hn::Set(di, label));
            energy -= hn::IfThenElseZero(agrees, hn::LoadU(d, neighbors.pairCosts[i] + offset));
        }
        hn::Store(energy, d, energies + label * hn::Lanes(d));
        minEnergy = hn::Min(minEnergy, energy);
    }
    return drawLabel(d, energies, labelCount, minEnergy, current, uniform);
}

template <bool HasTwoLabels>
size_t sweepHalves(const PixelSweep& sweep, uint8_t* labels, Random& random)
{
    const Size size = sweep.layout.size();
    const size_t origin = sweep.layout.getRowOffset(0, 0);
    const float* costOfZero = sweep.costs[0].data() + origin;
    const float* costOfOne = sweep.costs[1].data() + origin;
    const std::array byParity{makeNeighborhood(sweep, labels, 0), makeNeighborhood(sweep, labels, 1)};
    size_t changeCount = 0;
    for (int half = 0; half < 2 * size.height; ++half) {
        const int parity = half % 2;
        const Neighborhood neighbors = byParity[parity];
        const uint64_t key = random.drawBits();
        const size_t begin = sweep.layout.getRowOffset(half / 2, parity) - origin;
        const size_t end = begin + (size.width + 1 - parity) / 2;
        for (size_t offset = begin; offset < end; offset += hn::Lanes(d)) {
            const Labels current = loadLabels(labels + origin + offset);
            const Floats uniform = drawUniforms(d, key, offset);
            const Labels drawn =
                HasTwoLabels ? drawBinaryLabels(neighbors, offset,
                                                hn::LoadU(d, costOfOne + offset) - hn::LoadU(d, costOfZero + offset),
                                                current, uniform)
                             : drawMultipleLabels(sweep, neighbors, offset, current, uniform);
            const Labels next = hn::IfThenElseZero(hn::FirstN(di, end - offset), drawn);
            changeCount += hn::CountTrue(di, next != current);
            hn::StoreU(hn::DemoteTo(bytes, next), bytes, labels + origin + offset);
        }
    }
    return changeCount;
}

size_t sweepPixelsSimd(const PixelSweep& sweep, uint8_t* labels, Random& random)
{
    return sweep.costs.size() == 2 ? sweepHalves<true>(sweep, labels, random)
                                   : sweepHalves<false>(sweep, labels, random);
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(sweepPixelsSimd);

size_t sweepPixels(const PixelSweep& sweep, Buffer<uint8_t>& labels, Random& random)
{
    return HWY_DYNAMIC_DISPATCH(sweepPixelsSimd)(sweep, labels.data(), random);
}

void SplitRows::join(const Buffer<uint8_t>& values, SampleMap& labels) const
{
    const int pairCount = size_.width / 2;
    for (int y = 0; y < size_.height; ++y) {
        const uint8_t* even = values.data() + getRowOffset(y, 0);
        const uint8_t* odd = values.data() + getRowOffset(y, 1);
        uint8_t* row = labels.row(y);
        for (ptrdiff_t i = 0; i < pairCount; ++i) {
            row[2 * i] = even[i];
            row[2 * i + 1] = odd[i];
        }
        if (size_.width % 2 == 1)
            row[size_.width - 1] = even[pairCount];
    }
}

}  // namespace segscope
#endif
