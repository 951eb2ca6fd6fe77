#include "core/filter/internal/simplex_search.h"

#include "core/base/random.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/filter/internal/simplex_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

constexpr int maxLaneCount = 16;
constexpr hn::CappedTag<float, maxLaneCount> floats;
constexpr hn::RebindToSigned<decltype(floats)> integers;
constexpr hn::RebindToUnsigned<decltype(floats)> words;

/// One vector for each axis or corner. With a known number of dimensions they all stay in registers.
template <int KnownDimensions>
struct alignas(64) Vectors {
    float values[(KnownDimensions > 0 ? KnownDimensions : Lattice::maxDimensions) + 1][maxLaneCount];

    HWY_INLINE auto operator[](int axis) const { return hn::Load(floats, values[axis]); }
    HWY_INLINE void set(int axis, hn::Vec<decltype(floats)> vector) { hn::Store(vector, floats, values[axis]); }
};

template <int KnownDimensions>
class SimplexSearch {
public:
    explicit SimplexSearch(const LatticeFeatures& features) : features_(features), dimensions_(features.dimensions())
    {
        // Adams, Baek and Davis's scale, at which splat, blur and slice together have unit variance.
        for (int axis = 0; axis < dimensions(); ++axis)
            scales_[axis] = std::sqrt(2.F / static_cast<float>(3 * (axis + 1) * (axis + 2))) /
                            (axis < 2 ? features.spatialSigma : features.guideSigma);
    }

    void run(int x, int y, int count, SimplexRun& run, float* weights) const
    {
        const int lanes = static_cast<int>(hn::Lanes(floats));
        for (int pixel = 0; pixel < count; pixel += lanes) {
            const int laneCount = std::min(lanes, count - pixel);
            Vectors<KnownDimensions> point;
            prefetch(weights + (ptrdiff_t{features_.size.width} + pixel) * (dimensions() + 1),
                     maxLaneCount * (dimensions() + 1) * sizeof(float));
            loadFeatures(x + pixel, y, laneCount, point);
            toGridCoordinates(point);
            splitIntoCellsAndFractions(point, run, pixel);
            sortDescending(point);
            extractAxisOrder(point, run, pixel);
            makeKeys(run, pixel);
            storeWeights(point, laneCount, weights + static_cast<ptrdiff_t>(pixel) * (dimensions() + 1));
        }
    }

private:
    HWY_INLINE int dimensions() const { return KnownDimensions > 0 ? KnownDimensions : dimensions_; }

    HWY_INLINE auto getAxisMask() const
    {
        return hn::Set(integers, static_cast<int32_t>(std::bit_ceil<unsigned>(dimensions()) - 1));
    }

    HWY_INLINE void loadFeatures(int x, int y, int laneCount, Vectors<KnownDimensions>& point) const
    {
        point.set(0, hn::Set(floats, static_cast<float>(x)) + hn::Iota(floats, 0));
        point.set(1, hn::Set(floats, static_cast<float>(y)));
        if (dimensions() == 2)
            return;
        const float* guide = &features_.guide->at(x, y);
        prefetch(guide + static_cast<ptrdiff_t>(features_.size.width) * (dimensions() - 2),
                 maxLaneCount * (dimensions() - 2) * sizeof(float));
        if (KnownDimensions == 5 && laneCount == static_cast<int>(hn::Lanes(floats))) {
            auto red = hn::Zero(floats), green = red, blue = red;
            hn::LoadInterleaved3(floats, guide, red, green, blue);
            point.set(2, red);
            point.set(3, green);
            point.set(4, blue);
            return;
        }
        const int channels = dimensions() - 2;
        for (int channel = 0; channel < channels; ++channel)
            for (int lane = 0; lane < static_cast<int>(hn::Lanes(floats)); ++lane)
                point.values[2 + channel][lane] = guide[std::min(lane, laneCount - 1) * channels + channel];
    }

    /// Lifts the point onto the plane Σyₖ = 0, and expresses it in the lattice's basis: zₖ = y_d − yₖ.
    HWY_INLINE void toGridCoordinates(Vectors<KnownDimensions>& point) const
    {
        const auto scaled = [&](int axis) HWY_ATTR { return point[axis] * hn::Set(floats, scales_[axis]); };
        const auto last = scaled(dimensions() - 1) * hn::Set(floats, static_cast<float>(-dimensions()));
        auto laterAxes = hn::Zero(floats);
        for (int axis = dimensions() - 1; axis > 0; --axis) {
            laterAxes += scaled(axis);
            point.set(axis, hn::MulAdd(scaled(axis - 1), hn::Set(floats, static_cast<float>(axis)), last - laterAxes));
        }
        point.set(0, last - laterAxes - scaled(0));
    }

