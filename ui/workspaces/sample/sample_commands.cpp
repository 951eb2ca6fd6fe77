#include "ui/workspaces/sample/sample_commands.h"

#include "core/reports/sample_files.h"
#include "ui/panels/brush_bar.h"
#include "ui/panels/pinning.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/sample/sample_panes.h"

#include <QMenu>
#include <QToolButton>

namespace segscope {
namespace {

/// Returns a path that does not exist yet, so that an export never overwrites files.
std::filesystem::path makeUnusedDirectoryPath(const std::filesystem::path& parent, const std::string& imageName)
{
    const std::string name = toUtf8(pathFromUtf8(imageName).stem()) + "-samples";
    std::filesystem::path directory = parent / pathFromUtf8(name);
    for (int number = 2; std::filesystem::exists(directory); ++number)
        directory = parent / pathFromUtf8(name + "-" + std::to_string(number));
    return directory;
}

}  // namespace

SampleCommandBar::SampleCommandBar(WorkspaceContext& context, SamplePlayer& player, SampleGallery& gallery, QMenu& menu)
    : context_(context), player_(player), gallery_(gallery)
{
    play_ = addCommand(menu, tr("Play"), Qt::Key_L, tr("Run or pause the chains"), [this] {
        gallery_.clearSelection();
        player_.isPlaying() ? player_.pause() : player_.play();
    });
    step_ = addCommand(menu, tr("Step"), Qt::Key_Period,
                       tr("Advance by one draw; with the level-set sampler, show one proposal in detail"), [this] {
                           gallery_.clearSelection();
                           Q_EMIT stepped();
                           player_.stepOnce();
                       });
    QAction* restart =
        addCommand(menu, tr("Restart"), Qt::CTRL | Qt::Key_R, tr("Start again with the next seed"), [this] {
            const SettingValue seed = mergeSettings({{"seed", 0.0}}, context_.document.getProject().settings)["seed"];
            const double* number = std::get_if<double>(&seed);
            const bool hasNext = number != nullptr && *number >= 0 && *number < std::numeric_limits<int>::max();
            context_.document.setSettings(tr("Restart Sampling"), {{"seed", hasNext ? std::floor(*number) + 1 : 0.0}});
        });
    menu.addAction(tr("Previous Sample"), Qt::Key_Left, this, [this] { gallery_.selectNext(-1); });
    menu.addAction(tr("Next Sample"), Qt::Key_Right, this, [this] { gallery_.selectNext(1); });
    menu.addSeparator();
    QAction* pinDisplayed =
        addCommand(menu, tr("Pin"), Qt::CTRL | Qt::Key_P, tr("Store the displayed sample or consensus for ranking"),
                   [this] { player_.getView().kind == SampleView::Kind::Consensus ? pinConsensus() : pinSample(); });
    resultCommands_ = {pinDisplayed,
                       addCommand(menu, tr("Pin the Consensus"), {}, tr("Store each pixel's most frequent label"),
                                  [this] { pinConsensus(); }),
                       addCommand(menu, tr("Export…"), Qt::CTRL | Qt::Key_E,
                                  tr("Save the samples, the consensus and every map into a new directory"),
                                  [this] { exportAll(); })};
    menu.addSeparator();

    auto* row = new FlowLayout(this, 3);
    QToolButton* playButton = makeButton(*play_);
    QFont bold = font();
    bold.setBold(true);
    playButton->setFont(bold);
    playButton->setMinimumWidth(5 * fontMetrics().height());
    for (QToolButton* button : {playButton, makeButton(*step_), makeButton(*restart)})
        row->addWidget(button);
    auto* brushes = new BrushBar(context.brush, context.document, menu);
    brushes->setContentsMargins(fontMetrics().height(), 0, 0, 0);
    row->addWidget(brushes);
    row->addStretch();
    row->addWidget(makeButton(*pinDisplayed));
    row->addWidget(makeButton(*resultCommands_.back()));

    connect(&player, &SamplePlayer::playingChanged, this, &SampleCommandBar::updateActions);
    connect(&player, &SamplePlayer::frameChanged, this, &SampleCommandBar::updateActions);
    updateActions();
}

QAction* SampleCommandBar::addCommand(QMenu& menu, const QString& name, const QKeySequence& key, const QString& toolTip,
                                      const std::function<void()>& run)
{
    QAction* action = menu.addAction(name, key, this, run);
    setActionToolTip(*action, toolTip);
    return action;
}

void SampleCommandBar::updateActions()
{
    const std::shared_ptr frame = player_.getFrame();
    play_->setText(player_.isPlaying() ? tr("Pause") : tr("Play"));
    for (QAction* action : {play_, step_})
        setDisabledReason(*action, frame || player_.isPlaying() ? QString() : tr("There is nothing to sample yet."));
    const bool hasSamples = frame && !player_.isStale() && !frame->isWarmingUp();
    for (QAction* action : resultCommands_)
        setDisabledReason(*action, hasSamples ? QString() : tr("There are no samples until the warm-up has ended."));
}

void SampleCommandBar::pinSample()
{
    const std::shared_ptr frame = player_.getFrame();
    const bool isSelected =
        gallery_.getSelection() && gallery_.getSelection()->sample.draw > frame->run->plan.warmUpDraws;
    const RetainedSample sample = isSelected ? gallery_.getSelection()->sample : frame->current;
    pinLabels(tr("sample, %1").arg(describeDraw(*frame->run, sample)), *sample.labels, *frame);
}

void SampleCommandBar::pinConsensus()
{
    player_.requestSummary([this](const SampleFrame& frame) {
        pinLabels(tr("consensus of %1 samples").arg(frame.sampleCount), frame.summary->computeConsensus(), frame);
    });
}

void SampleCommandBar::pinLabels(const QString& description, const SampleMap& labels, const SampleFrame& frame)
{
    const RunMetadata& run = *frame.run;
    const QString name =
        pinResult(context_.document,
                  frame.diagnostics->diagnosis.isConverged() ? description : tr("%1, not converged").arg(description),
                  std::make_shared<const LabelMap>(run.space.convertToImageLabels(labels)),
                  getSamplingConfiguration(run.project));
    getWindowServices(this).showStatus(tr("Pinned as “%1”.").arg(name));
}

void SampleCommandBar::exportAll()
{
    const std::optional parent = promptDirectory(this, tr("Output Directory for the Samples"));
    if (!parent)
        return;
    player_.requestSummary([this, parent = *parent](const SampleFrame& frame) {
        constexpr size_t maxPixelCount = 250'000'000;
        const std::vector samples = selectEvenlySpaced(
            frame.retainedSamples, std::max<size_t>(10, maxPixelCount / frame.run->space.imageSize.area()));
        const auto save = [frame, samples, parent](const RunContext& context) {
            const std::filesystem::path directory =
                makeUnusedDirectoryPath(parent, frame.run->project.scene.image.name);
            const OutputPolicy policy;
            SampleFiles files(directory, SampleFiles::Maps::Yes, policy, frame.run->space);
            for (size_t index = 0; index < samples.size(); ++index) {
                context.throwIfCancelled();
                context.reportProgress(static_cast<double>(index), static_cast<double>(samples.size()));
                files.append(*samples[index].labels);
            }
            files.finish(*frame.summary, frame.diagnostics->diagnosis, frame.run->project, context);
            return directory;
        };
        context_.batchQueue.enqueueJob(
            tr("Exporting the samples"),
            makeJob(save, [this, count = samples.size()](const std::filesystem::path& directory) {
                getWindowServices(this).showMessage(
                    tr("Saved %1 samples and their maps in %2.").arg(count).arg(toQString(directory)), Severity::Good);
            }));
    });
}

}  // namespace segscope
