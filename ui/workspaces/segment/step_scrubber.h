#pragma once

#include "core/engine/engine.h"
#include "ui/document/latest_job_worker.h"

#include <QWidget>

class QSlider;

namespace segscope {

class Plot;

/// Plots the method's energy after each step, with a slider that selects the displayed step.
class StepScrubber : public QWidget {
    Q_OBJECT

public:
    explicit StepScrubber(Engine& engine);

    /// The energies are computed after a debounce delay, and only while the widget is visible.
    void setProject(const Project& project);
    void cancelComputation();
    /// Returns nullopt at the last step.
    std::optional<int> getSteps() const;
    void showLastStep();

Q_SIGNALS:
    void stepsChanged();

protected:
    void showEvent(QShowEvent*) override { computeEnergies(); }

private:
    void computeEnergies();
    void updatePlot();

    Engine& engine_;
    Project requestedProject_;
    Project plottedProject_;
    std::vector<double> energies_;
    Plot* plot_;
    QSlider* slider_;
    LatestJobWorker worker_;
};

}  // namespace segscope
