#include "core/filter/internal/conjugate_gradients.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/filter/internal/conjugate_gradients.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/filter/channel_groups-inl.h"

HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

using Lanes = hn::Vec<decltype(group)>;

/// A vector of lanes for each cell.
class CellValues {
public:
    explicit CellValues(int cellCount) : values_(static_cast<size_t>(cellCount) * groupLaneCount(), 0.F) {}

    HWY_INLINE const float* at(ptrdiff_t cell) const { return values_.data() + cell * groupLaneCount(); }
    HWY_INLINE Lanes operator[](ptrdiff_t cell) const { return hn::Load(group, at(cell)); }
    HWY_INLINE void set(ptrdiff_t cell, Lanes lanes)
    {
        hn::Store(lanes, group, values_.data() + cell * groupLaneCount());
    }

private:
    Buffer<float> values_;
};

/// Lanes beyond the last channel read the next pixel, and are dropped at the end.
CellValues splatTargets(const BilateralSystem& system, int firstChannel)
{
    CellValues sums(system.grid.cellCount());
    const ptrdiff_t width = system.targets.width();
    const ptrdiff_t stride = system.targets.channels();
    for (int y = 0; y < system.targets.height(); ++y) {
        const int32_t* cells = system.grid.cells.row(y);
        const float* confidences = system.confidences.row(y);
        const LoadableRow row(system.targets, y);
        const float* targets = row.data() + firstChannel;
        for (ptrdiff_t x = 0; x < width; ++x)
            sums.set(cells[x], hn::MulAdd(hn::Set(group, confidences[x]), hn::LoadU(group, targets + x * stride),
                                          sums[cells[x]]));
    }
    return sums;
}

HWY_INLINE Lanes applyLaplacian(const BilateralSystem& system, const CellValues& values, int cell)
{
    const BilateralGrid::Link* links = system.grid.links.row(cell);
    const auto center = values[cell];
    auto forwards = hn::Zero(group);
    auto backwards = forwards;
    for (int side = 0; side < system.grid.links.width(); side += 2) {
        forwards = hn::MulAdd(hn::Set(group, links[side].weight), center - values[links[side].cell], forwards);
        backwards =
            hn::MulAdd(hn::Set(group, links[side + 1].weight), center - values[links[side + 1].cell], backwards);
    }
    return (forwards + backwards) * hn::Set(group, system.smoothness);
}

std::vector<float> computeInverseDiagonal(const BilateralSystem& system)
{
    std::vector<float> inverse = system.cellConfidences;
    for (int cell = 0; cell < system.grid.cellCount(); ++cell) {
        float degree = 0;
        for (const BilateralGrid::Link& link : system.grid.getLinks(cell))
            degree += link.weight;
        inverse[cell] = 1 / (inverse[cell] + system.smoothness * degree);
    }
    return inverse;
}

CellValues solveLanes(const BilateralSystem& system, int firstChannel, const RunContext& context)
{
    const int cellCount = system.grid.cellCount();
    const std::vector<float> preconditioner = computeInverseDiagonal(system);
    CellValues solution = splatTargets(system, firstChannel);
    for (int cell = 0; cell < cellCount; ++cell)
        solution.set(cell, solution[cell] / hn::Set(group, system.cellConfidences[cell]));

    CellValues residual(cellCount);
    CellValues direction(cellCount);
    CellValues product(cellCount);
    auto residualNorm = hn::Zero(group);
    for (int cell = 0; cell < cellCount; ++cell) {
        residual.set(cell, hn::Neg(applyLaplacian(system, solution, cell)));
        direction.set(cell, residual[cell] * hn::Set(group, preconditioner[cell]));
        residualNorm = hn::MulAdd(residual[cell], direction[cell], residualNorm);
    }

    // Converged lanes stop updating, which avoids amplified rounding errors and division by zero.
    const auto tolerance = hn::Set(group, 1e-9F * static_cast<float>(cellCount));
    for (int iteration = 0; iteration < system.iterations && !hn::AllFalse(group, residualNorm > tolerance);
         ++iteration) {
        context.throwIfCancelled();
        auto curvature = hn::Zero(group);
        for (int cell = 0; cell < cellCount; ++cell) {
            product.set(cell, hn::MulAdd(hn::Set(group, system.cellConfidences[cell]), direction[cell],
                                         applyLaplacian(system, direction, cell)));
            curvature = hn::MulAdd(direction[cell], product[cell], curvature);
        }
        const auto isRunning = residualNorm > tolerance;
        const auto step = hn::IfThenElseZero(isRunning, residualNorm / curvature);
        auto nextResidualNorm = hn::Zero(group);
        for (int cell = 0; cell < cellCount; ++cell) {
            solution.set(cell, hn::MulAdd(step, direction[cell], solution[cell]));
            residual.set(cell, hn::NegMulAdd(step, product[cell], residual[cell]));
            nextResidualNorm =
                hn::MulAdd(residual[cell] * residual[cell], hn::Set(group, preconditioner[cell]), nextResidualNorm);
        }
        const auto beta = hn::IfThenElseZero(isRunning, nextResidualNorm / residualNorm);
        for (int cell = 0; cell < cellCount; ++cell)
            direction.set(cell,
                          hn::MulAdd(beta, direction[cell], residual[cell] * hn::Set(group, preconditioner[cell])));
        residualNorm = nextResidualNorm;
    }
    return solution;
}

}  // namespace

void solveChannelGroup(const BilateralSystem& system, int firstChannel, Raster<float>& solution,
                       const RunContext& context)
{
    const int end = std::min(firstChannel + channelGroup, solution.channels());
    for (int channel = firstChannel; channel < end; channel += groupLaneCount()) {
        const CellValues lanes = solveLanes(system, channel, context);
        for (int cell = 0; cell < solution.height(); ++cell)
            std::copy_n(lanes.at(cell), std::min(groupLaneCount(), end - channel), solution.pixel(cell) + channel);
    }
}

}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(solveChannelGroup);

void solveChannelGroup(const BilateralSystem& system, int firstChannel, Raster<float>& solution,
                       const RunContext& context)
{
    HWY_DYNAMIC_DISPATCH(solveChannelGroup)(system, firstChannel, solution, context);
}

}  // namespace segscope
#endif
