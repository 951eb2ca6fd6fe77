#include "core/crf/internal/grid_messages.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crf/internal/grid_messages.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {

HWY_FLATTEN void gatherMessages(const GridModel& model, const float* rowCosts, const Raster<float>& marginals,
                                int firstX, int y, float* costs, float* messages)
{
    dispatchStride(marginals.channels(), [&](auto stride) HWY_ATTR {
        const int width = marginals.width();
        const int labelCount = model.costs.channels();
        const float* values = marginals.data();
        const auto smoothness = hn::Set(group, model.smoothness);
        const auto gather = [&](ptrdiff_t x, const Neighbors& neighbors) HWY_ATTR {
            for (int c = 0; c < stride; c += groupLaneCount()) {
                auto sum = hn::Zero(group);
                for (int i = 0; i < Neighbors::count; ++i)
                    sum = hn::MulAdd(hn::Set(group, neighbors.weights[i]),
                                     hn::Load(group, values + neighbors.pixels[i] * stride + c), sum);
                hn::Store(sum * smoothness, group, messages + x / 2 * stride + c);
                hn::StoreU(hn::LoadU(group, rowCosts + x * labelCount + c), group, costs + x / 2 * labelCount + c);
            }
        };
        // Interior pixels take a separate path, whose neighbours stay in registers.
        const int innerEnd = y > 0 && y + 1 < marginals.height() ? width - 1 : 0;
        for (int x = firstX; x < width; x += 2) {
            if (x > 0 && x < innerEnd)
                gather(x, getInteriorNeighbors(model.weights, ptrdiff_t{y} * width + x));
            else
                gather(x, getBorderNeighbors(model.weights, x, y));
        }
    });
}

void scatterMarginals(const float* row, int firstX, int y, Raster<float>& marginals)
{
    const ptrdiff_t stride = marginals.channels();
    float* const end = marginals.row(y + 1);
    for (float* target = marginals.row(y) + firstX * stride; target < end; target += 2 * stride, row += stride)
        for (int c = 0; c < stride; c += groupLaneCount())
            hn::Store(hn::Load(group, row + c), group, target + c);
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(gatherMessages);
HWY_EXPORT(scatterMarginals);

void gatherMessages(const GridModel& model, const float* rowCosts, const Raster<float>& marginals, int firstX, int y,
                    float* costs, float* messages)
{
    HWY_DYNAMIC_DISPATCH(gatherMessages)(model, rowCosts, marginals, firstX, y, costs, messages);
}

void scatterMarginals(const float* row, int firstX, int y, Raster<float>& marginals)
{
    HWY_DYNAMIC_DISPATCH(scatterMarginals)(row, firstX, y, marginals);
}

}  // namespace segscope
#endif
