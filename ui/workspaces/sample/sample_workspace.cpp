#include "ui/workspaces/sample/sample_workspace.h"

#include "core/sampling/calibrated_sampler.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/section.h"
#include "ui/workspaces/sample/convergence_panel.h"
#include "ui/workspaces/sample/measurements.h"
#include "ui/workspaces/sample/proposal_card.h"
#include "ui/workspaces/sample/sample_commands.h"
#include "ui/workspaces/sample/sample_view_bar.h"

#include <QLabel>
#include <QMenu>
#include <QStackedWidget>

namespace segscope {
namespace {

/// Invalid settings are reported by the sampling run, so the error is ignored here.
Settings getSettingsOrEmpty(Settings (*getSettings)(const Project&), const Project& project)
{
    try {
        return getSettings(project);
    } catch (const Error&) {
        return {};
    }
}

/// Whether the value of `key` suits only the sampler for which it was chosen.
bool isSamplerSpecific(std::string_view key)
{
    return std::ranges::contains(std::array{"data-weight", "length-weight", "contrast", "weights-megapixels"}, key);
}

}  // namespace

SampleWorkspace::SampleWorkspace(WorkspaceContext& context)
    : Workspace(context), player_(context.engine), errorBanner_(new Banner), panes_(new SamplePanes(context)),
      gallery_(new SampleGallery(getDocument())), proposal_(new ProposalCard), footer_(new QStackedWidget),
      convergence_(new ConvergenceCard), diagnostics_(new DiagnosticsPanel), measurements_(new MeasurementsPanel)
{
    auto* commands = new SampleCommandBar(context, player_, *gallery_, *getMenu());
    views_ = new SampleViewBar(player_, *getMenu());
    getMenu()
        ->addAction(tr("Show the Sample Beside Other Views"), Qt::Key_V, this,
                    [this](bool on) {
                        panes_->setSideBySide(on);
                        showFrame();
                    })
        ->setCheckable(true);
    footer_->addWidget(gallery_);
    footer_->addWidget(proposal_);
    // Errors replace the gallery, so that the image does not move during a brush stroke.
    auto* errorPage = new QWidget;
    (new QVBoxLayout(errorPage))->addWidget(errorBanner_, 0, Qt::AlignTop);
    footer_->addWidget(errorPage);
    footer_->setFixedHeight(gallery_->height());
    getMainLayout().setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{commands, views_, panes_, footer_})
        getMainLayout().addWidget(part, part == panes_ ? 1 : 0);
    createControls();

    connect(&player_, &SamplePlayer::frameChanged, this, &SampleWorkspace::showFrame);
    const auto showError = [this](const QString& message) {
        errorBanner_->showMessage(message, Severity::Warning);
        footer_->setCurrentWidget(errorBanner_->parentWidget());
    };
    connect(&player_, &SamplePlayer::failed, this, showError);
    connect(&statisticsWorker_, &Worker::failed, this, showError);
    connect(&statisticsWorker_, &Worker::runningChanged, this, &SampleWorkspace::updateStatistics,
            Qt::QueuedConnection);
    connect(panes_, &SamplePanes::pixelClicked, views_, &SampleViewBar::pickPixel);
    connect(gallery_, &SampleGallery::selectionChanged, this, [this] {
        player_.pause();
        views_->setKind(SampleView::Kind::Sample);
    });
    connect(commands, &SampleCommandBar::stepped, this, [this] {
        if (player_.getFrame() && player_.getFrame()->run->sampler->hasLevelSets)
            views_->setKind(SampleView::Kind::Sample);
    });
}

void SampleWorkspace::createControls()
{
    form_ = new SettingsForm(getDocument(), getAllSamplingParameters(),
                             [](const Project& project) { return getSettingsOrEmpty(getSamplingDefaults, project); });
    // Suitable weights differ between samplers, so changing the sampler resets them to its defaults.
    disconnect(form_, &ParameterForm::edited, &getDocument(), nullptr);
    connect(form_, &ParameterForm::edited, this, [this](const Parameter& parameter, const SettingValue& value) {
        getDocument().editProject(
            tr("Change “%1”").arg(QString::fromStdString(parameter.name.str())), [&](Project& project) {
                const bool isNewSampler = (parameter.key == "sampler" || parameter.key == "stages") &&
                                          parameter.getValue(getSettingsOrEmpty(getSamplingSettings, project)) != value;
                std::erase_if(project.settings,
                              [&](const auto& setting) { return isNewSampler && isSamplerSpecific(setting.first); });
                project.settings[parameter.key] = value;
                if (isNewSampler && getCalibratedParameters().read(project.settings).noiseScale == 0)
                    project.settings.erase("unary-noise");
            });
    });
    getControlsLayout().addWidget(convergence_);
    const auto addSection = [this](const QString& title, Section::State state, QWidget* body) {
        auto* section = new Section(title, state);
        section->addContent(body);
        getControlsLayout().addWidget(section);
        return section;
    };
    diagnosticsSection_ = addSection(tr("R-hat, ESS and traces"), Section::State::Collapsed, diagnostics_);
    learnedEdgesHint_ = makeHint(tr("The learned boundary model is in use. Remove it in Learn."));
    addSection(tr("Model"), Section::State::Expanded, form_)->addContent(learnedEdgesHint_);
    addSection(tr("Measurements"), Section::State::Expanded, measurements_);
}

void SampleWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    player_.setSuspended(false);
}

void SampleWorkspace::onProjectChanged(const Project& before)
{
    const Project& project = getDocument().getProject();
    const Scene& scene = project.scene;
    if (scene.image.pixels != before.scene.image.pixels || scene.input != before.scene.input ||
        scene.strokes != before.scene.strokes ||
        hasChangedValues(before.settings, project.settings, getPosteriorParameters()) ||
        before.models.features != project.models.features || before.models.boundaries != project.models.boundaries ||
        before.models.compatibility != project.models.compatibility) {
        statisticsWorker_.cancelJobs();
        statisticsFrame_ = nullptr;
        gallery_->clearSelection();
        if (scene.image.pixels != before.scene.image.pixels)
            showStatistics(nullptr);
        showRelevantSettings();
        return player_.restartRun(project);
    }
    statisticsFrame_ = nullptr;
    showFrame();
}

void SampleWorkspace::showRelevantSettings()
{
    const Settings relevant = getSettingsOrEmpty(getSamplingSettings, getDocument().getProject());
    for (const Parameter& parameter : getAllSamplingParameters())
        form_->setRowVisible(parameter.key, relevant.empty() || relevant.contains(parameter.key));
    learnedEdgesHint_->setVisible(getDocument().getProject().models.boundaries && relevant.contains("contrast"));
}

void SampleWorkspace::showFrame()
{
    const SampleFrame* frame = player_.getFrame().get();
    const bool isCurrent = frame != nullptr && !player_.isStale();
    panes_->showFrame(frame, gallery_->getSelection(), player_.isStale());
    convergence_->showFrame(frame, player_.isStale());
    diagnostics_->setDiagnostics(frame != nullptr ? frame->diagnostics : nullptr);
    const bool showsProposal = isCurrent && frame->proposal && !gallery_->getSelection();

    if (showsProposal)
        proposal_->showProposal(*frame->proposal);
    if (frame == nullptr) {
        Q_EMIT statusChanged({});
        return showStatistics(nullptr);
    }
    errorBanner_->clearMessage();
    footer_->setCurrentWidget(showsProposal ? static_cast<QWidget*>(proposal_) : gallery_);
    views_->showFrame(*frame, getDocument().getProject());
    diagnosticsSection_->setEnabled(!frame->run->plan.isIndependent);
    const QString size = QString::fromStdString(frame->current.labels->size().str());
    Q_EMIT statusChanged(frame->run->plan.isIndependent
                             ? tr("Samples at %1").arg(size)
                             : tr("%1 chains at %2").arg(frame->run->plan.chainCount).arg(size));
    updateStatistics();
}

void SampleWorkspace::updateStatistics()
{
    const std::shared_ptr frame = player_.getFrame();
    if (!frame || player_.isStale() || statisticsWorker_.isRunning())
        return;
    if (statisticsFrame_ && statisticsFrame_->view.label == frame->view.label &&
        statisticsFrame_->view.pixel == frame->view.pixel) {
        // Throttle the statistics while the chains run.
        const bool isDue = !player_.isPlaying() ||
                           statisticsFrame_->diagnostics->diagnosis.convergenceStatus !=
                               frame->diagnostics->diagnosis.convergenceStatus ||
                           statisticsStopwatch_.getElapsedSeconds() > std::max(0.7, 6 * statisticsSeconds_);
        if (statisticsFrame_->drawCount == frame->drawCount || !isDue)
            return;
    }
    statisticsFrame_ = frame;
    statisticsStopwatch_ = {};
    statisticsWorker_.replaceJobs(makeJob(
        [&engine = getContext().engine, project = getDocument().getProject(), frame](const RunContext& run) {
            return std::make_shared<const SampleStatistics>(computeSampleStatistics(engine, project, frame, run));
        },
        [this](std::shared_ptr<const SampleStatistics> statistics) {
            statisticsSeconds_ = statisticsStopwatch_.getElapsedSeconds();
            showStatistics(std::move(statistics));
        }));
}

void SampleWorkspace::showStatistics(std::shared_ptr<const SampleStatistics> statistics)
{
    measurements_->showStatistics(statistics.get(), getDocument().getProject());
    gallery_->setStatistics(std::move(statistics));
}

QString SampleWorkspace::describePixel(QPoint pixel) const
{
    const SampleFrame* frame = player_.getFrame().get();
    if (frame == nullptr || !frame->run->space.imageSize.contains(pixel.x(), pixel.y()))
        return {};
    const auto [x, y] = frame->run->space.mapToSample(frame->current.labels->size(), pixel.x(), pixel.y());
    const std::vector fractions = computeLabelFractions(frame->retainedSamples, x, y);
    const auto mostFrequent = std::ranges::max_element(fractions);
    return tr("%1 in %2% of the samples")
        .arg(getSampledLabelName(*frame->run, getDocument().getProject(),
                                 static_cast<int>(mostFrequent - fractions.begin())))
        .arg(std::lround(100 * *mostFrequent));
}

}  // namespace segscope
