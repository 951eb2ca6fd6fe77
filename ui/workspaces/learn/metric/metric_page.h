#pragma once

#include "ui/workspaces/learn/learn_page.h"
#include "ui/workspaces/learn/metric/preference_store.h"

class QLabel;
class QTabWidget;

namespace segscope {

class PreferenceView;
class GridTable;
class Plot;
class Section;

/// Collects preferences, shows each metric's agreement with them, and fits a metric for the Rank workspace.
class MetricPage : public LearnPage {
    Q_OBJECT

public:
    MetricPage(WorkspaceContext& context, QMenu& menu);

private:
    using LearnFunction =
        std::function<MetricLearningResult(uint64_t seed, const RunContext&, const IterationCallback&)>;

    QWidget* makeResults();
    void addPreferenceControls();
    void addFitControls();
    /// An Error that `run` throws is shown in the window.
    QAction* addCommand(Section& section, const QString& text, const QString& label, const QString& help,
                        const std::function<void()>& run);
    void onStoreChanged();
    void startLearning(const QString& activity, const LearnFunction& run);
    void showResult(const MetricLearningResult& result);
    void applyMetric(const LearnedMetric& metric);

    WorkspaceContext& context_;
    QMenu& menu_;
    PreferenceStore store_;
    Settings fitSettings_;
    QTabWidget* views_;
    PreferenceView* preferenceView_;
    GridTable* resultTable_;
    Plot* curve_;
    QLabel* findings_;
    QLabel* count_;
    QAction* undo_ = nullptr;
    QList<QAction*> preferenceActions_;
    bool resetsQuestions_ = true;
};

}  // namespace segscope
