#include "core/image/alignment.h"

#include "core/image/cv_view.h"
#include "core/image/runs.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace segscope {
namespace {

/// The sparse Hungarian method by shortest augmenting paths. Each row has a dummy column that represents no match.
class Assignment {
public:
    Assignment(std::vector<OverlapCell> cells, int rowCount, int columnCount)
        : cells_(std::move(cells)), starts_(computeRowStarts(cells_, rowCount)), realColumnCount_(columnCount),
          columns_(columnCount + rowCount), columnOfRow_(rowCount, noLabel), rowPotential_(rowCount)
    {
        for (Label row = 0; row < rowCount; ++row)
            assignRow(row);
    }

    Label getAssignedColumn(Label row) const
    {
        return columnOfRow_[row] < realColumnCount_ ? columnOfRow_[row] : noLabel;
    }

private:
    static constexpr int64_t unreached = std::numeric_limits<int64_t>::max();

    struct Column {
        int64_t potential = 0;
        int64_t distance = unreached;
        Label reachedFrom = noLabel;
        Label row = noLabel;
    };
    /// (distance, is matched, column): at equal distance a free column sorts first and ends the search.
    using QueueEntry = std::tuple<int64_t, bool, Label>;

    void relaxColumn(Label index, Label row, int64_t cost)
    {
        Column& column = columns_[index];
        const int64_t distance = cost - rowPotential_[row] - column.potential;
        if (distance >= std::min(column.distance, nearestFreeDistance_))
            return;
        if (column.distance == unreached)
            reached_.push_back(index);
        if (column.row == noLabel)
            nearestFreeDistance_ = distance;
        column.distance = distance;
        column.reachedFrom = row;
        frontier_.emplace_back(distance, column.row != noLabel, index);
        std::ranges::push_heap(frontier_, std::greater<>());
    }

    void expandRow(Label row, int64_t distance)
    {
        relaxColumn(realColumnCount_ + row, row, distance);
        for (int32_t cell = starts_[row]; cell < starts_[row + 1]; ++cell)
            relaxColumn(cells_[cell].column, row, distance - cells_[cell].count);
    }

    Label searchFreeColumn(Label row)
    {
        nearestFreeDistance_ = unreached;
        expandRow(row, 0);
        while (true) {
            std::ranges::pop_heap(frontier_, std::greater<>());
            const auto [distance, isTaken, index] = frontier_.back();
            frontier_.pop_back();
            if (!isTaken)
                return index;
            if (distance == columns_[index].distance)
                expandRow(columns_[index].row, distance);
        }
    }

    void assignRow(Label row)
    {
        Label freeColumn = searchFreeColumn(row);
        rowPotential_[row] = nearestFreeDistance_;
        for (const Label index : reached_) {
            Column& column = columns_[index];
            if (const int64_t slack = nearestFreeDistance_ - column.distance; slack > 0) {
                column.potential -= slack;
                rowPotential_[column.row] += slack;
            }
            column.distance = unreached;
        }
        reached_.clear();
        frontier_.clear();
        while (freeColumn != noLabel) {
            columns_[freeColumn].row = columns_[freeColumn].reachedFrom;
            freeColumn = std::exchange(columnOfRow_[columns_[freeColumn].row], freeColumn);
        }
    }

    std::vector<OverlapCell> cells_;
    std::vector<int32_t> starts_;
    int realColumnCount_;
    std::vector<Column> columns_;
    std::vector<Label> columnOfRow_;
    std::vector<int64_t> rowPotential_;
    std::vector<Label> reached_;
    std::vector<QueueEntry> frontier_;
    int64_t nearestFreeDistance_ = unreached;
};

/// Returns the matching reference id for each of `source.ids`, or `noLabel`.
std::vector<Label> matchLabelIds(const RunMap& source, const RunMap& reference)
{
    // Each row costs one search, so the map with fewer labels supplies the rows.
    const bool isSourceRows = source.getLabelCount() <= reference.getLabelCount();
    const RunMap& rows = isSourceRows ? source : reference;
    const RunMap& columns = isSourceRows ? reference : source;
    const Assignment assignment(computeOverlap(rows, columns).cells, rows.getLabelCount(), columns.getLabelCount());
    std::vector<Label> newIds(source.getLabelCount(), noLabel);
    for (Label row = 0; row < rows.getLabelCount(); ++row)
        if (const Label column = assignment.getAssignedColumn(row); column != noLabel)
            newIds[isSourceRows ? row : column] = reference.ids[isSourceRows ? column : row];
    return newIds;
}

}  // namespace

LabelMap alignLabels(const LabelMap& labels, const LabelMap& reference, UnmatchedLabels unmatched)
{
    const RunMap source = encodeRuns(labels);
    const RunMap referenceRuns = encodeRuns(reference);
    std::vector<Label> newIds = matchLabelIds(source, referenceRuns);

    std::vector<bool> isTaken(source.ids.size() + referenceRuns.ids.size());
    for (const Label id : unmatched == UnmatchedLabels::New ? referenceRuns.ids : newIds)
        if (id != noLabel && static_cast<size_t>(id) < isTaken.size())
            isTaken[id] = true;
    Label nextId = 0;
    for (Label& id : newIds) {
        if (id != noLabel)
            continue;
        while (isTaken[nextId])
            ++nextId;
        id = nextId++;
    }
    return paintRuns(source, newIds, noLabel);
}

LabelMap transposeLabels(const LabelMap& labels)
{
    LabelMap result(Size{labels.height(), labels.width()});
    cv::transpose(makeCvView(labels), makeCvView(result));
    return result;
}

}  // namespace segscope