    HWY_INLINE void splitIntoCellsAndFractions(Vectors<KnownDimensions>& point, SimplexRun& run, int pixel) const
    {
        for (int axis = 0; axis < dimensions(); ++axis) {
            const auto cell = hn::Floor(point[axis]);
            hn::Store(hn::ConvertTo(integers, cell), integers, &run.cells[axis][pixel]);
            // Stores the axis in the low mantissa bits of 1 + fraction, so that sorting carries it along.
            const auto fraction = hn::BitCast(integers, point[axis] - cell + hn::Set(floats, 1.F));
            point.set(axis, hn::BitCast(floats, hn::Or(hn::AndNot(getAxisMask(), fraction), hn::Set(integers, axis))));
        }
    }

    HWY_INLINE void extractAxisOrder(Vectors<KnownDimensions>& sorted, SimplexRun& run, int pixel) const
    {
        for (int rank = 0; rank < dimensions(); ++rank) {
            const auto bits = hn::BitCast(integers, sorted[rank]);
            hn::Store(hn::And(bits, getAxisMask()), integers, &run.axes[rank][pixel]);
            sorted.set(rank, hn::BitCast(floats, hn::AndNot(getAxisMask(), bits)));
        }
    }

    /// A simplex is identified by its cell and its order of axes, which together make one number for each axis.
    HWY_INLINE void makeKeys(SimplexRun& run, int pixel) const
    {
        auto low = hn::Zero(words);
        auto high = low;
        for (int axis = 0; axis < dimensions(); ++axis) {
            const auto both = hn::BitCast(words, hn::ShiftLeft<7>(hn::Load(integers, &run.cells[axis][pixel])) +
                                                     hn::Load(integers, &run.axes[axis][pixel]));
            low += both * hn::Set(words, static_cast<uint32_t>(steps_[axis]));
            high += both * hn::Set(words, static_cast<uint32_t>(steps_[axis] >> 32));
        }
        hn::Store(low, words, &run.keys[0][pixel]);
        hn::Store(high, words, &run.keys[1][pixel]);
    }

    HWY_INLINE void sortDescending(Vectors<KnownDimensions>& fractions) const
    {
        for (int sorted = 1; sorted < dimensions(); ++sorted) {
            auto inserted = fractions[sorted];
            for (int rank = 0; rank < sorted; ++rank) {
                const auto existing = fractions[rank];
                fractions.set(rank, hn::Max(existing, inserted));
                inserted = hn::Min(existing, inserted);
            }
            fractions.set(sorted, inserted);
        }
    }

    /// The barycentric weights are the gaps between 2, the sorted values of 1 + fraction, and 1.
    HWY_INLINE void storeWeights(const Vectors<KnownDimensions>& sorted, int laneCount, float* weights) const
    {
        Vectors<KnownDimensions> gaps;
        auto previous = hn::Set(floats, 2.F);
        for (int corner = 0; corner < dimensions(); ++corner) {
            gaps.set(corner, previous - sorted[corner]);
            previous = sorted[corner];
        }
        gaps.set(dimensions(), previous - hn::Set(floats, 1.F));
        for (int lane = 0; lane < laneCount; ++lane)
            for (int corner = 0; corner <= dimensions(); ++corner)
                *weights++ = gaps.values[corner][lane];
    }

    const LatticeFeatures& features_;
    int dimensions_;
    std::array<float, KnownDimensions != 0 ? KnownDimensions : Lattice::maxDimensions> scales_;
    const uint64_t* steps_ = getKeySteps().data();
};

}  // namespace

void findSimplices(const LatticeFeatures& features, int x, int y, int count, SimplexRun& run, float* weights)
{
    if (features.dimensions() == 5)
        SimplexSearch<5>(features).run(x, y, count, run, weights);
    else if (features.dimensions() == 3)
        SimplexSearch<3>(features).run(x, y, count, run, weights);
    else
        SimplexSearch<0>(features).run(x, y, count, run, weights);
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(findSimplices);

void findSimplices(const LatticeFeatures& features, int x, int y, int count, SimplexRun& run, float* weights)
{
    HWY_DYNAMIC_DISPATCH(findSimplices)(features, x, y, count, run, weights);
}

const std::array<uint64_t, Lattice::maxDimensions>& getKeySteps()
{
    static const auto steps = [] {
        std::array<uint64_t, Lattice::maxDimensions> random{};
        std::ranges::generate(random, [source = Random(0)]() mutable { return source.drawBits() | 0x100000001; });
        return random;
    }();
    return steps;
}

}  // namespace segscope
#endif
