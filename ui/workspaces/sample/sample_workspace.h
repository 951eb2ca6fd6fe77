#pragma once

#include "core/base/stopwatch.h"
#include "ui/panels/workspace.h"
#include "ui/workspaces/sample/player.h"
#include "ui/workspaces/sample/sample_statistics.h"

class QLabel;
class QStackedWidget;

namespace segscope {

class Banner;
class DiagnosticsPanel;
class MeasurementsPanel;
class ProposalCard;
class SampleGallery;
class SamplePanes;
class SampleViewBar;
class SettingsForm;
class ConvergenceCard;

class SampleWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SampleWorkspace(WorkspaceContext& context);

    QString describePixel(QPoint pixel) const override;
    const SamplePlayer& getPlayer() const { return player_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent*) override { player_.setSuspended(true); }

private:
    void onProjectChanged(const Project& before) override;
    void createControls();
    void showRelevantSettings();
    void showFrame();
    void updateStatistics();
    void showStatistics(std::shared_ptr<const SampleStatistics> statistics);

    SamplePlayer player_;
    Banner* errorBanner_;
    SamplePanes* panes_;
    SampleGallery* gallery_;
    ProposalCard* proposal_;
    QStackedWidget* footer_;
    SampleViewBar* views_ = nullptr;
    ConvergenceCard* convergence_;
    DiagnosticsPanel* diagnostics_;
    QWidget* diagnosticsSection_ = nullptr;
    SettingsForm* form_ = nullptr;
    QLabel* learnedEdgesHint_ = nullptr;
    MeasurementsPanel* measurements_;

    std::shared_ptr<const SampleFrame> statisticsFrame_;  ///< The input of the latest statistics job
    Stopwatch statisticsStopwatch_;
    double statisticsSeconds_ = 0;
    LatestJobWorker statisticsWorker_{Priority::Background};
};

}  // namespace segscope
