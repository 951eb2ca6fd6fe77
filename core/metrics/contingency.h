#pragma once

#include "core/image/runs.h"

namespace segscope {

/// The sparse contingency table of a candidate's regions (rows) and one ground truth's (columns), over scored pixels.
/// Its spans point into the Comparison that made it. A row or column may be empty.
struct Contingency {
    std::vector<OverlapCell> cells;  ///< The non-empty cells, by ascending row
    std::span<const int32_t> rowAreas;
    std::span<const int32_t> columnAreas;
    std::span<const Label> rowIds;  ///< `noLabel` for the candidate's unlabelled pixels
    std::span<const Label> columnIds;
    double pixelCount = 0;
};

/// Receives each cell's contribution to the loss. Empty if only the score is requested.
using CellCosts = std::span<double>;

/// Sums `cost(cell)`, and stores each term in `costs` unless that is empty.
template <class Cost>
double sumOverCells(const Contingency& table, CellCosts costs, Cost cost)
{
    // Blocked summation limits the rounding error over millions of terms.
    constexpr size_t termsPerPartialSum = 4096;
    double sum = 0;
    for (size_t begin = 0; begin < table.cells.size(); begin += termsPerPartialSum) {
        double partial = 0;
        for (size_t cell = begin; cell < std::min(begin + termsPerPartialSum, table.cells.size()); ++cell) {
            const double term = cost(table.cells[cell]);
            partial += term;
            if (!costs.empty())
                costs[cell] = term;
        }
        sum += partial;
    }
    return sum;
}

}  // namespace segscope
