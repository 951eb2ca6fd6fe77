#include "ui/panels/tuning/tuning_panel.h"

#include "core/engine/segmentation.h"
#include "core/reports/score_export.h"
#include "core/workflows/tuning/apply.h"
#include "ui/panels/output_job.h"
#include "ui/panels/tuning/axis_picker.h"
#include "ui/panels/tuning/heat_map.h"
#include "ui/panels/tuning/regression_list.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <ranges>

namespace segscope {

TuningPanel::TuningPanel(WorkspaceContext& context, QMenu& menu)
    : document_(context.document), model_(context.document, context.batchQueue), metrics_(new MetricBox("iou")),
      scope_(new QComboBox), xAxis_(new AxisPicker(tr("X axis"))), yAxis_(new AxisPicker(tr("Y axis"))),
      map_(new HeatMap), caption_(makeHint()), banner_(new Banner), list_(new RegressionList)
{
    addActions(menu);
    createLayout();
    updateView();
    connect(&document_, &Document::changed, this, &TuningPanel::updateView);
    connect(&document_, &Document::gestureEnded, this, &TuningPanel::updateView);
    connect(&model_, &TuningModel::changed, this, &TuningPanel::updateView);
    connect(&model_, &TuningModel::searchChanged, this, &TuningPanel::updateRegressionList);
    connect(map_, &HeatMap::cellSelected, &model_, &TuningModel::applyCell);
    connect(scope_, &QComboBox::activated, this,
            [this](int index) { model_.setScope(static_cast<TuningModel::Scope>(index)); });
    connect(list_, &RegressionList::sceneSelected, this, [&context](int sceneIndex) {
        if (sceneIndex != context.document.getProject().sceneIndex)
            context.openScene(sceneIndex);
    });
}

void TuningPanel::addActions(QMenu& menu)
{
    sweep_ = menu.addAction(tr("Sweep"), this, &TuningPanel::startSweep);
    setActionToolTip(*sweep_, tr("Plot the score over the two parameters. Click a cell to apply its values."));
    search_ = menu.addAction(tr("Find the Best Settings"), this, [this] {
        model_.startSearch(metrics_->getMetric());
        Q_EMIT showRequested();
    });
    search_->setIconText(tr("Find the best"));
    setActionToolTip(
        *search_,
        tr("Optimise all parameters of the method. On a directory, half of the images are held out for validation."));
    apply_ = menu.addAction(tr("Apply to All Images…"), this, [this] {
        if (const auto directory = promptDirectory(this, tr("Output Directory for the Labels")))
            enqueueApply(document_.getProject(), *directory, false);
    });
    apply_->setIconText(tr("Apply to all…"));
    setActionToolTip(*apply_,
                     tr("Segment every image with these settings and save the labels. An interrupted run resumes."));
    export_ = menu.addAction(tr("Export Tuning Scores…"), this, &TuningPanel::exportTable);
    export_->setIconText(tr("CSV…"));
    setActionToolTip(*export_, tr("Save the scores of the last sweep or search"));
}

void TuningPanel::createLayout()
{
    metrics_->setAccessibleName(tr("Metric to tune for"));
    scope_->setAccessibleName(tr("Images to tune on"));
    scope_->addItems({tr("On this image"), tr("On all images")});
    list_->hide();
    auto* choices = makeBox<QHBoxLayout>(nullptr, {{metrics_, 1}, {scope_, 1}});
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Metric"), choices);
    form->addRow(tr("X axis"), xAxis_);
    form->addRow(tr("Y axis"), yAxis_);
    auto* buttons = new FlowLayout(nullptr, 3);
    for (QAction* action : {sweep_, search_, apply_, export_}) {
        if (action == apply_)
            buttons->addStretch();
        buttons->addWidget(makeButton(*action));
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 8, 0);
    column->addLayout(form);
    column->addLayout(buttons);
    column->addWidget(map_, 1);
    column->addWidget(caption_);
    column->addWidget(banner_);
    column->addWidget(list_);
}

void TuningPanel::showEvent(QShowEvent*)
{
    updateView();
    if (!model_.getSweep() && !model_.getSearch() && sweep_->isEnabled() &&
        model_.getScope() == TuningModel::Scope::Image)
        startSweep();
}

void TuningPanel::updateView()
{
    const Project& project = document_.getProject();
    if (!project.scene.image.pixels || (document_.isInGesture() && !isVisible()))
        return;
    scope_->setVisible(project.scenes != nullptr);
    scope_->setCurrentIndex(static_cast<int>(model_.getScope()));
    metrics_->updateMetrics(project);

    QString obstacle;
    if (model_.findSceneIndices().empty())
        obstacle = tr("Tuning requires a ground truth, and class scores, rough labels or strokes.");
    Severity severity = Severity::Neutral;
    try {
        updateSweepView();
    } catch (const Error& error) {
        obstacle = error.what();
        severity = Severity::Bad;
    }

    const auto& search = model_.getSearch();
    if (!search || !obstacle.isEmpty())
        banner_->showMessage(obstacle, severity);
    else if (const QString summary = toQString(joinSentences(search->report.getSummary()));
             search->report.improvesOnInput())
        banner_->showMessage(summary + ' ' + tr("These settings were applied."), Severity::Good);
    else
        banner_->showMessage(summary, Severity::Warning);

    const QString busy = model_.isBusy() ? tr("Wait for the running job, or cancel it in the status bar.") : QString();
    for (QAction* action : {sweep_, search_})
        setDisabledReason(*action, obstacle.isEmpty() ? busy : obstacle);
    setDisabledReason(*apply_, busy);
    setDisabledReason(*export_, search || model_.getSweep() ? QString() : tr("Sweep or search first."));
}

void TuningPanel::updateSweepView()
{
    const auto& result = model_.getSweep();
    result ? map_->setSweep(result->sweep, result->metric) : map_->setSweep(Sweep(), nullptr);
    caption_->setVisible(result.has_value());
    const std::vector<Parameter> parameters = getSweepableParameters(document_.getProject());
    xAxis_->setParameters(parameters, 0);
    yAxis_->setParameters(parameters, 1);
    map_->markSettings(getEffectiveSettings(document_.getProject()));
    if (result)
        caption_->setText(
            (result->scope == TuningModel::Scope::Image ? tr("Scores of this image.") : tr("Scores over all images.")) +
            (model_.isSweepStale() ? ' ' + tr("Other settings or inputs have changed since. Sweep again.")
                                   : QString()));
}

void TuningPanel::updateRegressionList()
{
    const auto& search = model_.getSearch();
    list_->setVisible(search.has_value());
    if (search)
        list_->showReport(search->report, search->project);
}

void TuningPanel::startSweep()
{
    runAndShowError(this, [this] { model_.startSweep({xAxis_->getAxis(), yAxis_->getAxis()}, metrics_->getMetric()); });
    Q_EMIT showRequested();
}

void TuningPanel::enqueueApply(const Project& project, const std::filesystem::path& directory, bool overwrite)
{
    const auto compute = [project, directory](OutputPolicy& policy, const RunContext& run) {
        return applyToDirectory(project, reserveApplyOutputs(project, directory, policy), policy, run);
    };
    const auto retry = [=, this] { enqueueApply(project, directory, true); };
    const auto onCompleted = [this, retry](const ApplyReport& report) {
        constexpr size_t maxListedFailures = 3;
        QStringList lines{toQString(report.getSummary())};
        for (const Text& failure : report.failures | std::views::take(maxListedFailures))
            lines << toQString(failure);
        getWindowServices(this).showMessage(lines.join('\n'), report.failures.empty() ? Severity::Good : Severity::Bad);
        if (!report.modifiedFiles.empty())
            offerOverwrite(this, report.modifiedFiles, retry);
    };
    model_.enqueueJob(tr("Segmenting all images"), makeOutputJob(this, overwrite, compute, onCompleted, retry));
}

void TuningPanel::exportTable()
{
    exportFile(this, tr("Export Tuning Scores"), model_.getSearch() ? "images.csv" : "sweep.csv",
               tr("CSV table (*.csv)"),
               [search = model_.getSearch(), result = model_.getSweep()](const std::filesystem::path& path,
                                                                         const RunContext&) {
                   search ? writeTuningReport(path, search->report, search->project)
                          : writeSweep(path, result->sweep, *result->metric);
               });
}

}  // namespace segscope
