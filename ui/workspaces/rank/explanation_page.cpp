#include "ui/workspaces/rank/explanation_page.h"

#include "core/reports/score_export.h"

#include "ui/canvas/canvas.h"

#include "ui/figures/raster/score_layers.h"
#include "ui/panels/grid_table.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/formula.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/rank/combo_boxes.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace segscope {

struct ExplanationPage::Overlay {
    explicit Overlay(const Explanation& explanation)
    {
        if (!explanation.boundaries.empty()) {
            layer = makeBoundaryLayer(explanation.boundaries);
            legend = makeBoundaryLegend();
        } else if (!explanation.costs.empty()) {
            setNormalizedCosts(explanation.costs);
        }
    }

    void setNormalizedCosts(Raster<float> costs)
    {
        const double sum = std::accumulate(costs.values().begin(), costs.values().end(), 0.0);
        for (float& cost : costs.values())
            cost *= sum > 0 ? static_cast<float>(static_cast<double>(costs.pixelCount()) / sum) : 0;
        legend.scale =
            ColorScale({0, std::max(1.0F, std::ceil(computeCostCeiling(costs)))}, ColorScale::Colors::Inferno);
        legend.caption = tr("× mean");
        layer = makeHeatLayer(std::make_shared<Raster<float>>(std::move(costs)), {*legend.scale});
    }

    std::shared_ptr<const Layer> layer;
    Legend legend;
};

ExplanationPage::ExplanationPage(WorkspaceContext& context, LiveRanking& ranking)
    : ranking_(ranking), candidates_(makeComboBox(tr("Candidate"))), metrics_(makeComboBox(tr("Metric"))),
      groundTruths_(makeComboBox(tr("Ground truth to compare with"))), value_(makeHeading({}, 1.4)),
      description_(makeLabel()), formula_(new Formula), candidatePane_(new Canvas(context.viewport)),
      groundTruthPane_(new Canvas(context.viewport)), costPane_(new Canvas(context.viewport)),
      groundTruthScores_(new GridTable(tr("Score for each ground truth"))),
      contingency_(new GridTable(tr("Contingency table")))
{
    setAccessibleName(tr("Explanation"));
    makeExportable(*this);
    createLayout(context);
    for (QComboBox* list : {candidates_, metrics_, groundTruths_})
        connect(list, &QComboBox::activated, this, &ExplanationPage::updatePage);
    connect(&worker_, &Worker::failed, this, makeErrorHandler(this));
    connect(&ranking, &LiveRanking::rankingChanged, this, [this] {
        setEntries(*candidates_, ranking_.getCandidates(), &Candidate::name);
        setEntries(*metrics_, getProjectMetrics(ranking_.getRanking().project), &Metric::name);
        if (isVisible())
            updatePage();
    });
}

void ExplanationPage::createLayout(WorkspaceContext& context)
{
    value_->setObjectName("explained-score");
    value_->setWordWrap(false);
    auto* choices = makeBox<QHBoxLayout>(nullptr, {{candidates_, 1}, {metrics_, 1}});
    choices->addSpacing(8);
    choices->addWidget(value_);

    auto* pair = makeBox<QVBoxLayout>(nullptr, {candidatePane_, groundTruthPane_});
    auto* panes = makeBox<QHBoxLayout>(nullptr, {{pair, 1}, {costPane_, 2}});
    for (Canvas* pane : {candidatePane_, groundTruthPane_, costPane_})
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const std::vector<Parameter>& parameters = getScoringParameters().getParameters();
    tolerance_ =
        new SettingsForm(context.document, {std::ranges::find(parameters, "boundary-tolerance", &Parameter::key), 1});
    auto* header = makeBox<QHBoxLayout>(nullptr, {{formula_, 1}, {tolerance_, 1}});

    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(groundTruthScores_);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* tables = new QGridLayout;
    tables->addWidget(makeHeading(tr("Score for each ground truth")), 0, 0);
    tables->addWidget(scrollArea, 1, 0);
    QLabel* title = makeHeading(tr("Contingency table (rows: candidate) with"));
    tables->addWidget(title, 0, 1);
    tables->addWidget(groundTruths_, 0, 2);
    tables->addWidget(contingency_, 1, 1, 1, 2);
    tables->setColumnStretch(0, 5);
    tables->setColumnStretch(1, 4);
    tables->setColumnStretch(2, 2);
    tables->setRowStretch(1, 1);
    contingency_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    makeBox<QVBoxLayout>(this, {choices, header, description_, {panes, 2}, {tables, 1}});
}

void ExplanationPage::selectScore(int candidate, const MetricPointer& metric)
{
    candidates_->setCurrentIndex(candidate);
    metrics_->setCurrentText(toQString(metric->name));
}

void ExplanationPage::updatePage()
{
    if (candidates_->currentIndex() < 0)
        return;
    const Candidate candidate = ranking_.getCandidates()[candidates_->currentIndex()];
    const MetricPointer metric = getProjectMetrics(ranking_.getRanking().project)[metrics_->currentIndex()];
    worker_.submitJob(makeJob(
        [ranking = ranking_.getRanking(), candidate, metric,
         groundTruthIndex = groundTruths_->currentIndex()](const RunContext& context) {
            Explanation explanation = explainScore(ranking, candidate, metric, groundTruthIndex, context);
            Overlay overlay(explanation);
            return std::pair(std::move(explanation), std::move(overlay));
        },
        [this, metric](const auto& result) { showExplanation(*metric, result.first, result.second); }));
}

void ExplanationPage::showExplanation(const Metric& metric, const Explanation& explanation, const Overlay& overlay)
{
    setEntries(*groundTruths_, explanation.groundTruthNames, std::identity());
    value_->setText(tr("%1 = %2").arg(toQString(metric.shortName), toQString(formatScore(explanation.score.value))));
    formula_->setTex(toQString(metric.formula));
    formula_->setToolTip(toPlainToolTip(toQString(describeFormulaSymbols())));
    description_->setText(toQString(joinSentences(std::array{metric.explanation, explanation.score.undefinedReason})));
    candidatePane_->setTitle(tr("Candidate"));
    candidatePane_->setLayers({makeLabelLayer(explanation.candidate)});
    groundTruthPane_->setTitle(tr("Ground truth"), groundTruths_->currentText());
    groundTruthPane_->setLayers({makeLabelLayer(explanation.groundTruth)});

    const bool isBoundaryMetric = metric.family == Metric::Family::Boundary;
    const BoundaryCounts& counts = explanation.boundaryCounts;
    if (isBoundaryMetric)
        costPane_->setTitle(tr("Boundary pixels"), tr("%L1 matched, %L2 missed, %L3 spurious")
                                                       .arg(counts.matchedCandidateCount)
                                                       .arg(counts.truthCount - counts.matchedTruthCount)
                                                       .arg(counts.candidateCount - counts.matchedCandidateCount));
    else
        costPane_->setTitle(tr("Error contribution per pixel"));
    costPane_->setLayers({overlay.layer}, overlay.legend);
    costPane_->setPlaceholder(overlay.layer ? QString() : tr("This score has no per-pixel decomposition."));
    tolerance_->setVisible(isBoundaryMetric);

    const TextTable joint{{{{tr("This metric uses all ground truths jointly.").toStdString()}}}};
    groundTruthScores_->setTable(explanation.groundTruthScores.rows.empty() ? joint : explanation.groundTruthScores);
    groundTruthScores_->adjustSize();
    contingency_->setTable(explanation.contingency);
}

}  // namespace segscope
