#pragma once

#include "core/base/run_context.h"
#include "core/image/raster.h"

namespace segscope {

/// The simplified bilateral grid of Barron and Poole: each pixel belongs to one cell of position and colour, and
/// adjacent cells are linked, with weights that make the whole affinity bistochastic.
struct BilateralGrid {
    struct Link {
        int32_t cell;
        float weight;
    };

    /// A 3-channel `guide` is converted to luma and chroma. Otherwise every channel is quantised by `lumaSigma`.
    BilateralGrid(const Raster<float>& guide, float spatialSigma, float lumaSigma, float chromaSigma,
                  const RunContext& context = {});

    int cellCount() const { return links.height(); }
    std::span<const Link> getLinks(int cell) const { return {links.row(cell), links.row(cell + 1)}; }
    size_t byteCount() const { return cells.byteCount() + links.byteCount(); }

    Raster<int32_t> cells;
    /// Two for each axis in each cell's row. Where there is no neighbour the cell links to itself with weight 0, which
    /// costs less than the mispredicted branch of a shorter row.
    Raster<Link> links;
};

}  // namespace segscope
