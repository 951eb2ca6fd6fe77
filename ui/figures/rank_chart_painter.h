#pragma once

#include "core/metrics/score_table.h"

#include <QPainter>
#include <QPalette>

namespace segscope {

/// Lays out and paints a rank chart: one column for each metric, with the best candidate at the top, and one line for
/// each candidate. `table` must outlive the painter.
class RankChartPainter {
public:
    RankChartPainter(const ScoreTable& table, const QRectF& area, const QFont& font);

    QPointF getNodeCenter(int candidate, int metric) const;
    /// Returns the candidate and the metric of the node nearest to `position`, or {-1, -1} outside the rows.
    std::pair<int, int> findNode(QPointF position) const;
    /// The other candidates fade if `highlightedCandidate` is not -1.
    void paint(QPainter& painter, const QPalette& palette, int highlightedCandidate = -1) const;

private:
    void paintCandidate(QPainter& painter, const QPalette& palette, int candidate, int highlightedCandidate) const;

    const ScoreTable& table_;
    QRectF area_;
    double unit_;
    std::vector<std::vector<int>> rowIndices_;  ///< By metric and candidate
    QPointF origin_;                            ///< The top left corner of the first node's cell
    QSizeF cellSize_;
};

}  // namespace segscope
