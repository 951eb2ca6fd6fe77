#include "ui/workspaces/depth/depth_workspace.h"

#include "core/base/stopwatch.h"
#include "core/engine/method.h"
#include "core/project/loading.h"
#include "core/unary/stereo.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/pane_grid.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace segscope {
namespace {

void showMap(Canvas& canvas, std::shared_ptr<const Raster<float>> values, const ColorScale& scale,
             const QString& caption)
{
    canvas.setLayers({makeHeatLayer(std::move(values), {scale})}, {.scale = scale, .caption = caption});
}

}  // namespace

DepthWorkspace::DepthWorkspace(WorkspaceContext& context)
    : Workspace(context), left_(new Canvas(context.viewport)), depth_(new Canvas(context.viewport)),
      groundTruth_(new Canvas(context.viewport)), error_(new Canvas(context.viewport)),
      panes_(new PaneGrid(context.viewport)), score_(makeHeading({}))
{
    left_->setTitle(tr("Left view"));
    depth_->setTitle(tr("Disparity"), tr("brighter is nearer"));
    groundTruth_->setTitle(tr("Ground truth"));
    error_->setTitle(tr("Error"));
    panes_->showPanes({left_, depth_, groundTruth_, error_});
    addActions();
    getMainLayout().addWidget(panes_, 1);
    addControls();
    connect(&worker_, &Worker::failed, this, &DepthWorkspace::showPlaceholder);
}

void DepthWorkspace::addActions()
{
    getMenu()->addAction(tr("Choose &Right View…"), this, [this] {
        addFile(tr("Choose Right View"),
                [](SceneStereo& stereo, const Source& source) { stereo.right = {.source = source}; });
    });
    getMenu()->addAction(tr("Choose Ground-&Truth Disparities…"), this, [this] {
        addFile(tr("Choose Ground-Truth Disparities"), [](SceneStereo& stereo, const Source& source) {
            stereo = {.right = stereo.right, .disparitySource = source};
        });
    });
    export_ = getMenu()->addAction(tr("E&xport Disparities…"), this, &DepthWorkspace::exportDisparity);
    auto* toolbar = new FlowLayout;
    for (QAction* action : getMenu()->actions())
        toolbar->addWidget(makeButton(*action));
    getMainLayout().addLayout(toolbar);
}

void DepthWorkspace::addControls()
{
    const auto defaults = [](const Project& project) { return getSelectedMethod(project.settings).stereoDefaults; };
    getControlsLayout().addWidget(score_);
    getControlsLayout().addWidget(new SettingsForm(getDocument(), getStereoParameters().getParameters(), defaults));
    getControlsLayout().addWidget(new SettingsForm(getDocument(), {&getMethodParameter(), 1}));
    for (const Method& method : getMethods())
        getControlsLayout().addWidget(
            methodForms_.emplace_back(new SettingsForm(getDocument(), method.parameters, defaults)));
    getControlsLayout().addWidget(scaleForm_ =
                                      new SettingsForm(getDocument(), getDepthErrorParameters().getParameters()));
}

void DepthWorkspace::addFile(const QString& title, const std::function<void(SceneStereo&, const Source&)>& setSource)
{
    const auto path = promptOpenPath(this, title, {});
    if (!path)
        return;
    Scene scene = getDocument().getScene();
    setSource(scene.stereo, {*path});
    getContext().batchQueue.enqueueJob(
        title, makeJob(
                   [scene](const RunContext& run) {
                       std::vector<Text> warnings;
                       const Scene loaded = loadScene(scene, warnings);
                       run.reportWarnings(warnings);
                       return loaded;
                   },
                   [&document = getDocument(), title](const Scene& loaded) {
                       if (loaded.image == document.getScene().image)
                           document.editProject(title, [&](Project& project) { project.scene.stereo = loaded.stereo; });
                   }));
}

void DepthWorkspace::exportDisparity()
{
    exportFile(this, tr("Export Disparities"), toQString(getDocument().getScene().image.name) + "-disparity",
               tr("NumPy array, in pixels (*.npy);;16-bit PNG, 256 × pixels (*.png)"),
               [&engine = getContext().engine, project = getDocument().getProject()](const std::filesystem::path& path,
                                                                                     const RunContext& run) {
                   writeDisparity(path, estimateDepth(engine, project, run).disparity);
               });
}

