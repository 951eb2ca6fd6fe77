#include "core/filter/bilateral_grid.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/filter/internal/vertex_table.h"

#include <cmath>

namespace segscope {
namespace {

/// A cell's key is the sum of its coordinates times a random stride for each axis, so its neighbours are a stride away.
std::vector<uint64_t> makeAxisStrides(int dimensions)
{
    Random random(1);
    std::vector<uint64_t> strides(dimensions);
    for (uint64_t& stride : strides)
        stride = random.drawBits() | 1;
    return strides;
}

Raster<uint64_t> computeCellKeys(const Raster<float>& guide, float spatialSigma, float lumaSigma, float chromaSigma,
                                 std::span<const uint64_t> strides)
{
    Raster<uint64_t> keys(guide.size());
    const auto computeKeyTerm = [](uint64_t stride, float coordinate) {
        return stride * static_cast<uint64_t>(static_cast<int64_t>(coordinate));
    };
    parallelFor(guide.height(),
                [&, perPixel = 1 / spatialSigma, perLuma = 1 / lumaSigma, perChroma = 1 / chromaSigma](int y) {
                    for (int x = 0; x < guide.width(); ++x) {
                        const float* color = &guide.at(x, y);
                        uint64_t key = computeKeyTerm(strides[0], static_cast<float>(x) * perPixel) +
                                       computeKeyTerm(strides[1], static_cast<float>(y) * perPixel);
                        if (guide.channels() == 3) {
                            const float luma = 0.299F * color[0] + 0.587F * color[1] + 0.114F * color[2];
                            // Centres grey in a cell; on a cell boundary, noise would scatter it over four cells.
                            constexpr float middle = 4096.5F;
                            key += computeKeyTerm(strides[2], luma * perLuma) +
                                   computeKeyTerm(strides[3], 0.564F * (color[2] - luma) * perChroma + middle) +
                                   computeKeyTerm(strides[4], 0.713F * (color[0] - luma) * perChroma + middle);
                        } else {
                            for (int channel = 0; channel < guide.channels(); ++channel)
                                key += computeKeyTerm(strides[2 + channel], color[channel] * perLuma);
                        }
                        keys.at(x, y) = key;
                    }
                });
    return keys;
}

/// Sinkhorn's iteration for n in n·blur(n) = counts, where the blur has 2 for each axis at the centre and 1 at each
/// link.
void bistochastize(BilateralGrid& grid, int dimensions)
{
    constexpr int iterations = 10;
    std::vector<float> counts(grid.cellCount());
    for (const int32_t cell : grid.cells.values())
        ++counts[cell];
    std::vector<float> scales(counts.size(), 1);
    std::vector<float> next(counts.size());
    for (int iteration = 0; iteration < iterations; ++iteration, std::swap(scales, next)) {
        for (int cell = 0; cell < grid.cellCount(); ++cell) {
            float blurred = 2 * static_cast<float>(dimensions) * scales[cell];
            for (const BilateralGrid::Link& link : grid.getLinks(cell))
                blurred += link.weight * scales[link.cell];
            next[cell] = std::sqrt(scales[cell] * counts[cell] / blurred);
        }
    }
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        for (BilateralGrid::Link& link : std::span(grid.links.row(cell), grid.links.width()))
            link.weight *= scales[cell] * scales[link.cell];
}

}  // namespace

BilateralGrid::BilateralGrid(const Raster<float>& guide, float spatialSigma, float lumaSigma, float chromaSigma,
                             const RunContext& context)
    : cells(guide.size())
{
    const std::vector<uint64_t> strides = makeAxisStrides(2 + guide.channels());
    const Raster<uint64_t> keys = computeCellKeys(guide, spatialSigma, lumaSigma, chromaSigma, strides);
    constexpr size_t batch = VertexTable::maxBatchSize;
    VertexTable table(guide.pixelCount() / 64);
    for (size_t first = 0; first < keys.pixelCount(); first += batch) {
        context.throwIfCancelled();
        table.insert(keys.values().subspan(first, std::min(batch, keys.pixelCount() - first)), &cells[first]);
    }

    links = Raster<Link>({2 * static_cast<int>(strides.size()), static_cast<int>(table.getKeys().size())});
    parallelForChunks(cellCount(), batch, [&](size_t begin, size_t end) {
        std::array<int32_t, batch> neighbors{};
        for (int side = 0; side < links.width(); ++side) {
            table.findNeighbors(begin, end - begin, side % 2 == 0 ? strides[side / 2] : 0 - strides[side / 2],
                                neighbors.data());
            for (auto cell = static_cast<int32_t>(begin);
                 const int32_t neighbor : std::span(neighbors).first(end - begin)) {
                const int32_t isPresent = neighbor != VertexTable::absent ? 1 : 0;
                links.at(side, cell) = {cell + isPresent * (neighbor - cell), static_cast<float>(isPresent)};
                ++cell;
            }
        }
    });
    context.throwIfCancelled();
    bistochastize(*this, static_cast<int>(strides.size()));
}

}  // namespace segscope
