#pragma once

#include "core/workflows/training/training.h"
#include "ui/panels/metric_box.h"
#include "ui/workspaces/learn/learn_page.h"

class QComboBox;

namespace segscope {

class Banner;
class ParameterForm;
class ResultControls;
class TrainingView;

/// Runs one Learner on the project, and shows its progress.
class TrainingPage : public LearnPage {
    Q_OBJECT

public:
    TrainingPage(const Learner& learner, WorkspaceContext& context, QMenu& menu);

protected:
    void showEvent(QShowEvent*) override { updateControls(); }

private:
    enum class State { Idle, Waiting, Running };

    QWidget* makeMetricRow();
    void updateControls();
    void startTraining();
    void showProgress(const TrainingReport& report);
    void onTrainingFinished(const TrainingReport& report);
    void setState(State state);

    const Learner& learner_;
    WorkspaceContext& context_;
    TrainingView* view_;
    QAction* train_;
    MetricBox* metrics_;
    ParameterForm* form_;
    Banner* outcome_;
    ResultControls* result_ = nullptr;
    State state_ = State::Idle;
    std::optional<Project> trainedProject_;  ///< The project of the displayed run
    bool hasFinished_ = false;
};

template <const Learner& (*GetLearner)()>
struct LearnerPage : TrainingPage {
    LearnerPage(WorkspaceContext& context, QMenu& menu) : TrainingPage(GetLearner(), context, menu) {}
};

}  // namespace segscope
