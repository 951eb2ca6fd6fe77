#pragma once

#include "core/metrics/score_table.h"

#include <QWidget>

namespace segscope {

/// Displays a rank chart, and reports the candidate under the pointer; see RankChartPainter.
class RankChart : public QWidget {
    Q_OBJECT

public:
    explicit RankChart(QWidget* parent = nullptr);

    void setTable(ScoreTable table);
    const ScoreTable& getTable() const { return table_; }
    /// `candidate` is −1 to clear the highlight.
    void setHighlighted(int candidate);
    int getHighlighted() const { return highlighted_; }
    QPointF getNodeCenter(int candidate, int metric) const;

Q_SIGNALS:
    void hovered(int candidate);
    void scoreClicked(int candidate, int metric);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent*) override { Q_EMIT hovered(-1); }

private:
    ScoreTable table_;
    int highlighted_ = -1;
};

}  // namespace segscope
