#include "ui/workspaces/rank/evaluation_dialog.h"

#include "core/reports/score_export.h"
#include "core/workflows/evaluation/evaluation.h"
#include "ui/document/job_queue.h"
#include "ui/figures/rendering.h"
#include "ui/panels/output_job.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/rank/evaluation_view.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace segscope {
namespace {

constexpr const char* dialogName = "evaluation";

class EvaluationDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EvaluationDialog)

public:
    explicit EvaluationDialog(QWidget& window) : QDialog(&window)
    {
        setObjectName(dialogName);
        setWindowTitle(tr("Evaluate Directories"));
        resize(window.size() * 0.92);
        auto* form = new QWidget;
        form->setFixedWidth(fontMetrics().height() * 19);
        form->setLayout(column_);
        column_->setContentsMargins(0, 0, 6, 0);
        addResults();
        groundTruths_ = addDirectoryRow(tr("Ground truths"), tr("Paired with the results by name"));
        output_ = addDirectoryRow(tr("Output"), tr("For tables, plot and resume state"));
        baseline_ = addDirectoryRow(tr("Baseline for NPRI"), tr("Optional: other ground truths"));
        column_->addWidget(options_);
        addRunControls();

        auto* right = makeBox<QVBoxLayout>(nullptr, {banner_, {view_, 1}});
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(form);
        layout->addLayout(right, 1);
        connect(&queue_, &Worker::failed, banner_, &Banner::showError);
        connect(&queue_, &Worker::warned, banner_, &Banner::appendWarnings);
        connect(&queue_, &Worker::runningChanged, this, &EvaluationDialog::showProgress);
        connect(&queue_, &JobQueue::progressChanged, this, &EvaluationDialog::showProgress);
        showProgress();
    }

