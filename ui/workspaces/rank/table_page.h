#pragma once

#include "ui/workspaces/rank/live_ranking.h"

#include <QWidget>

class QTableWidget;

namespace segscope {

/// A sortable table of all scores, above the rank chart.
class TablePage : public QWidget {
    Q_OBJECT

public:
    explicit TablePage(LiveRanking& ranking);

Q_SIGNALS:
    void scoreClicked(int candidate, int metric);

protected:
    void showEvent(QShowEvent*) override { updateTable(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updateTable();
    void showHighlight();
    int getCandidate(int row) const;

    LiveRanking& ranking_;
    QTableWidget* table_;
};

}  // namespace segscope
