#include "ui/workspaces/learn/training/training_page.h"

#include "core/project/loading.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/learn/training/result_controls.h"
#include "ui/workspaces/learn/training/training_view.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace segscope {
namespace {

bool hasSameImages(const Project& first, const Project& second)
{
    return isSameImage(getScene(first, 0), getScene(second, 0));
}

}  // namespace

TrainingPage::TrainingPage(const Learner& learner, WorkspaceContext& context, QMenu& menu)
    : learner_(learner), context_(context), view_(new TrainingView(context.document)),
      train_(menu.addAction(
          tr("Train"), this,
          [this] { state_ == State::Running ? context_.batchQueue.cancelRunningJob() : startTraining(); })),
      metrics_(learner.defaultMetric.empty() ? nullptr : new MetricBox(learner.defaultMetric)),
      form_(new ParameterForm(learner.parameters)), outcome_(new Banner)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(view_);

    setActionToolTip(*train_, toQString(learner.summary));
    QToolButton* button = makeButton(*train_);
    QFont bold = font();
    bold.setBold(true);
    button->setFont(bold);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMinimumHeight(2 * fontMetrics().height());
    outcome_->setObjectName("training-outcome");
    result_ = new ResultControls(learner, context.document, menu);
    addControl(button);
    if (metrics_ != nullptr)
        addControl(makeMetricRow());
    for (QWidget* control : std::initializer_list<QWidget*>{form_, result_, outcome_})
        addControl(control);

    connect(&context.document, &Document::changed, this, [this] {
        if (isVisible())
            updateControls();
    });
}

QWidget* TrainingPage::makeMetricRow()
{
    metrics_->setAccessibleName(tr("Evaluation metric"));
    metrics_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(new QLabel(tr("Metric")));
    layout->addWidget(metrics_, 1);
    return row;
}

void TrainingPage::updateControls()
{
    if (metrics_ != nullptr)
        metrics_->updateMetrics(context_.document.getProject());
    const QString missingInput = toQString(learner_.findMissingInput(context_.document.getProject()));
    train_->setText(state_ == State::Running ? tr("Cancel") : tr("Train"));
    setDisabledReason(*train_, state_ == State::Idle      ? missingInput
                               : state_ == State::Waiting ? tr("Training starts after the job in the status bar.")
                                                          : QString());
    if (state_ == State::Idle && trainedProject_ && !hasSameImages(*trainedProject_, context_.document.getProject())) {
        trainedProject_.reset();
        outcome_->clearMessage();
    }
    if (!trainedProject_)
        view_->showPlaceholder(missingInput.isEmpty() ? tr("Press Train") : tr("No training data"),
                               toQString(learner_.summary) + "\n\n" + missingInput);
}

void TrainingPage::setState(State state)
{
    state_ = state;
    updateControls();
}

void TrainingPage::startTraining()
{
    const auto postProgress = [page = QPointer(this)](const TrainingReport& report) {
        QMetaObject::invokeMethod(
            qApp,
            [page, report] {
                if (page)
                    page->showProgress(report);
            },
            Qt::QueuedConnection);
    };
    const TrainingRequest request{context_.document.getProject(), form_->getValues(),
                                  metrics_ != nullptr ? metrics_->getMetric() : nullptr, postProgress};
    const auto run = [&learner = learner_, request](const RunContext& context) {
        request.reportProgress({.stage = Text::tr("Reading the images")});
        return learner.train(request, context);
    };
    hasFinished_ = false;
    trainedProject_ = request.project;
    setState(State::Waiting);
    context_.batchQueue.enqueueJob(
        tr("Learning"), makeJob(run, [this](const TrainingReport& report) { onTrainingFinished(report); }), [this] {
            if (!hasFinished_)
                outcome_->showMessage(tr("Training stopped before the end. The project is unchanged."),
                                      Severity::Neutral);
            setState(State::Idle);
        });
}

void TrainingPage::showProgress(const TrainingReport& report)
{
    if (state_ == State::Waiting)
        setState(State::Running);
    view_->showTraining(report);
    outcome_->showMessage(tr("%1…").arg(toQString(report.stage)), Severity::Neutral);
}

void TrainingPage::onTrainingFinished(const TrainingReport& report)
{
    hasFinished_ = true;
    view_->showTraining(report);
    result_->setResult(report.learned);
    const Configuration replaced = learner_.extractResult(context_.document.getProject().getConfiguration());
    const bool replacesUserValues = !replaced.settings.empty() && !learner_.hasResult(replaced);
    if (report.isImprovement && !replacesUserValues && hasSameImages(*trainedProject_, context_.document.getProject()))
        result_->useResult();
    QStringList paragraphs;
    for (const Text& finding : report.findings)
        paragraphs << toQString(finding);
    outcome_->showMessage(paragraphs.join("\n\n"), report.isImprovement              ? Severity::Good
                                                   : std::isnan(report.learnedScore) ? Severity::Neutral
                                                                                     : Severity::Warning);
}

}  // namespace segscope
