#pragma once

#include "core/image/raster.h"

#include <vector>

namespace segscope {

/// A run-length encoded label map. Comparing two takes time proportional to their boundary length, not their area.
struct RunMap {
    Size size;
    std::vector<int32_t> ends;  ///< One past each run's last pixel
    std::vector<Label> labels;  ///< Each run's index into `ids`, or `noLabel`
    std::vector<Label> ids;     ///< The original label values

    int getLabelCount() const { return static_cast<int>(ids.size()); }
    size_t byteCount() const { return (ends.size() + labels.size() + ids.size()) * sizeof(Label); }
};

/// The result's `ids` are ascending.
RunMap encodeRuns(const LabelMap& labels);

/// Sets each pixel to `values[label]`, or to `unlabeled`.
template <class T>
Raster<T> paintRuns(const RunMap& runs, const std::vector<T>& values, T unlabeled)
{
    Raster<T> raster(runs.size);
    for (size_t run = 0; run < runs.ends.size(); ++run)
        std::fill(raster.data() + (run == 0 ? 0 : runs.ends[run - 1]), raster.data() + runs.ends[run],
                  runs.labels[run] == noLabel ? unlabeled : values[runs.labels[run]]);
    return raster;
}

inline LabelMap decodeRuns(const RunMap& runs)
{
    return paintRuns(runs, runs.ids, noLabel);
}

/// One cell of a contingency table. `row` and `column` index the `ids` of the two maps.
struct OverlapCell {
    Label row = 0;
    Label column = 0;
    int32_t count = 0;
};

struct Overlap {
    std::vector<OverlapCell> cells;  ///< The non-empty cells, by ascending row
    RunMap cellMap;                  ///< Each pixel's index into `cells`
};

/// Excludes pixels that are `noLabel` in either map. The maps must have the same size.
Overlap computeOverlap(const RunMap& rows, const RunMap& columns);

/// Returns the offset of each row in `cells`, followed by `cells.size()`.
std::vector<int32_t> computeRowStarts(std::span<const OverlapCell> cells, int rowCount);

}  // namespace segscope
