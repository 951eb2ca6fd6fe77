#include "ui/workspaces/learn/metric/metric_page.h"

#include "core/workflows/training/training.h"
#include "ui/panels/grid_table.h"
#include "ui/panels/selected_metrics.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/section.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/learn/metric/preference_view.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QTabWidget>
#include <QToolButton>
#include <QUuid>

namespace segscope {
namespace {

constexpr const char* judgeKey = "learn/judge";

/// Generates a unique name if none is set, so that anonymous judges stay distinct when their files are merged.
QString getSavedJudge()
{
    QSettings settings;
    if (settings.value(judgeKey).toString().isEmpty())
        settings.setValue(judgeKey, "judge-" + QUuid::createUuid().toString(QUuid::Id128).left(6));
    return settings.value(judgeKey).toString();
}

}  // namespace

MetricPage::MetricPage(WorkspaceContext& context, QMenu& menu)
    : context_(context), menu_(menu), views_(new QTabWidget), preferenceView_(new PreferenceView(context, store_)),
      resultTable_(new GridTable(tr("Agreement of the metrics"))), curve_(new Plot(tr("Training curve"))),
      findings_(makeLabel()), count_(makeHint())
{
    views_->setDocumentMode(true);
    views_->setTabPosition(QTabWidget::South);
    views_->addTab(preferenceView_, tr("Choose"));
    views_->addTab(makeResults(), tr("Metric agreement"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(views_);
    addPreferenceControls();
    addFitControls();
    connect(&store_, &PreferenceStore::changed, this, &MetricPage::onStoreChanged);
    connect(&store_, &PreferenceStore::failed, this,
            [this](const QString& message) { getWindowServices(this).showMessage(message, Severity::Bad); });
}

QWidget* MetricPage::makeResults()
{
    resultTable_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->addWidget(resultTable_, 0, 0, 3, 1);
    layout->addWidget(findings_, 0, 1);
    layout->addWidget(curve_, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 2);
    layout->setRowStretch(2, 1);
    return page;
}

QAction* MetricPage::addCommand(Section& section, const QString& text, const QString& label, const QString& help,
                                const std::function<void()>& run)
{
    QAction* action = menu_.addAction(text, this, [this, run] { runAndShowError(this, run); });
    action->setIconText(label);
    setActionToolTip(*action, help);
    QToolButton* button = makeButton(*action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    section.addContent(button);
    return action;
}

void MetricPage::addPreferenceControls()
{
    auto* judge = new QLineEdit(getSavedJudge());
    judge->setAccessibleName(tr("Your name"));
    preferenceView_->setJudge(judge->text().toStdString());
    connect(judge, &QLineEdit::editingFinished, this, [this, judge] {
        QSettings().setValue(judgeKey, judge->text().trimmed());
        judge->setText(getSavedJudge());
        preferenceView_->setJudge(judge->text().toStdString());
    });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Your name")));
    row->addWidget(judge);
    auto* section = new Section(tr("Choices"));
    section->addContent(row);
    section->addContent(count_);
    count_->setToolTip(toPlainToolTip(toQString(PreferenceStore::getPath())));

    const QString filter = tr("CSV table (*.csv)");
    undo_ = addCommand(*section, tr("Undo Last Choice"), tr("Undo last choice"),
                       tr("Undo the last choice, ordering or import."), [this] {
                           resetsQuestions_ = true;
                           store_.undo();
                       });
    addCommand(*section, tr("Import Choices…"), tr("Import choices…"),
               tr("Add the CSV files that others have exported."), [this, filter] {
                   const auto files = promptOpenPaths(this, tr("Import Choices"), filter);
                   if (files.empty())
                       return;
                   views_->setCurrentIndex(1);
                   store_.addPreferences([files](const RunContext& run) {
                       PreferenceStore::Preferences all;
                       for (const std::filesystem::path& file : files)
                           all = mergePreferences(std::move(all), readPreferences(file, run));
                       return all;
                   });
               });
    preferenceActions_ << addCommand(
        *section, tr("Export Choices…"), tr("Export choices…"),
        tr("Save all choices and their scores as one CSV file."), [this, filter] {
            exportFile(this, tr("Export Choices"), getSavedJudge().remove('/'), filter,
                       [preferences = store_.getPreferences()](const std::filesystem::path& path, const RunContext&) {
                           writePreferences(path, preferences);
                       });
        });
    addCommand(*section, tr("Archive Choices"), tr("Archive choices"),
               tr("Move the choices to a separate file, and start with none."), [this] {
                   resetsQuestions_ = true;
                   if (std::filesystem::exists(PreferenceStore::getPath()))
                       getWindowServices(this).showMessage(
                           tr("The earlier choices are in %1.").arg(toQString(store_.archiveFile())),
                           Severity::Neutral);
               });
    addControl(section);
}

void MetricPage::addFitControls()
{
    auto* section = new Section(tr("Fit a metric"));
    preferenceActions_ << addCommand(
        *section, tr("Fit to the Choices"), tr("Fit to the choices"),
        tr("Learn the prior, the loss and a blend, and offer the result in Rank."), [this] {
            startLearning(tr("Fitting a metric"),
                          [preferences = store_.getPreferences()](uint64_t seed, const RunContext& run,
                                                                  const IterationCallback& onIteration) {
                              return learnFromPreferences(preferences, seed, run, onIteration);
                          });
        });
    section->addContent(makeHint(tr(
        "Without choices: test how well each metric separates annotations of one image from those of different images.")));
    addCommand(*section, tr("Test on Ground Truths…"), tr("Test on ground truths…"),
               tr("Pont-Tuset and Marques's test, on a directory with several ground truths for each image."), [this] {
                   if (const auto directory = promptDirectory(this, tr("Choose a Directory of Ground Truths")))
                       startLearning(tr("Comparing ground truths"),
                                     [directory, options = getDiscriminationParameters().read(fitSettings_)](
                                         uint64_t seed, const RunContext& run, const IterationCallback& onIteration) {
                                         return learnFromAnnotations(
                                             {.groundTruths = *directory, .options = options, .seed = seed}, run,
                                             onIteration);
                                     });
               });
    Parameter reference = getDiscriminationParameters().getParameters().front();
    reference.advanced = true;
    auto* form = new ParameterForm(withSeed({reference}));
    connect(form, &ParameterForm::edited, this, [this, form] { fitSettings_ = form->getValues(); });
    section->addContent(form);
    addControl(section);

    auto* learned = new Section(tr("The learned metric"));
    const QString filter = tr("Learned metric (*.json)");
    QAction* save = addCommand(*learned, tr("Save Metric…"), tr("Save metric…"),
                               tr("For other projects, and for --learned on the command line."), [this, filter] {
                                   exportFile(this, tr("Save Metric"), tr("metric"), filter,
                                              [metric = context_.document.getProject().models.metricDefinition](
                                                  const std::filesystem::path& path, const RunContext&) {
                                                  writeLearnedMetric(path, *metric);
                                              });
                               });
    addCommand(*learned, tr("Load Metric…"), tr("Load metric…"), tr("Offer a saved metric in Rank."), [this, filter] {
        if (const auto path = promptOpenPath(this, tr("Load Metric"), filter))
            applyMetric(readLearnedMetric(*path));
    });
    const auto updateSaveAction = [this, save] {
        setDisabledReason(*save,
                          context_.document.getProject().models.metric ? QString() : tr("Fit or load one first."));
    };
    updateSaveAction();
    connect(&context_.document, &Document::changed, this, updateSaveAction);
    addControl(learned);
}

void MetricPage::onStoreChanged()
{
    const PreferenceStore::Preferences& preferences = store_.getPreferences();
    const MetricLearningResult agreement = measureAgreement(preferences);
    count_->setText(toQString(agreement.findings.front()) + "\n" + tr("Each is saved at once."));
    setDisabledReason(*undo_, store_.canUndo() ? QString() : tr("There is nothing to undo."));
    for (QAction* action : preferenceActions_)
        setDisabledReason(*action, preferences.empty() ? tr("Make or import some choices first.") : QString());
    showResult(agreement);
    curve_->hide();
    if (std::exchange(resetsQuestions_, false))
        preferenceView_->resetQuestions();
}

void MetricPage::startLearning(const QString& activity, const LearnFunction& run)
{
    views_->setCurrentIndex(1);
    curve_->setFigure({PlotAxis{Text::tr("Iteration")}, PlotAxis{Text::tr("Training loss")}, {PlotSeries{}}});
    const IterationCallback onIteration = [page = QPointer(this)](double loss) {
        const auto appendLoss = [page, loss] {
            if (!page)
                return;
            PlotFigure figure = page->curve_->getFigure();
            std::vector<Point>& points = figure.series.front().points;
            points.push_back({static_cast<double>(points.size() + 1), loss});
            page->curve_->setFigure(std::move(figure));
            page->curve_->show();
        };
        QMetaObject::invokeMethod(qApp, appendLoss, Qt::QueuedConnection);
    };
    const uint64_t seed = readSeed(fitSettings_);
    context_.batchQueue.enqueueJob(
        activity,
        makeJob([run, seed, onIteration](const RunContext& context) { return run(seed, context, onIteration); },
                [this](const MetricLearningResult& result) {
                    showResult(result);
                    if (result.fit.learned)
                        applyMetric(*result.fit.learned);
                }));
}

void MetricPage::showResult(const MetricLearningResult& result)
{
    QStringList paragraphs;
    for (const Text& finding : result.findings)
        paragraphs << toQString(finding);
    if (!result.failures.empty())
        paragraphs << tr("Files skipped: %1. The first error: %2")
                          .arg(result.failures.size())
                          .arg(toQString(result.failures.front()));
    findings_->setText(paragraphs.join("\n\n"));
    resultTable_->setTable(result.fit.results.empty() ? TextTable() : result.makeTable());
}

void MetricPage::applyMetric(const LearnedMetric& metric)
{
    Document& document = context_.document;
    document.beginGesture();
    document.editProject(tr("Use the Learned Metric"), [&](Project& project) { project.models.setMetric(metric); });
    setMetricSelected(document, document.getProject().models.metric, true);
    document.endGesture();
    getWindowServices(this).showStatus(tr("Rank now offers the metric “Learned”."));
}

}  // namespace segscope
