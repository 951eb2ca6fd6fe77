#include "core/metrics/region_metrics.h"

#include <algorithm>

namespace segscope {
namespace {

double countPairsWithin(std::span<const int32_t> areas)
{
    int64_t pairs = 0;
    for (const int64_t area : areas)
        pairs += area * (area - 1) / 2;
    return static_cast<double>(pairs);
}

/// Returns the cell's term in the entropy conditioned on the enclosing region of size `area`.
double computeEntropyTerm(const Contingency& table, const OverlapCell& cell, double area)
{
    return area == cell.count ? 0 : cell.count / table.pixelCount * std::log2(area / cell.count);
}

/// Returns the cell's term in the mean fraction of a pixel's region that lies outside its region in the other map.
double computeRefinementError(const Contingency& table, const OverlapCell& cell, double area)
{
    return cell.count * (area - cell.count) / (area * table.pixelCount);
}

}  // namespace

Score makeNoPairsScore()
{
    return Score::makeUndefined(Text::tr("This metric requires at least 2 scored pixels."));
}

Score computeRandIndex(const Contingency& table, const PairPrior& prior, CellCosts costs)
{
    if (table.pixelCount < 2)
        return makeNoPairsScore();
    const std::vector<PairFactors> factors = computePairFactors(table.columnAreas, prior);
    const OverlapCell* const end = table.cells.data() + table.cells.size();
    Label summedRow = noLabel;
    PairFactors row;
    const double disagreement = sumOverCells(table, costs, [&](const OverlapCell& cell) {
        if (cell.row != summedRow) {
            summedRow = cell.row;
            row = {};
            for (const OverlapCell* other = &cell; other != end && other->row == cell.row; ++other) {
                row.first += factors[other->column].first * other->count;
                row.second += factors[other->column].second * other->count;
            }
        }
        const PairFactors& cellFactors = factors[cell.column];
        const double joined = cellFactors.first * (row.second - cellFactors.second * cell.count) +
                              cellFactors.second * (row.first - cellFactors.first * cell.count);
        const double separated = cellFactors.within * (table.columnAreas[cell.column] - cell.count);
        // Each disagreeing pair is counted twice.
        return cell.count * (joined + separated) / 2;
    });
    return {std::clamp(1 - disagreement, 0.0, 1.0)};
}

Score computeAdjustedRandIndex(const Contingency& table, CellCosts costs)
{
    if (table.pixelCount < 2)
        return makeNoPairsScore();
    const double pairCount = table.pixelCount * (table.pixelCount - 1) / 2;
    const double rowPairCount = countPairsWithin(table.rowAreas);
    const double columnPairCount = countPairsWithin(table.columnAreas);
    const double expectedDisagreement =
        (rowPairCount * (pairCount - columnPairCount) + columnPairCount * (pairCount - rowPairCount)) / pairCount;
    // Both maps are a single region, or both have one region per pixel.
    if (expectedDisagreement == 0)
        return {1};
    return {1 - sumOverCells(table, costs, [&](const OverlapCell& cell) {
                const double disagreeingCount =
                    0.0 + table.rowAreas[cell.row] + table.columnAreas[cell.column] - 2.0 * cell.count;
                return cell.count * disagreeingCount / (2 * expectedDisagreement);
            })};
}

Score computeSplitEntropy(const Contingency& table, CellCosts costs)
{
    return {sumOverCells(table, costs, [&](const OverlapCell& cell) {
        return computeEntropyTerm(table, cell, table.columnAreas[cell.column]);
    })};
}

Score computeMergeEntropy(const Contingency& table, CellCosts costs)
{
    return {sumOverCells(table, costs, [&](const OverlapCell& cell) {
        return computeEntropyTerm(table, cell, table.rowAreas[cell.row]);
    })};
}

Score computeVariationOfInformation(const Contingency& table, CellCosts costs)
{
    return {sumOverCells(table, costs, [&](const OverlapCell& cell) {
        return computeEntropyTerm(table, cell, table.columnAreas[cell.column]) +
               computeEntropyTerm(table, cell, table.rowAreas[cell.row]);
    })};
}

Score computeGlobalConsistencyError(const Contingency& table, CellCosts costs)
{
    const auto computeRowTerm = [&](const OverlapCell& cell) {
        return computeRefinementError(table, cell, table.rowAreas[cell.row]);
    };
    const auto computeColumnTerm = [&](const OverlapCell& cell) {
        return computeRefinementError(table, cell, table.columnAreas[cell.column]);
    };
    const double rowError = sumOverCells(table, {}, computeRowTerm);
    const double columnError = sumOverCells(table, costs, computeColumnTerm);
    if (rowError < columnError && !costs.empty())
        sumOverCells(table, costs, computeRowTerm);
    return {std::min(rowError, columnError)};
}

Score computeLocalConsistencyError(const Contingency& table, CellCosts costs)
{
    return {sumOverCells(table, costs, [&](const OverlapCell& cell) {
        return computeRefinementError(table, cell, std::min(table.rowAreas[cell.row], table.columnAreas[cell.column]));
    })};
}

BestOverlaps computeBestOverlaps(const Contingency& table)
{
    BestOverlaps best{std::vector<double>(table.rowAreas.size()), std::vector<double>(table.columnAreas.size())};
    for (const OverlapCell& cell : table.cells) {
        const double iou = cell.count / (0.0 + table.rowAreas[cell.row] + table.columnAreas[cell.column] - cell.count);
        best.rows[cell.row] = std::max(best.rows[cell.row], iou);
        best.columns[cell.column] = std::max(best.columns[cell.column], iou);
    }
    return best;
}

Score computeCovering(const Contingency& table, CellCosts costs)
{
    const std::vector<double> best = computeBestOverlaps(table).columns;
    return {1 - sumOverCells(table, costs, [&](const OverlapCell& cell) {
                return cell.count * (1 - best[cell.column]) / table.pixelCount;
            })};
}

}  // namespace segscope
