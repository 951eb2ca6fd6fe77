#include "core/sampling/internal/field_kernels.h"

#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sampling/internal/field_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, Perturbation::overrun> d;
constexpr hn::RebindToSigned<decltype(d)> di;
constexpr hn::Rebind<uint8_t, decltype(d)> bytes;
using Floats = hn::Vec<decltype(d)>;

// The last vector runs into the padding of the sampler's own rasters.
void findCompetingLabelsSimd(const std::vector<Raster<float>>& fields, const CostPlanes& costs, int label,
                             CompetingLabel& competitor, SampleMap& labels)
{
    const Floats infinity = hn::Set(d, std::numeric_limits<float>::infinity());
    const Floats excluded = hn::Set(d, excludedCost);
    const size_t pixelCount = labels.pixelCount();
    for (size_t pixel = 0; pixel < pixelCount; pixel += hn::Lanes(d)) {
        const Floats activeCost = hn::Load(d, costs[label].data() + pixel);
        Floats maxValue = hn::Neg(infinity);
        Floats competitorCost = activeCost;
        auto competitorLabel = hn::Set(di, label);
        for (int other = 0; other < static_cast<int>(fields.size()); ++other) {
            if (other == label)
                continue;
            const Floats value = hn::Load(d, fields[other].data() + pixel);
            const Floats cost = hn::Load(d, costs[other].data() + pixel);
            const auto isHigher = hn::And(value > maxValue, cost < excluded);
            maxValue = hn::IfThenElse(isHigher, value, maxValue);
            competitorCost = hn::IfThenElse(isHigher, cost, competitorCost);
            competitorLabel = hn::IfThenElse(hn::RebindMask(di, isHigher), hn::Set(di, other), competitorLabel);
        }
        const auto isAllowed = activeCost < excluded;
        maxValue = hn::IfThenElse(isAllowed, maxValue, infinity);
        const auto isActiveHighest = hn::RebindMask(di, hn::Load(d, fields[label].data() + pixel) > maxValue);
        hn::Store(maxValue, d, competitor.fieldValue.data() + pixel);
        hn::Store(hn::IfThenElseZero(isAllowed, competitorCost - activeCost), d, competitor.gain.data() + pixel);
        hn::StoreU(hn::DemoteTo(bytes, competitorLabel), bytes, competitor.label.data() + pixel);
        hn::StoreU(hn::DemoteTo(bytes, hn::IfThenElse(isActiveHighest, hn::Set(di, label), competitorLabel)), bytes,
                   labels.data() + pixel);
    }
}

/// Calls `visit(pixel, before, after)` with the field's values for each vector of pixels in the bumps' support.
/// Evaluating and committing a perturbation both use it, so that they round identically.
HWY_INLINE void forEachPerturbed(const Perturbation& perturbation, const Raster<float>& field, auto visit)
{
    const std::span<const Bump> bumps = perturbation.bumps;
    const float* profile = perturbation.profile;
    const int extent = perturbation.radius - 1;
    const auto [leftmost, rightmost] = std::ranges::minmax(bumps, {}, &Bump::x);
    const auto [topmost, bottommost] = std::ranges::minmax(bumps, {}, &Bump::y);
    const int left = std::max(0, leftmost.x - extent);
    const int right = std::min(field.width(), rightmost.x + extent + 1);
    const int bottom = std::min(field.height(), bottommost.y + extent + 1);
    const int lanes = static_cast<int>(hn::Lanes(d));
    const float* values = field.data();
    const size_t width = field.width();

    std::array<float, Perturbation::capacity> heights{};
    for (int y = std::max(0, topmost.y - extent); y < bottom; ++y) {
        for (size_t i = 0; i < bumps.size(); ++i)
            heights[i] = bumps[i].height * profile[y - bumps[i].y];
        for (int x = left; x < right; x += lanes) {
            const size_t pixel = y * width + x;
            const Floats before = hn::LoadU(d, values + pixel);
            Floats after = hn::MulAdd(hn::Set(d, heights[0]), hn::LoadU(d, profile + (x - bumps[0].x)), before);
            for (size_t i = 1; i < bumps.size(); ++i)
                after = hn::MulAdd(hn::Set(d, heights[i]), hn::LoadU(d, profile + (x - bumps[i].x)), after);
            if (x + lanes > right)
                after = hn::IfThenElse(hn::FirstN(d, right - x), after, before);
            visit(pixel, before, after);
        }
    }
}

size_t findCrossingsSimd(const Perturbation& perturbation, const Raster<float>& field, const float* competitorValues,
                         uint32_t* crossings)
{
    uint32_t* next = crossings;
    forEachPerturbed(perturbation, field, [&](size_t pixel, Floats before, Floats after) HWY_ATTR {
        const Floats competitorValue = hn::LoadU(d, competitorValues + pixel);
        const auto crosses = hn::Xor(before > competitorValue, after > competitorValue);
        if (hn::AllFalse(d, crosses))
            return;
        const hn::RebindToUnsigned<decltype(d)> du;
        next += hn::CompressStore(hn::Iota(du, 0) + hn::Set(du, static_cast<uint32_t>(pixel)),
                                  hn::RebindMask(du, crosses), du, next);
    });
    return next - crossings;
}

void addPerturbationSimd(const Perturbation& perturbation, Raster<float>& field)
{
    float* values = field.data();
    forEachPerturbed(perturbation, field,
                     [&](size_t pixel, Floats, Floats after) HWY_ATTR { hn::StoreU(after, d, values + pixel); });
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(findCompetingLabelsSimd);
HWY_EXPORT(findCrossingsSimd);
HWY_EXPORT(addPerturbationSimd);

void findCompetingLabels(const std::vector<Raster<float>>& fields, const CostPlanes& costs, int label,
                         CompetingLabel& competitor, SampleMap& labels)
{
    if (competitor.gain.empty())
        competitor = {Raster<float>(labels.size()), SampleMap(labels.size()), Raster<float>(labels.size())};
    HWY_DYNAMIC_DISPATCH(findCompetingLabelsSimd)(fields, costs, label, competitor, labels);
}

size_t findCrossings(const Perturbation& perturbation, const Raster<float>& field,
                     const Raster<float>& competitorValues, Buffer<uint32_t>& crossings)
{
    crossings.resize(field.pixelCount());
    return HWY_DYNAMIC_DISPATCH(findCrossingsSimd)(perturbation, field, competitorValues.data(), crossings.data());
}

void addPerturbation(const Perturbation& perturbation, Raster<float>& field)
{
    HWY_DYNAMIC_DISPATCH(addPerturbationSimd)(perturbation, field);
}

}  // namespace segscope
#endif
