#pragma once

#include "core/metrics/contingency.h"
#include "core/metrics/score.h"

// Metrics for maps whose labels denote classes.
namespace segscope {

/// One class's marginals and diagonal entry in the confusion matrix, in pixels.
struct ClassCounts {
    Label id = 0;
    int64_t truthArea = 0;
    int64_t candidateArea = 0;
    int64_t intersectionArea = 0;

    double computeIou() const
    {
        return static_cast<double>(intersectionArea) /
               static_cast<double>(truthArea + candidateArea - intersectionArea);
    }
    double computeDice() const
    {
        return 2 * static_cast<double>(intersectionArea) / static_cast<double>(truthArea + candidateArea);
    }
};

/// The classes present in either map, by ascending id.
using PerClassCounts = std::vector<ClassCounts>;

/// Unlabelled candidate pixels count as errors, but not as a class.
PerClassCounts countClasses(const Contingency& table);
/// Sums the counts by class id.
PerClassCounts mergeClassCounts(const PerClassCounts& first, const PerClassCounts& second);

double computePixelAccuracy(const PerClassCounts& classCounts);
double computeMeanIou(const PerClassCounts& classCounts);
double computeMeanDice(const PerClassCounts& classCounts);

/// Assigns each misclassified pixel the same cost.
void assignMisclassificationCosts(const Contingency& table, CellCosts costs);

}  // namespace segscope
