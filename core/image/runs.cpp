#include "core/image/runs.h"

#include "core/image/labels.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace segscope {
namespace {

/// Returns the first index after `start` with a different label.
int32_t findRunEnd(const Label* labels, int32_t start, int32_t count)
{
    constexpr int blockSize = 8;
    int32_t end = start + 1;
    while (end + blockSize <= count && std::memcmp(labels + end - 1, labels + end, blockSize * sizeof(Label)) == 0)
        end += blockSize;
    while (end < count && labels[end] == labels[start])
        ++end;
    return end;
}

}  // namespace

RunMap encodeRuns(const LabelMap& labels)
{
    RunMap runs{.size = labels.size()};
    const auto count = static_cast<int32_t>(labels.pixelCount());
    for (int32_t start = 0; start < count; start = runs.ends.back())
        runs.ends.push_back(findRunEnd(labels.data(), start, count));

    LabelMap runLabels(Size{static_cast<int>(runs.ends.size()), 1});
    std::ranges::transform(runs.ends, runLabels.data(), [&](int32_t end) { return labels[end - 1]; });
    CompactLabels compact = compactLabels(runLabels);
    runs.labels.assign(compact.indices.values().begin(), compact.indices.values().end());
    runs.ids = std::move(compact.ids);
    return runs;
}

Overlap computeOverlap(const RunMap& rows, const RunMap& columns)
{
    Overlap result{.cellMap = {.size = rows.size}};
    RunMap& cellMap = result.cellMap;

    // Split both maps at every run end. Until the cells are known, a run's label holds its column.
    Buffer<Label> runRows(rows.ends.size() + columns.ends.size());
    cellMap.ends.resize(runRows.size());
    cellMap.labels.resize(runRows.size());
    std::vector<int32_t> nextOfRow(rows.getLabelCount() + 2);
    size_t runCount = 0;
    for (size_t first = 0, second = 0; first < rows.ends.size(); ++runCount) {
        const int32_t end = std::min(rows.ends[first], columns.ends[second]);
        const Label row = columns.labels[second] == noLabel ? noLabel : rows.labels[first];
        cellMap.ends[runCount] = end;
        cellMap.labels[runCount] = row == noLabel ? noLabel : columns.labels[second];
        runRows[runCount] = row;
        ++nextOfRow[row + 2];
        first += rows.ends[first] == end;
        second += columns.ends[second] == end;
    }
    cellMap.ends.resize(runCount);
    cellMap.labels.resize(runCount);

    // After a counting sort of the runs by row, one table over the columns finds the cells.
    const int32_t unlabeledCount = nextOfRow[1];
    std::partial_sum(nextOfRow.begin(), nextOfRow.end(), nextOfRow.begin());
    Buffer<int32_t> order(runCount);
    for (size_t run = 0; run < runCount; ++run)
        order[nextOfRow[runRows[run] + 1]++] = static_cast<int32_t>(run);

    std::vector<OverlapCell>& cells = result.cells;
    std::vector<Label> cellOfColumn(columns.getLabelCount(), noLabel);
    for (const int32_t run : std::span(order).subspan(unlabeledCount)) {
        Label& cell = cellOfColumn[cellMap.labels[run]];
        if (cell == noLabel || cells[cell].row != runRows[run]) {
            cell = static_cast<Label>(cells.size());
            cells.push_back({runRows[run], cellMap.labels[run], 0});
        }
        cells[cell].count += cellMap.ends[run] - (run == 0 ? 0 : cellMap.ends[run - 1]);
        cellMap.labels[run] = cell;
    }
    cellMap.ids.resize(cells.size());
    std::ranges::iota(cellMap.ids, 0);
    return result;
}

std::vector<int32_t> computeRowStarts(std::span<const OverlapCell> cells, int rowCount)
{
    std::vector<int32_t> starts(rowCount + 1);
    for (const OverlapCell& cell : cells)
        ++starts[cell.row + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    return starts;
}

}  // namespace segscope
