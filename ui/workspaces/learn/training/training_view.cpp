#include "ui/workspaces/learn/training/training_view.h"

#include "ui/panels/grid_table.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/learn/training/preview_grid.h"

#include <QBoxLayout>
#include <QLabel>

namespace segscope {
namespace {

void showCurve(Plot& plot, const TrainingReport::Curve& curve)
{
    PlotFigure figure{
        .x = PlotAxis{curve.xTitle}, .y = PlotAxis{curve.yTitle}, .series = {{curve.names[0]}, {curve.names[1]}}};
    for (const auto& [step, first, second] : curve.points) {
        figure.series[0].points.push_back({step, first});
        figure.series[1].points.push_back({step, second});
    }
    plot.setFigure(std::move(figure));
}

}  // namespace

TrainingView::TrainingView(const Document& document)
    : heading_(makeHeading({}, 1.4)), text_(makeLabel()), previews_(new PreviewGrid(document)),
      scores_(new GridTable(tr("Held-out scores"), Qt::AlignCenter)), plotRow_(new QHBoxLayout)
{
    auto* placeholder = new QWidget;
    auto* column = new QVBoxLayout(placeholder);
    column->setContentsMargins(120, 0, 120, 0);
    column->addStretch(2);
    for (QLabel* label : {heading_, text_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch(3);
    addWidget(placeholder);

    for (Plot*& plot : plots_) {
        plot = new Plot(&plot == plots_.data() ? tr("Training curve") : tr("Search curve"));
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        plotRow_->addWidget(plot, 1);
    }
    scores_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plotRow_->addWidget(scores_, 1);
    auto* run = new QWidget;
    auto* rows = new QVBoxLayout(run);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->addWidget(previews_, 2);
    rows->addLayout(plotRow_, 1);
    addWidget(run);
}

void TrainingView::showPlaceholder(const QString& heading, const QString& text)
{
    heading_->setText(heading);
    text_->setText(text);
    setCurrentIndex(0);
}

void TrainingView::showTraining(const TrainingReport& report)
{
    previews_->setPreviews(report.previews);
    previews_->setVisible(!report.previews.empty());
    for (size_t index = 0; index < plots_.size(); ++index) {
        plots_[index]->setVisible(index == 0 || index < report.curves.size());
        showCurve(*plots_[index], index < report.curves.size() ? report.curves[index] : TrainingReport::Curve());
    }
    // Without previews, the table takes their position, and leaves the whole width to the plots.
    const bool isTableOnTop = report.previews.empty() && !report.table.rows.empty();
    auto* rows = static_cast<QBoxLayout*>(previews_->parentWidget()->layout());
    isTableOnTop ? rows->insertWidget(0, scores_) : plotRow_->addWidget(scores_, 1);
    scores_->setSizePolicy(QSizePolicy::Ignored, isTableOnTop ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    scores_->setMinimumHeight(isTableOnTop ? 6 * fontMetrics().height() : 0);
    scores_->setTable(report.table);
    setCurrentIndex(1);
}

}  // namespace segscope