private:
    static std::vector<Parameter> getAllParameters()
    {
        std::vector<Parameter> parameters = getEvaluationParameters().getParameters();
        for (Parameter parameter : getScoringParameters().getParameters()) {
            parameter.advanced = true;
            parameters.push_back(std::move(parameter));
        }
        return parameters;
    }

    QPushButton* makePushButton(const QString& text, const std::function<void()>& action)
    {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    }

    void addResults()
    {
        results_->setAccessibleName(tr("Results"));
        results_->setTextElideMode(Qt::ElideLeft);
        results_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        results_->setFixedHeight(fontMetrics().height() * 5);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(makePushButton(tr("Add a directory…"), [this] {
            if (const auto directory = promptDirectory(this, tr("Choose a Directory of Results")))
                results_->addItem(toQString(*directory));
        }));
        buttons->addWidget(makePushButton(tr("Remove"), [this] {
            delete results_->takeItem(results_->currentRow() < 0 ? results_->count() - 1 : results_->currentRow());
        }));
        column_->addWidget(makeHeading(tr("Results")));
        column_->addWidget(makeHint(tr("One directory per method: label maps, edge images, segs or ucm2 files.")));
        column_->addWidget(results_);
        column_->addLayout(buttons);
    }

    QLineEdit* addDirectoryRow(const QString& name, const QString& placeholder)
    {
        auto* lineEdit = new QLineEdit;
        lineEdit->setAccessibleName(name);
        lineEdit->setPlaceholderText(placeholder);
        auto* browse = new QToolButton;
        browse->setText(QStringLiteral("…"));
        browse->setAccessibleName(tr("Choose a directory: %1").arg(name));
        connect(browse, &QToolButton::clicked, this, [this, lineEdit, browse] {
            if (const auto directory = promptDirectory(this, browse->accessibleName()))
                lineEdit->setText(toQString(*directory));
        });
        auto* row = makeBox<QHBoxLayout>(nullptr, {lineEdit, browse});
        column_->addWidget(makeHeading(name));
        column_->addLayout(row);
        return lineEdit;
    }

    void addRunControls()
    {
        start_ = makePushButton(tr("Evaluate"), [this] { startEvaluation(); });
        start_->setDefault(true);
        cancel_ = makePushButton(tr("Cancel"), [this] {
            queue_.cancelRunningJob();
            banner_->showMessage(tr("Cancelled. Evaluate again to resume."), Severity::Neutral);
        });
        progress_->setAccessibleName(tr("Progress"));
        column_->addStretch();
        for (QWidget* widget : std::initializer_list<QWidget*>{progress_, cancel_, start_})
            column_->addWidget(widget);
    }

    void showProgress()
    {
        start_->setVisible(!queue_.isRunning());
        cancel_->setVisible(queue_.isRunning());
        progress_->setVisible(queue_.isRunning());
        progress_->setValue(static_cast<int>(100 * queue_.getProgress().value_or(0)));
        const auto seconds = queue_.estimateRemainingSeconds();
        progress_->setFormat(seconds ? tr("%p%, %1 s left").arg(std::ceil(*seconds)) : tr("%p%"));
    }

    void startEvaluation()
    {
        if (results_->count() == 0 || groundTruths_->text().isEmpty() || output_->text().isEmpty())
            return banner_->showMessage(tr("Choose the results, ground-truth and output directories first."),
                                        Severity::Warning);
        std::vector<std::filesystem::path> results;
        for (int row = 0; row < results_->count(); ++row)
            results.push_back(toPath(results_->item(row)->text()));
        const EvaluationRequest request{.groundTruths = toPath(groundTruths_->text()),
                                        .output = toPath(output_->text()),
                                        .settings = options_->getValues(),
                                        .baseline = toPath(baseline_->text()),
                                        .renderSvg = renderPlotSvg};
        banner_->clearMessage();
        enqueueEvaluation(request, results, false);
    }

    void enqueueEvaluation(const EvaluationRequest& request, const Paths& results, bool overwrite)
    {
        const auto compute = [request, results](OutputPolicy& policy, const RunContext& context) {
            return evaluateMethods(request, results, policy, context);
        };
        const auto onCompleted = [this, request](std::vector<Evaluation> evaluations) {
            showSummary(evaluations, request.output);
            view_->setEvaluations(std::move(evaluations), request);
        };
        queue_.enqueueJob(tr("Evaluating"), makeOutputJob(this, overwrite, compute, onCompleted,
                                                          [=, this] { enqueueEvaluation(request, results, true); }));
    }

    void showSummary(const std::vector<Evaluation>& evaluations, const std::filesystem::path& output)
    {
        constexpr size_t maxListedFailures = 3;
        QStringList lines;
        bool isPartial = false;
        for (const Evaluation& evaluation : evaluations) {
            lines << tr("%1. %2 %3")
                         .arg(toQString(evaluation.name), toQString(evaluation.describeCompleteness()),
                              toQString(joinSentences(evaluation.warnings)));
            for (size_t index = 0; index < std::min(evaluation.failures.size(), maxListedFailures); ++index)
                lines << toQString(evaluation.failures[index]);
            isPartial = isPartial || !evaluation.failures.empty();
        }
        lines << (isPartial ? tr("Saved in %1; left_out.txt lists the skipped files.") : tr("Saved in %1."))
                     .arg(toQString(output));
        banner_->showMessage(lines.join('\n'), isPartial ? Severity::Warning : Severity::Good);
    }

    QVBoxLayout* column_ = new QVBoxLayout;
    QListWidget* results_ = new QListWidget;
    QLineEdit* groundTruths_ = nullptr;
    QLineEdit* output_ = nullptr;
    QLineEdit* baseline_ = nullptr;
    ParameterForm* options_ = new ParameterForm(getAllParameters());
    QPushButton* start_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QProgressBar* progress_ = new QProgressBar;
    Banner* banner_ = new Banner;
    EvaluationView* view_ = new EvaluationView;
    JobQueue queue_{Priority::Background};
};

}  // namespace

void showEvaluationDialog(QWidget& window)
{
    auto* dialog = window.findChild<QDialog*>(dialogName, Qt::FindDirectChildrenOnly);
    if (dialog == nullptr)
        dialog = new EvaluationDialog(window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

}  // namespace segscope
