#pragma once

#include "ui/widgets/theme.h"
#include "ui/workspaces/sample/sample_frame.h"

#include <QWidget>

namespace segscope {

class Plot;

/// Displays the convergence status. Its height is fixed, so that the sliders below it do not move.
class ConvergenceCard : public QWidget {
    Q_OBJECT

public:
    ConvergenceCard();

    /// `frame` is null without a run. The status of a stale frame is not shown.
    void showFrame(const SampleFrame* frame, bool isStale = false);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* status_;
    QLabel* count_;
    QLabel* advice_;
    Severity severity_ = Severity::Neutral;
    double progress_ = 0;
};

/// Displays R-hat, the effective sample size, the acceptance rate and the traces.
class DiagnosticsPanel : public QWidget {
    Q_OBJECT

public:
    DiagnosticsPanel();

    void setDiagnostics(std::shared_ptr<const ChainDiagnostics> diagnostics);

protected:
    void showEvent(QShowEvent*) override { updatePanel(); }

private:
    void updatePanel();

    std::shared_ptr<const ChainDiagnostics> diagnostics_;
    QLabel* rHat_;
    QLabel* effectiveSize_;
    QLabel* acceptance_;
    // Created when first shown, to reduce the latency of the first frame.
    Plot* energy_ = nullptr;
    Plot* concentration_ = nullptr;
};

}  // namespace segscope
