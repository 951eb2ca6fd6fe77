#include "ui/workspaces/rank/rank_workspace.h"

#include "core/engine/candidates.h"
#include "core/io/pairing.h"
#include "core/reports/score_export.h"
#include "core/workflows/metric_learning.h"
#include "ui/panels/grid_table.h"
#include "ui/panels/selected_metrics.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/rank/candidate_controls.h"
#include "ui/workspaces/rank/evaluation_dialog.h"
#include "ui/workspaces/rank/explanation_page.h"
#include "ui/workspaces/rank/ground_truth_page.h"
#include "ui/workspaces/rank/metric_controls.h"
#include "ui/workspaces/rank/rank_board.h"
#include "ui/workspaces/rank/table_page.h"

#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace segscope {
namespace {

std::vector<Text> getRankingConventions(const Ranking& ranking)
{
    return describeScoringConventions(getScoringParameters().read(ranking.project.settings));
}

}  // namespace

RankWorkspace::RankWorkspace(WorkspaceContext& context)
    : Workspace(context), views_(new QTabBar), pages_(new QStackedWidget), banner_(new Banner), emptyPage_(makeHint()),
      conventions_(makeHint()), correlations_(new GridTable(tr("Rank correlation"))), ranking_(context.engine)
{
    addPages();
    addControls();
    addExports();
    connect(&ranking_, &LiveRanking::failed, banner_, &Banner::showError);
    connect(&ranking_, &LiveRanking::rankingChanged, this, [this](double seconds) {
        Q_EMIT statusChanged(
            tr("Ranked %1 candidates in %L2 ms").arg(ranking_.getCandidates().size()).arg(seconds * 1000, 0, 'f', 0));
        conventions_->setText(toQString(joinSentences(getRankingConventions(ranking_.getRanking()))));
        showWarnings();
        showPage();
    });
    connect(&ranking_, &LiveRanking::scoresChanged, this, [this] {
        correlations_->setTable(makeCorrelationTable(ranking_.getTable()));
        for (QAction* action : exports_)
            setDisabledReason(*action, ranking_.getCandidates().empty() ? tr("There is nothing to export yet.")
                                       : ranking_.isComplete()          ? QString()
                                                                        : tr("Some scores are still being computed."));
    });
}

void RankWorkspace::addPages()
{
    views_->setAccessibleName(tr("Views of the ranking"));
    views_->setExpanding(false);
    views_->setDocumentMode(true);
    views_->setDrawBase(false);
    for (const QString& title : {tr("Ranking"), tr("Table and chart"), tr("Explanation"), tr("Ground truths")})
        getMenu()->addAction(title, this, [this, index = views_->addTab(title)] { views_->setCurrentIndex(index); });
    getMenu()->addSeparator();

    auto* scrollArea = new QScrollArea;
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    board_ = new RankBoard(ranking_, *scrollArea);
    auto* table = new TablePage(ranking_);
    explanation_ = new ExplanationPage(getContext(), ranking_);
    emptyPage_->setAlignment(Qt::AlignCenter);
    table->setAccessibleName(tr("Scores and ranks"));
    for (QWidget* page : std::initializer_list<QWidget*>{scrollArea, table, explanation_,
                                                         new GroundTruthPage(getContext(), *getMenu()), emptyPage_})
        pages_->addWidget(page);
    getMainLayout().addWidget(banner_);
    getMainLayout().addWidget(pages_, 1);

    connect(views_, &QTabBar::currentChanged, this, &RankWorkspace::showPage);
    connect(board_, &RankBoard::scoreClicked, this, &RankWorkspace::explainScore);
    connect(table, &TablePage::scoreClicked, this, &RankWorkspace::explainScore);
    connect(board_, &RankBoard::groundTruthClicked, this, [this](int groundTruth) {
        getDocument().editProject(tr("Toggle Ground Truth"), [&](Project& project) {
            if (groundTruth < std::ssize(project.scene.groundTruths))
                project.scene.groundTruths[groundTruth].enabled = !project.scene.groundTruths[groundTruth].enabled;
        });
    });
}

void RankWorkspace::addControls()
{
    getControlsLayout().addWidget(new CandidateControls(getContext(), *getMenu()));
    metrics_ = new MetricControls(getDocument());
    getControlsLayout().addWidget(metrics_);

    auto* agreement = new Section(tr("Rank correlation"));
    correlations_->setToolTip(
        toPlainToolTip(tr("Spearman's ρ: 1 if two metrics order the candidates alike, −1 if in reverse.")));
    correlations_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    correlations_->setMaximumHeight(fontMetrics().height() * 9);
    agreement->addContent(correlations_);
    getControlsLayout().addWidget(agreement);

    QAction* baseline = getMenu()->addAction(tr("Choose &Baseline for NPRI…"), this, &RankWorkspace::chooseBaseline);
    baseline->setIconText(tr("Baseline for NPRI…"));
    setActionToolTip(*baseline,
                     tr("A directory of other images' ground truths, from which the expected PRI is estimated."));
    auto* conventions = new Section(tr("Conventions"));
    conventions->addContent(new SettingsForm(getDocument(), getScoringParameters().getParameters()));
    conventions->addContent(makeButton(*baseline));
    conventions->addContent(conventions_);
    getControlsLayout().addWidget(conventions);
}

