#include "ui/workspaces/rank/evaluation_view.h"

#include "core/reports/evaluation_report.h"
#include "core/reports/precision_recall_plot.h"
#include "core/reports/score_export.h"
#include "core/workflows/evaluation/evaluated_images.h"
#include "ui/canvas/canvas.h"
#include "ui/figures/raster/score_layers.h"
#include "ui/panels/grid_table.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/rank/combo_boxes.h"
#include "ui/workspaces/rank/score_table_widget.h"

#include <QBoxLayout>
#include <QLabel>

namespace segscope {
namespace {

/// Returns one row for each summary score that any of `evaluations` has.
TextTable makeSummaryTable(const std::vector<Evaluation>& evaluations)
{
    TextTable table{{{{}}}};
    for (const Evaluation& evaluation : evaluations) {
        const bool hasThresholds = evaluation.scores.front().levels.size() > 1;
        const size_t column = table.rows.front().size();
        table.rows.front().push_back({hasThresholds ? evaluation.name + " ODS" : evaluation.name});
        if (hasThresholds)
            table.rows.front().push_back({"OIS"});
        for (const SummaryRow& figure : makeSummaryRows(evaluation)) {
            auto row =
                std::ranges::find(table.rows, figure.title, [](const auto& cells) { return cells.front().text; });
            if (row == table.rows.end())
                row = table.rows.insert(row, {{figure.title}});
            row->resize(column);
            row->push_back({formatScore(figure.ods)});
            if (figure.undefinedCount > 0)
                row->back().text += Text::tr(" (%1 undefined)").arg(figure.undefinedCount).str();
            if (hasThresholds)
                row->push_back({formatScore(figure.ois)});
        }
    }
    return table;
}

}  // namespace

EvaluationView::EvaluationView()
    : summaryTable_(new GridTable(tr("Summary scores"))), plot_(new Plot(tr("Precision and recall"))),
      conventions_(makeHint(tr("Choose the directories on the left, and press Evaluate."))),
      methods_(makeComboBox(tr("Method"))), images_(makeScoreTableWidget(tr("Images")))
{
    setDocumentMode(true);
    addTab(makeSummaryPage(), tr("Summary"));
    addTab(makeImagePage(), tr("Images, worst first"));
    connect(methods_, &QComboBox::activated, this, &EvaluationView::listImages);
    connect(images_, &QTableWidget::currentCellChanged, this, &EvaluationView::showImage);
    connect(&worker_, &Worker::failed, this,
            [this](const QString& message) { panes_.front()->setPlaceholder(message); });
}

QWidget* EvaluationView::makeSummaryPage()
{
    plot_->setFigure(makePrecisionRecallPlot({}));
    summaryTable_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->addWidget(summaryTable_, 0, 0);
    layout->addWidget(plot_, 0, 1);
    layout->addWidget(conventions_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(0, 1);
    return page;
}

QWidget* EvaluationView::makeImagePage()
{
    images_->setSelectionBehavior(QAbstractItemView::SelectRows);
    images_->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* row = new QHBoxLayout;
    for (size_t index = 0; const QString& title : {tr("Result"), tr("First ground truth"), tr("Boundary pixels")}) {
        panes_[index] = new Canvas(viewport_);
        panes_[index]->setTitle(title);
        row->addWidget(panes_[index++]);
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(methods_);
    layout->addWidget(images_, 1);
    layout->addLayout(row, 1);
    return page;
}

void EvaluationView::setEvaluations(std::vector<Evaluation> evaluations, const EvaluationRequest& request)
{
    evaluations_ = std::make_shared<std::vector<Evaluation>>(std::move(evaluations));
    request_ = request;
    summaryTable_->setTable(makeSummaryTable(*evaluations_));
    plot_->setFigure(makePrecisionRecallPlot(*evaluations_));
    conventions_->setText(toQString(joinSentences(evaluations_->front().conventions)));
    QString caption = conventions_->text();
    for (const Evaluation& evaluation : *evaluations_)
        caption += tr(" %1. %2").arg(toQString(evaluation.name), toQString(evaluation.describeCompleteness()));
    setFigureCaption(*this, caption);
    setEntries(*methods_, *evaluations_, &Evaluation::name);
    methods_->setVisible(evaluations_->size() > 1);
    listImages();
}

void EvaluationView::listImages()
{
    const Evaluation& evaluation = (*evaluations_)[methods_->currentIndex()];
    imageIndices_ = evaluation.sortWorstFirst();
    std::vector<size_t> columns(evaluation.metrics.size());
    std::ranges::iota(columns, 0);
    std::ranges::stable_partition(columns, [&](size_t metric) { return metric == evaluation.primaryMetricIndex; });
    ScoreTable table;
    for (const size_t metric : columns)
        table.metrics.push_back(evaluation.metrics[metric]);
    for (const size_t image : imageIndices_) {
        table.rows.push_back({evaluation.images[image].name});
        for (const size_t metric : columns)
            table.rows.back().scores.push_back({evaluation.getScore(image, metric)});
    }
    images_->setRowCount(0);
    fillScoreTable(*images_, tr("Image"), table);
    images_->setCurrentCell(0, 0);
}

void EvaluationView::showImage(int row)
{
    if (row < 0 || images_->item(row, 0) == nullptr)
        return;
    const size_t image = imageIndices_[images_->item(row, 0)->data(Qt::UserRole).toInt()];
    const auto compute = [evaluations = evaluations_, method = methods_->currentIndex(), image,
                          request = request_](const RunContext& context) {
        return loadEvaluatedMaps((*evaluations)[method], image, request, context);
    };
    worker_.replaceJobs(makeJob(compute, [this](EvaluatedMaps maps) {
        viewport_.setImage(makeBlankImage(maps.groundTruth.size()));
        panes_[0]->setPlaceholder({});
        panes_[0]->setLayers({makeLabelLayer(std::make_shared<LabelMap>(std::move(maps.result)), {.opacity = 1})});
        panes_[1]->setLayers({makeLabelLayer(std::make_shared<LabelMap>(std::move(maps.groundTruth)), {.opacity = 1})});
        panes_[2]->setLayers({makeBoundaryLayer(maps.boundaries)}, makeBoundaryLegend());
    }));
}

}  // namespace segscope
