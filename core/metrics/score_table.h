#pragma once

#include "core/metrics/metric.h"

namespace segscope {

/// The scores of candidates (rows) under metrics (columns).
struct ScoreTable {
    struct Row {
        std::string name;
        std::vector<Score> scores;  ///< One for each metric
        Text remark;                ///< For example, that the candidate equals a ground truth
    };

    MetricList metrics;
    std::vector<Row> rows;

    /// Returns the row indices from best to worst; undefined scores come last.
    std::vector<int> computeOrder(int metricIndex) const;
    /// Returns each row's rank from 1. Ties get their mean rank, and an undefined score gets NaN.
    std::vector<double> computeRanks(int metricIndex) const;
    /// Returns Spearman's ρ over the rows that both metrics score; NaN if either is constant.
    double computeRankCorrelation(int first, int second) const;
};

}  // namespace segscope