void DepthWorkspace::onProjectChanged(const Project& before)
{
    const Project& project = getDocument().getProject();
    const SceneStereo& stereo = project.scene.stereo;
    for (size_t index = 0; index < getMethods().size(); ++index)
        methodForms_[index]->setVisible(getMethods()[index].key ==
                                        toString(getMethodParameter().getValue(project.settings)));
    scaleForm_->setVisible(stereo.disparity != nullptr);
    left_->setTitle(tr("Left view"),
                    stereo.right.pixels ? tr("with %1 on the right").arg(toQString(stereo.right.name)) : QString());
    if (stereo != before.scene.stereo || project.scene.image != before.scene.image) {
        worker_.cancelJobs();
        showPlaceholder(
            stereo.right.pixels
                ? tr("Matching the views…")
                : tr("Choose the right view of this rectified stereo pair, or drop both views on the window."));
    }
    if (!stereo.right.pixels)
        return;

    depth_->setBadge(result_ ? tr("Updating…") : QString());
    const Job job = makeJob(
        [&engine = getContext().engine, project](const RunContext& run) {
            const Stopwatch stopwatch;
            const auto result = std::make_shared<Result>(estimateDepth(engine, project, run));
            result->seconds = stopwatch.getElapsedSeconds();
            if (const auto& groundTruth = project.scene.stereo.disparity)
                result->error = computeDepthError(result->depth.disparity, *groundTruth,
                                                  getDepthErrorParameters().read(project.settings));
            return result;
        },
        [this](std::shared_ptr<const Result> result) { showResult(std::move(result)); });
    getDocument().isInGesture() ? worker_.submitJob(job) : worker_.replaceJobs(job);
}

void DepthWorkspace::showResult(std::shared_ptr<const Result> result)
{
    result_ = std::move(result);
    const ColorScale scale({0, static_cast<double>(result_->depth.maxDisparity)});
    depth_->setPlaceholder({});
    depth_->setBadge(worker_.hasPendingJob() ? tr("Updating…") : QString());
    showMap(*depth_, {result_, &result_->depth.disparity}, scale, tr("Disparity, px"));
    setDisabledReason(*export_, {});
    Q_EMIT statusChanged(
        tr("%1 disparities, %L2 ms").arg(result_->depth.maxDisparity + 1).arg(qRound(result_->seconds * 1000)));
    const std::optional<DepthError>& error = result_->error;
    if (!error)
        return;
    panes_->showPanes({left_, depth_, groundTruth_, error_});
    showMap(*groundTruth_, {result_, &error->groundTruth}, scale, tr("Disparity, px"));
    showMap(*error_, {result_, &error->errors}, ColorScale({0, 4}, ColorScale::Colors::Inferno),
            tr("Absolute error, px"));
    groundTruth_->setTitle(tr("Ground truth"),
                           error->scale == 1 ? QString() : tr("stored value ÷ %L1").arg(error->scale));
    score_->setText(error->knownPixelCount == 0 ? tr("The ground truth has no valid pixel.")
                                                : tr("%L1% of pixels with error > 1 px\nMean error %L2 px")
                                                      .arg(100 * error->badPixelFraction, 0, 'f', 2)
                                                      .arg(error->meanError, 0, 'f', 2));
    score_->show();
}

void DepthWorkspace::showPlaceholder(const QString& reason)
{
    result_.reset();
    panes_->showPanes({left_, depth_});
    depth_->setBadge({});
    depth_->setPlaceholder(reason);
    score_->hide();
    setDisabledReason(*export_, tr("There are no disparities yet."));
    Q_EMIT statusChanged({});
}

QString DepthWorkspace::describePixel(QPoint pixel) const
{
    if (!result_ || !result_->depth.disparity.size().contains(pixel.x(), pixel.y()))
        return {};
    const QString text = tr("disparity %L1 px").arg(result_->depth.disparity.at(pixel.x(), pixel.y()), 0, 'f', 2);
    const float groundTruth = result_->error ? result_->error->groundTruth.at(pixel.x(), pixel.y()) : 0;
    return groundTruth > 0 ? tr("%1, ground truth %L2").arg(text).arg(groundTruth, 0, 'f', 2) : text;
}

}  // namespace segscope
