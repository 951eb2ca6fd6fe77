#include "ui/workspaces/filter/filter_workspace.h"

#include "core/base/stopwatch.h"
#include "core/engine/segmentation.h"
#include "core/filter/smoothing.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/pane_grid.h"
#include "ui/panels/class_styles.h"
#include "ui/panels/pinning.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace segscope {
namespace {

/// Draws `image` instead of the viewport's image.
class ImageLayer : public Layer {
public:
    explicit ImageLayer(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

    void draw(QImage& frame, const View& view, const DisplayImage& photo, const OverlayStyle& style) const override
    {
        frame = renderFrame(photo.withImage(image_), {}, view, style);
    }

private:
    std::shared_ptr<const Image> image_;
};

const Parameter& getFilterKindParameter()
{
    return getSmoothingParameters().getParameters().front();
}

}  // namespace

FilterWorkspace::FilterWorkspace(WorkspaceContext& context)
    : Workspace(context), before_(new Canvas(context.viewport)), after_(new Canvas(context.viewport)),
      form_(new SettingsForm(getDocument(), getSmoothingParameters().getParameters())),
      pin_(getMenu()->addAction(tr("P&in Result"), Qt::CTRL | Qt::Key_P, this, &FilterWorkspace::pinLabels)),
      export_(getMenu()->addAction(tr("E&xport Filtered…"), this, &FilterWorkspace::exportResult))
{
    before_->setTitle(tr("Before"));
    after_->setTitle(tr("Filtered"));
    auto* toolbar = new QHBoxLayout;
    toolbar->addStretch();
    for (QAction* action : getMenu()->actions())
        toolbar->addWidget(makeButton(*action));
    auto* panes = new PaneGrid(context.viewport);
    panes->showPanes({before_, after_});
    getMainLayout().addLayout(toolbar);
    getMainLayout().addWidget(panes, 1);
    getControlsLayout().addWidget(
        new SettingsForm(getDocument(), getFilterTargetParameters().getParameters(), getFilterDefaults));
    getControlsLayout().addWidget(form_);
    connect(&worker_, &Worker::failed, this, &FilterWorkspace::showPlaceholder);
}

void FilterWorkspace::onProjectChanged(const Project& before)
{
    const Project& project = getDocument().getProject();
    const std::string kind = toString(getFilterKindParameter().getValue(project.settings));
    form_->setRowVisible("sigma-color", kind == "bilateral");
    for (const char* key : {"sigma-patch", "patch-radius", "patch-dimensions"})
        form_->setRowVisible(key, kind == "non-local-means");
    if (project.scene.image != before.scene.image) {
        worker_.cancelJobs();
        showPlaceholder(tr("Filtering…"));
    }
    if (!project.scene.image.pixels)
        return;
    after_->setBadge(tr("Updating…"));
    setDisabledReason(*pin_, tr("Wait for the result."));
    const Job job = makeJob(
        [&engine = getContext().engine, project](const RunContext& run) { return computeResult(engine, project, run); },
        [this](Result result) { showResult(std::move(result)); });
    getDocument().isInGesture() ? worker_.submitJob(job) : worker_.replaceJobs(job);
}

FilterWorkspace::Result FilterWorkspace::computeResult(Engine& engine, const Project& project, const RunContext& run)
{
    const Stopwatch stopwatch;
    Result result{.filtered = filterProject(engine, project, run), .seconds = stopwatch.getElapsedSeconds()};
    if (result.filtered.image) {
        result.after = {std::make_shared<ImageLayer>(result.filtered.image)};
    } else {
        result.before = {makeLabelLayer(getUnrefinedLabels(engine, project, run), {.colors = getClassColors(project)})};
        result.after = {makeLabelLayer(result.filtered.labels, {.colors = getClassColors(project)})};
    }
    return result;
}

void FilterWorkspace::showResult(Result result)
{
    filtered_ = std::move(result.filtered);
    const bool isStale = worker_.hasPendingJob();
    before_->setLayers(std::move(result.before));
    after_->setLayers(std::move(result.after));
    after_->setTitle(tr("Filtered"), filtered_.labels ? tr("most probable class") : QString());
    after_->setPlaceholder({});
    after_->setBadge(isStale ? tr("Updating…") : QString());
    setDisabledReason(*pin_, !filtered_.labels ? tr("Pinning requires filtered class probabilities.")
                             : isStale         ? tr("Wait for the result.")
                                               : QString());
    setDisabledReason(*export_, {});
    Q_EMIT statusChanged(tr("%L1 ms").arg(qRound(result.seconds * 1000)));
}

void FilterWorkspace::showPlaceholder(const QString& reason)
{
    filtered_ = {};
    before_->setLayers({});
    after_->setBadge({});
    after_->setPlaceholder(reason);
    for (QAction* action : {pin_, export_})
        setDisabledReason(*action, tr("There is no result yet."));
}

void FilterWorkspace::pinLabels()
{
    const Settings settings =
        getSmoothingParameters().write(getSmoothingParameters().read(getDocument().getProject().settings));
    const Choice& kind =
        getFilterKindParameter()
            .choices[getFilterKindParameter().getChoiceIndex(getFilterKindParameter().getValue(settings))];
    pinResult(getDocument(), toQString(kind.name), filtered_.labels, {settings});
}

void FilterWorkspace::exportResult()
{
    exportFile(this, tr("Export Filtered"), toQString(getDocument().getScene().image.name) + "-filtered",
               filtered_.image ? tr("PNG image (*.png);;NumPy array (*.npy)")
                               : tr("Probabilities (*.npy);;Labels (*.png)"),
               [&engine = getContext().engine, project = getDocument().getProject()](const std::filesystem::path& path,
                                                                                     const RunContext& run) {
                   writeFilterResult(path, filterProject(engine, project, run), project);
               });
}

}  // namespace segscope
