#include "ui/workspaces/segment/step_scrubber.h"

#include "core/engine/segmentation.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/window_services.h"

#include <QSlider>

namespace segscope {

StepScrubber::StepScrubber(Engine& engine)
    : engine_(engine), plot_(new Plot(tr("Energy per pixel after each step"))), slider_(new QSlider(Qt::Horizontal))
{
    slider_->setObjectName("step");
    slider_->setAccessibleName(tr("Step to show"));
    slider_->setToolTip(tr("Drag to see the result after each step"));
    slider_->setRange(0, 0);
    slider_->setPageStep(1);
    plot_->setFixedHeight(fontMetrics().height() * 9);
    makeBox<QVBoxLayout>(this, {plot_, slider_}, 0);

    connect(&worker_, &Worker::failed, this,
            [this](const QString& message) { getWindowServices(this).showStatus(message); });
    connect(plot_, &Plot::dragged, this, [this](QPointF position) { slider_->setValue(qRound(position.x())); });
    connect(slider_, &QSlider::valueChanged, this, [this] {
        updatePlot();
        Q_EMIT stepsChanged();
    });
}

void StepScrubber::setProject(const Project& project)
{
    requestedProject_ = project;
    computeEnergies();
}

void StepScrubber::cancelComputation()
{
    requestedProject_ = {};
    worker_.cancelJobs();
}

std::optional<int> StepScrubber::getSteps() const
{
    return slider_->value() == slider_->maximum() ? std::nullopt : std::optional(slider_->value());
}

void StepScrubber::showLastStep()
{
    const QSignalBlocker blocker(slider_);
    slider_->setValue(slider_->maximum());
}

void StepScrubber::computeEnergies()
{
    if (!isVisible() || !requestedProject_.scene.image.pixels || requestedProject_ == plottedProject_)
        return;
    worker_.replaceJobs(
        debounceJob(makeJob([&engine = engine_, project = requestedProject_](
                                const RunContext& context) { return computeSegmentEnergies(engine, project, context); },
                            [this, project = requestedProject_](std::vector<double> energies) {
                                plottedProject_ = project;
                                energies_ = std::move(energies);
                                const std::optional<int> selectedStep = getSteps();
                                const QSignalBlocker blocker(slider_);
                                slider_->setMaximum(std::max(0, static_cast<int>(energies_.size()) - 1));
                                slider_->setValue(selectedStep.value_or(slider_->maximum()));
                                updatePlot();
                            })));
}

void StepScrubber::updatePlot()
{
    if (energies_.empty())
        return plot_->setFigure({});
    const auto pixelCount = static_cast<double>(plottedProject_.scene.image.pixels->pixelCount());
    std::vector<Point> points;
    for (const double energy : energies_)
        points.push_back({static_cast<double>(points.size()), energy / pixelCount});
    const Method& method = getSelectedMethod(plottedProject_.settings);
    plot_->setFigure(
        {PlotAxis{method.stepName, Range{0, std::max(1.0, points.back().x)}},
         PlotAxis{method.energyName},
         {{.points = points}, {.points = {points[slider_->value()]}, .style = PlotSeries::Style::Points}}});
}

}  // namespace segscope