void RankWorkspace::addExports()
{
    getMenu()->addSeparator();
    QAction* scores = getMenu()->addAction(tr("Export &Scores…"), this, &RankWorkspace::exportScores);
    scores->setIconText(tr("Export scores…"));
    setActionToolTip(*scores, tr("As CSV or a LaTeX table, with the conventions."));
    QAction* figure = getMenu()->addAction(tr("Export &Figure…"), this, [this] {
        QWidget* page = pages_->currentIndex() == Board ? board_ : pages_->currentWidget();
        promptAndExportFigure(*page);
    });
    figure->setIconText(tr("Export figure…"));
    setActionToolTip(*figure, tr("This view as SVG, PDF or PNG, with the conventions."));
    exports_ = {scores, figure};
    QAction* evaluate =
        getMenu()->addAction(tr("&Evaluate Directories…"), this, [this] { showEvaluationDialog(*window()); });
    evaluate->setIconText(tr("Evaluate directories…"));
    setActionToolTip(*evaluate, tr("Score directories of results with the Berkeley benchmark's protocol."));

    auto* bar = new FlowLayout;
    bar->addWidget(views_);
    bar->addStretch();
    for (QAction* action : {scores, figure, evaluate})
        bar->addWidget(makeButton(*action));
    getMainLayout().insertLayout(0, bar);
}

void RankWorkspace::onProjectChanged(const Project&)
{
    metrics_->updateCheckBoxes();
    updateRanking();
}

void RankWorkspace::updateRanking()
{
    if (getDocument().getScene().image.pixels)
        ranking_.rankProject(getDocument().getProject(), getSelectedMetrics(getDocument().getProject()), baseline_);
}

void RankWorkspace::showPage()
{
    const std::vector<Segmentation>& groundTruths = getDocument().getScene().groundTruths;
    const int requestedPage = views_->currentIndex();
    const bool lacksCandidates =
        ranking_.getCandidates().empty() && requestedPage != GroundTruths && requestedPage != Board;
    emptyPage_->setText(
        groundTruths.empty()
            ? tr("Scoring requires a ground truth.\nAdd one in the list on the left, or drop its file here.")
            : tr("There is nothing to rank yet."));
    pages_->setCurrentIndex(groundTruths.empty() || lacksCandidates ? Empty : requestedPage);
    setFigureCaption(*this, conventions_->text());
}

void RankWorkspace::showWarnings()
{
    const Scene scene = ranking_.getRanking().project.scene;
    QStringList warnings;
    if (!scene.groundTruths.empty() && getEnabledGroundTruths(scene.groundTruths).empty())
        warnings << tr("Enable at least one ground truth.");
    else if (!scene.groundTruths.empty() && ranking_.getCandidates().empty())
        warnings << tr("Enable a baseline on the right, add files, or pin a result in another workspace.");
    for (size_t index = 0; index < ranking_.getCandidates().size(); ++index)
        if (const ScoreTable::Row& row = ranking_.getTable().rows[index];
            !row.remark.empty() && !ranking_.getCandidates()[index].heldOutTruthIndex)
            warnings << tr("%1: %2").arg(toQString(row.name), toQString(row.remark));
    if (!baseline_ && std::ranges::contains(ranking_.getTable().metrics, "npri", &Metric::key))
        warnings << tr("NPRI needs a baseline: choose one under Conventions.");
    constexpr int maxWarningCount = 3;
    banner_->showMessage(warnings.mid(0, maxWarningCount).join('\n'), Severity::Warning);
}

void RankWorkspace::explainScore(int candidate, int metric)
{
    explanation_->selectScore(candidate, ranking_.getTable().metrics[metric]);
    views_->setCurrentIndex(ScoreExplanation);
}

void RankWorkspace::chooseBaseline()
{
    if (const auto directory = promptDirectory(this, tr("Choose a Directory of Ground Truths")))
        getContext().batchQueue.enqueueJob(
            tr("Reading the baseline"),
            makeJob([directory](const RunContext& run) { return loadBaseline(listFiles(*directory), {}, run); },
                    [this](std::shared_ptr<const BaselineSet> baseline) {
                        baseline_ = std::move(baseline);
                        setMetricSelected(getDocument(), findMetric("npri"), true);
                        updateRanking();
                    }));
}

void RankWorkspace::exportScores()
{
    exportFile(
        this, tr("Export Scores"), tr("scores"), tr("CSV table (*.csv);;LaTeX table (*.tex)"),
        [table = ranking_.getUntranslatedTable(), conventions = getRankingConventions(ranking_.getRanking())](
            const std::filesystem::path& path, const RunContext&) { writeScoreTable(path, table, conventions); });
}

}  // namespace segscope
