#pragma once

#include "ui/workspaces/rank/live_ranking.h"

#include <QScrollArea>

namespace segscope {

/// Displays the image and its ground truths, then one row of candidates for each metric, best first. Thumbnails are
/// sized to fit `scrollArea`, down to a minimum size.
class RankBoard : public QWidget {
    Q_OBJECT

public:
    RankBoard(LiveRanking& ranking, QScrollArea& scrollArea);

    /// Returns the candidate indices in the row of `metric`, from left to right.
    const std::vector<int>& getOrder(int metric) const { return orders_[metric]; }
    /// `metric` −1 is the row of the image and the ground truths.
    QRect getCellRect(int metric, int column) const;

Q_SIGNALS:
    void scoreClicked(int candidate, int metric);
    /// `groundTruth` is an index into the scene's ground truths.
    void groundTruthClicked(int groundTruth);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent*) override { ranking_.setHighlighted(-1); }

private:
    void updateLayout();
    int getHeaderWidth() const { return fontMetrics().height() * 13 / 2; }
    /// Returns the cell as (column, metric).
    std::optional<QPoint> findCell(QPoint position) const;
    int getCandidate(std::optional<QPoint> cell) const;
    void activateCell(QPoint cell);
    QString getToolTip(QPoint position) const;
    void paintHeader(QPainter& painter, int metric, const QString& title, const QString& detail) const;
    QRect paintCell(QPainter& painter, QRect cell, const QImage& image, const QString& name) const;
    void paintGroundTruths(QPainter& painter) const;
    void paintCandidate(QPainter& painter, int metric, int column) const;

    LiveRanking& ranking_;
    QScrollArea& scrollArea_;
    Scene scene_;
    std::vector<std::vector<int>> orders_;
    QSize cellSize_;
    QPoint currentCell_;  ///< The cell with the keyboard focus
};

}  // namespace segscope
