#pragma once

#include "core/base/parameter.h"
#include "core/metrics/boundary.h"
#include "core/metrics/class_metrics.h"

#include <memory>

namespace segscope {

class Comparison;

/// Describes one metric for the window, the command line and the documentation.
struct Metric {
    enum class Family { Region, Boundary, Class };

    std::string key;
    Text shortName;  ///< For column headers
    Text name;
    Family family = Family::Region;
    bool higherIsBetter = true;
    Range range{0, 1};    ///< An unbounded end is infinite
    std::string formula;  ///< In TeX
    Text explanation;

    /// For a metric that is a mean over the ground truths of a function of the contingency table.
    std::function<Score(const Contingency&, CellCosts)> ofTable;

    // For any other metric; the last two are optional.
    std::function<Score(const Comparison&)> ofComparison;
    std::function<Score(const Comparison&, int truthIndex)> ofGroundTruth;
    std::function<Raster<float>(const Comparison&)> computeCostMap;

    // How the images of a data set are pooled, if not by the mean of their scores.
    Score (BoundaryCounts::*ofBoundaries)() const = nullptr;
    double (*ofClasses)(const PerClassCounts&) = nullptr;
    bool poolsAreas = false;

    /// An undefined score is worse than any other.
    bool isBetter(double first, double second) const
    {
        return std::isnan(second) ? !std::isnan(first) : higherIsBetter ? first > second : first < second;
    }
};

using MetricPointer = std::shared_ptr<const Metric>;
using MetricList = std::vector<MetricPointer>;

}  // namespace segscope
