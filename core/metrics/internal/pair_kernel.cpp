#include "core/metrics/internal/pair_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/metrics/internal/pair_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, atomsPerTile / 2>;
using Integers = hn::RebindToSigned<Doubles>;

/// The labels and factors of a tile's atoms in one ground truth.
struct TileFactors {
    int64_t labels[atomsPerTile];
    double first[atomsPerTile];
    double second[atomsPerTile];
};

/// Unused lanes repeat the last atom.
Buffer<TileFactors> gatherTile(const PairTerms& terms, std::span<const OverlapCell> tile)
{
    Buffer<TileFactors> gathered(terms.groundTruths.getCount());
    for (size_t lane = 0; lane < atomsPerTile; ++lane) {
        const Label* labels = terms.groundTruths.getAtomLabels(tile[std::min(lane, tile.size() - 1)].column);
        for (size_t truthIndex = 0; truthIndex < gathered.size(); ++truthIndex) {
            const PairFactors& factors = terms.factors[truthIndex][labels[truthIndex]];
            gathered[truthIndex].labels[lane] = labels[truthIndex];
            gathered[truthIndex].first[lane] = factors.first;
            gathered[truthIndex].second[lane] = factors.second;
        }
    }
    return gathered;
}

HWY_INLINE void accumulateGroundTruth(const TileFactors& tile, size_t lane, Label label, const PairFactors& factors,
                                      hn::Vec<Integers>& joinCounts, hn::Vec<Doubles>& weight)
{
    const Doubles d;
    const Integers di;
    const auto joined = hn::Eq(hn::Load(di, tile.labels + lane), hn::Set(di, label));
    const auto separatedWeight = hn::MulAdd(hn::Load(d, tile.first + lane), hn::Set(d, factors.second),
                                            hn::Mul(hn::Load(d, tile.second + lane), hn::Set(d, factors.first)));
    joinCounts = hn::Sub(joinCounts, hn::VecFromMask(di, joined));
    weight = hn::Add(weight, hn::IfThenElse(hn::RebindMask(d, joined), hn::Set(d, factors.within), separatedWeight));
}

void sumPairTermsKernel(const PairTerms& terms, std::span<const OverlapCell> tile, std::span<const OverlapCell> others,
                        double* sums)
{
    const Doubles d;
    const size_t lanes = hn::Lanes(d);
    const Buffer<TileFactors> gathered = gatherTile(terms, tile);
    const double* values = terms.valueByJoinCount.data();
    // Two vectors at a time share the loads of the other atom and hide the latency of the sums.
    for (size_t lane = 0; lane < tile.size(); lane += 2 * lanes) {
        auto lowSum = hn::Zero(d);
        auto highSum = hn::Zero(d);
        for (const OverlapCell& other : others) {
            const Label* labels = terms.groundTruths.getAtomLabels(other.column);
            auto lowJoinCounts = hn::Zero(Integers());
            auto highJoinCounts = hn::Zero(Integers());
            auto lowWeight = hn::Zero(d);
            auto highWeight = hn::Zero(d);
            for (size_t truthIndex = 0; truthIndex < gathered.size(); ++truthIndex) {
                const PairFactors& factors = terms.factors[truthIndex][labels[truthIndex]];
                accumulateGroundTruth(gathered[truthIndex], lane, labels[truthIndex], factors, lowJoinCounts,
                                      lowWeight);
                accumulateGroundTruth(gathered[truthIndex], lane + lanes, labels[truthIndex], factors, highJoinCounts,
                                      highWeight);
            }
            const auto count = hn::Set(d, other.count);
            lowSum = hn::MulAdd(hn::Mul(lowWeight, count), hn::GatherIndex(d, values, lowJoinCounts), lowSum);
            highSum = hn::MulAdd(hn::Mul(highWeight, count), hn::GatherIndex(d, values, highJoinCounts), highSum);
        }
        hn::StoreU(lowSum, d, sums + lane);
        hn::StoreU(highSum, d, sums + lane + lanes);
    }
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(sumPairTermsKernel);

void sumPairTerms(const PairTerms& terms, std::span<const OverlapCell> tile, std::span<const OverlapCell> others,
                  double* sums)
{
    HWY_DYNAMIC_DISPATCH(sumPairTermsKernel)(terms, tile, others, sums);
}

}  // namespace segscope
#endif
