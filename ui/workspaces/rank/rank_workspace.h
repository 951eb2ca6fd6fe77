#pragma once

#include "ui/panels/workspace.h"
#include "ui/workspaces/rank/live_ranking.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace segscope {

class Banner;
class GridTable;
class MetricControls;
class RankBoard;
class ExplanationPage;

/// Ranks the scene's candidates under the selected metrics, and explains their scores.
class RankWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit RankWorkspace(WorkspaceContext& context);

    const LiveRanking& getRanking() const { return ranking_; }

private:
    enum Page : uint8_t { Board, Table, ScoreExplanation, GroundTruths, Empty };

    void onProjectChanged(const Project& before) override;
    void addPages();
    void addControls();
    void addExports();
    void updateRanking();
    void showPage();
    void showWarnings();
    void explainScore(int candidate, int metric);
    void chooseBaseline();
    void exportScores();

    QTabBar* views_;
    QStackedWidget* pages_;
    Banner* banner_;
    QLabel* emptyPage_;
    QLabel* conventions_;
    GridTable* correlations_;
    MetricControls* metrics_ = nullptr;
    RankBoard* board_ = nullptr;
    ExplanationPage* explanation_ = nullptr;
    QList<QAction*> exports_;
    std::shared_ptr<const BaselineSet> baseline_;
    LiveRanking ranking_;
};

}  // namespace segscope
