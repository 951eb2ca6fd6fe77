#include "ui/workspaces/segment/segment_workspace.h"

#include "ui/panels/brush_bar.h"
#include "ui/panels/class_styles.h"
#include "ui/panels/tuning/tuning_panel.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/section.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/segment/method_panel.h"
#include "ui/workspaces/segment/result_commands.h"
#include "ui/workspaces/segment/score_card.h"
#include "ui/workspaces/segment/step_scrubber.h"
#include "ui/workspaces/segment/view_bar.h"

#include <QMenu>
#include <QToolButton>

namespace segscope {

SegmentWorkspace::SegmentWorkspace(WorkspaceContext& context)
    : Workspace(context), panes_(new SegmentPanes(context.viewport)), scores_(new ScoreCard),
      scrubber_(new StepScrubber(context.engine)), stepsSection_(new Section(tr("Step by step"))),
      runner_(context.engine)
{
    commands_ = new ResultCommands(context, *getMenu(), [this] { return scrubber_->getSteps(); });
    getMenu()->addSeparator();
    viewBar_ = new ViewBar(*panes_, *getMenu());
    getMenu()->addSeparator();
    auto* toolbar = new FlowLayout;
    toolbar->addWidget(new BrushBar(context.brush, getDocument(), *getMenu()));
    toolbar->addStretch();
    toolbar->addWidget(viewBar_);
    toolbar->addWidget(makeButton(*addTuning()));
    toolbar->addWidget(commands_);
    getMainLayout().addLayout(toolbar);
    auto* row = makeBox<QHBoxLayout>(nullptr, {{tuning_, 1}, {panes_, 1}});
    getMainLayout().addLayout(row, 1);

    getControlsLayout().addWidget(scores_);
    getControlsLayout().addWidget(viewBar_->getComparisonRow());
    getControlsLayout().addWidget(new MethodPanel(getDocument(), *getMenu()));
    getControlsLayout().addWidget(stepsSection_);
    stepsSection_->addContent(scrubber_);
    scores_->hide();
    addLiveActions();
    connectRunner();

    panes_->setTool(context.brush.getTool());
    connect(&context.brush, &Brush::changed, this, [this, &context] { panes_->setTool(context.brush.getTool()); });
    connect(viewBar_, &ViewBar::viewChanged, this, &SegmentWorkspace::requestFrame);
    connect(viewBar_, &ViewBar::swapToggled, this, &SegmentWorkspace::showFrame);
    connect(scrubber_, &StepScrubber::stepsChanged, this, &SegmentWorkspace::requestFrame);
}

QAction* SegmentWorkspace::addTuning()
{
    QMenu* tuningMenu = getMenu()->addMenu(tr("T&uning"));
    tuningMenu->setToolTipsVisible(true);
    QAction* show = tuningMenu->addAction(tr("Show the Tuning Panel"));
    show->setShortcut(Qt::Key_T);
    show->setIconText(tr("Tune"));
    show->setCheckable(true);
    setActionToolTip(*show, tr("Plot the score over two parameters, or optimise all of them"));
    tuning_ = new TuningPanel(getContext(), *tuningMenu);
    tuning_->hide();
    connect(show, &QAction::toggled, tuning_, &QWidget::setVisible);
    connect(show, &QAction::toggled, panes_, &SegmentPanes::setNarrow);
    connect(tuning_, &TuningPanel::showRequested, show, [show] { show->setChecked(true); });
    return show;
}

void SegmentWorkspace::addLiveActions()
{
    getMenu()->addSeparator();
    live_ = getMenu()->addAction(tr("&Live Update"), Qt::Key_L, this, [this](bool on) {
        if (on)
            requestFrame();
        else
            panes_->setResultBadge(tr("Live update is off"));
    });
    live_->setCheckable(true);
    live_->setChecked(true);
    setActionToolTip(*live_, tr("Recompute the result after every change"));
    getMenu()->addAction(tr("Update &Now"), Qt::Key_F5, this, &SegmentWorkspace::requestFrame);
}

void SegmentWorkspace::connectRunner()
{
    connect(&runner_, &SegmentRunner::frameReady, this, [this](const SegmentFrame& frame) {
        frame_ = frame;
        showFrame();
    });
    connect(&runner_, &SegmentRunner::settled, this, [this] {
        if (!getDocument().isInGesture())
            scrubber_->setProject(frame_->project);
    });
    connect(&getDocument(), &Document::gestureEnded, this, [this] {
        if (frame_ && !frame_->isPreview && frame_->project == getDocument().getProject())
            scrubber_->setProject(frame_->project);
    });
    connect(&runner_, &SegmentRunner::lagging, this, [this] { panes_->setResultBadge(tr("Updating…")); });
    connect(&runner_, &SegmentRunner::failed, this, &SegmentWorkspace::showPlaceholder);
}

void SegmentWorkspace::onProjectChanged(const Project& before)
{
    const Project& project = getDocument().getProject();
    if (!project.scene.image.pixels)
        return showPlaceholder({});
    const bool isNewImage = project.scene.image.pixels != before.scene.image.pixels;
    if (isNewImage)
        frame_.reset();
    panes_->showProject(project, before);
    viewBar_->onProjectChanged(project, before);
    commands_->onProjectChanged(project);
    scrubber_->cancelComputation();
    if (isNewImage || project.settings != before.settings || project.models != before.models)
        scrubber_->showLastStep();
    if (live_->isChecked() || isNewImage)
        requestFrame();
    else
        panes_->setResultBadge(tr("Out of date: press F5 or L"));
}

void SegmentWorkspace::requestFrame()
{
    if (const Text reason = explainMissingCosts(getDocument().getScene()); !reason.empty())
        return showPlaceholder(toQString(reason));
    SegmentView view = viewBar_->getView();
    view.steps = scrubber_->getSteps();
    runner_.requestFrame(getDocument().getProject(), view);
}

void SegmentWorkspace::showPlaceholder(const QString& reason)
{
    runner_.cancelJobs();
    frame_.reset();
    panes_->showPlaceholder(reason);
    scores_->hide();
    stepsSection_->hide();
    Q_EMIT statusChanged({});
}

void SegmentWorkspace::showFrame()
{
    if (!frame_)
        return;
    const SegmentFrame& frame = *frame_;
    panes_->showFrame(frame, viewBar_->isSwapped());
    scores_->setVisible(frame.groundTruth != nullptr);
    scores_->showFrame(frame);
    stepsSection_->setVisible(static_cast<bool>(getSelectedMethod(frame.project.settings).computeEnergies));
    // Do not report the duration of a cache hit.
    if (!frame.isPreview && frame.seconds > 2e-4)
        Q_EMIT statusChanged(tr("%1 labels, %L2 ms")
                                 .arg(frame.result.ids.size())
                                 .arg(frame.seconds * 1000, 0, 'f', frame.seconds < 0.1 ? 1 : 0));
    viewBar_->setLabels(frame.project, frame.result.ids);
}

QString SegmentWorkspace::describePixel(QPoint pixel) const
{
    if (!frame_ || frame_->isPreview || !frame_->displayed.labels->size().contains(pixel.x(), pixel.y()))
        return {};
    const Project& project = frame_->project;
    const Label label = frame_->displayed.labels->at(pixel.x(), pixel.y());
    QString text = tr("label %1").arg(getClassName(project, label));
    if (const auto& probabilities = frame_->result.probabilities; probabilities && !frame_->view.displayedPin) {
        const auto channel =
            static_cast<int>(std::ranges::find(frame_->result.ids, label) - frame_->result.ids.begin());
        text = tr("%1, probability %L2").arg(text).arg(probabilities->at(pixel.x(), pixel.y(), channel), 0, 'f', 3);
    }
    if (const Segmentation* groundTruth = findFirstEnabledGroundTruth(project.scene)) {
        const Label expected = groundTruth->labels->at(pixel.x(), pixel.y());
        text =
            tr("%1, ground truth %2").arg(text, expected == noLabel ? tr("ignored") : getClassName(project, expected));
    }
    return text;
}

}  // namespace segscope
