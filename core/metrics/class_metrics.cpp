#include "core/metrics/class_metrics.h"

#include <algorithm>
#include <iterator>

namespace segscope {
namespace {

double averageOverClasses(const PerClassCounts& classCounts, double (ClassCounts::*value)() const)
{
    double sum = 0;
    for (const ClassCounts& counts : classCounts)
        sum += (counts.*value)();
    return sum / static_cast<double>(classCounts.size());
}

}  // namespace

PerClassCounts countClasses(const Contingency& table)
{
    PerClassCounts candidate;
    for (const OverlapCell& cell : table.cells) {
        const Label id = table.rowIds[cell.row];
        if (id == noLabel)
            continue;
        if (candidate.empty() || candidate.back().id != id)
            candidate.push_back({.id = id, .candidateArea = table.rowAreas[cell.row]});
        if (id == table.columnIds[cell.column])
            candidate.back().intersectionArea = cell.count;
    }
    PerClassCounts groundTruth;
    for (size_t column = 0; column < table.columnIds.size(); ++column)
        if (table.columnAreas[column] > 0)
            groundTruth.push_back({.id = table.columnIds[column], .truthArea = table.columnAreas[column]});
    return mergeClassCounts(candidate, groundTruth);
}

PerClassCounts mergeClassCounts(const PerClassCounts& first, const PerClassCounts& second)
{
    PerClassCounts classCounts;
    classCounts.reserve(first.size() + second.size());
    std::ranges::merge(first, second, std::back_inserter(classCounts), {}, &ClassCounts::id, &ClassCounts::id);
    size_t mergedCount = 0;
    for (const ClassCounts& counts : classCounts) {
        if (mergedCount == 0 || classCounts[mergedCount - 1].id != counts.id) {
            classCounts[mergedCount++] = counts;
            continue;
        }
        classCounts[mergedCount - 1].truthArea += counts.truthArea;
        classCounts[mergedCount - 1].candidateArea += counts.candidateArea;
        classCounts[mergedCount - 1].intersectionArea += counts.intersectionArea;
    }
    classCounts.resize(mergedCount);
    return classCounts;
}

double computePixelAccuracy(const PerClassCounts& classCounts)
{
    int64_t correctCount = 0;
    int64_t totalCount = 0;
    for (const ClassCounts& counts : classCounts) {
        correctCount += counts.intersectionArea;
        totalCount += counts.truthArea;
    }
    return static_cast<double>(correctCount) / static_cast<double>(totalCount);
}

double computeMeanIou(const PerClassCounts& classCounts)
{
    return averageOverClasses(classCounts, &ClassCounts::computeIou);
}

double computeMeanDice(const PerClassCounts& classCounts)
{
    return averageOverClasses(classCounts, &ClassCounts::computeDice);
}

void assignMisclassificationCosts(const Contingency& table, CellCosts costs)
{
    if (costs.empty())
        return;
    sumOverCells(table, costs, [&](const OverlapCell& cell) {
        return table.rowIds[cell.row] == table.columnIds[cell.column] ? 0 : cell.count / table.pixelCount;
    });
}

}  // namespace segscope
