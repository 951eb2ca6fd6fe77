#pragma once

#include "core/reports/explanation.h"
#include "ui/panels/workspace.h"
#include "ui/workspaces/rank/live_ranking.h"

class QComboBox;
class QLabel;

namespace segscope {

class Canvas;
class Formula;
class GridTable;

/// Explains one score: its formula, per-pixel error, value for each ground truth and contingency table.
class ExplanationPage : public QWidget {
    Q_OBJECT

public:
    ExplanationPage(WorkspaceContext& context, LiveRanking& ranking);

    void selectScore(int candidate, const MetricPointer& metric);

protected:
    void showEvent(QShowEvent*) override { updatePage(); }

private:
    struct Overlay;

    void createLayout(WorkspaceContext& context);
    void updatePage();
    void showExplanation(const Metric& metric, const Explanation& explanation, const Overlay& overlay);

    LiveRanking& ranking_;
    QComboBox* candidates_;
    QComboBox* metrics_;
    QComboBox* groundTruths_;
    QLabel* value_;
    QLabel* description_;
    Formula* formula_;
    Canvas* candidatePane_;
    Canvas* groundTruthPane_;
    Canvas* costPane_;
    QWidget* tolerance_ = nullptr;
    GridTable* groundTruthScores_;
    GridTable* contingency_;
    LatestJobWorker worker_;
};

}  // namespace segscope
