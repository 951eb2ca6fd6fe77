#include "ui/workspaces/rank/table_page.h"

#include "core/reports/colors.h"
#include "core/reports/score_export.h"
#include "ui/panels/rank_chart.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/rank/score_table_widget.h"

#include <QEvent>
#include <QHeaderView>
#include <QSplitter>

namespace segscope {

TablePage::TablePage(LiveRanking& ranking) : ranking_(ranking), table_(makeScoreTableWidget(tr("Scores")))
{
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setMouseTracking(true);
    table_->viewport()->installEventFilter(this);
    auto* chart = new RankChart;
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(table_);
    splitter->addWidget(chart);
    splitter->setHandleWidth(10);
    splitter->setSizes({1000, 1000});
    makeBox<QVBoxLayout>(this, {splitter});

    connect(&ranking, &LiveRanking::scoresChanged, this, [this, chart] {
        chart->setTable(ranking_.getTable());
        if (isVisible())
            updateTable();
    });
    connect(&ranking, &LiveRanking::highlightChanged, chart, &RankChart::setHighlighted);
    connect(&ranking, &LiveRanking::highlightChanged, this, &TablePage::showHighlight);
    connect(chart, &RankChart::hovered, &ranking, &LiveRanking::setHighlighted);
    connect(chart, &RankChart::scoreClicked, this, &TablePage::scoreClicked);
    connect(table_, &QTableWidget::cellEntered, this, [this](int row) { ranking_.setHighlighted(getCandidate(row)); });
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(table_, signal, this, [this](int row, int column) {
            if (column > 0)
                Q_EMIT scoreClicked(getCandidate(row), column - 1);
        });
}

int TablePage::getCandidate(int row) const
{
    return table_->item(row, 0)->data(Qt::UserRole).toInt();
}

void TablePage::updateTable()
{
    const ScoreTable& scores = ranking_.getTable();
    fillScoreTable(*table_, tr("Candidate"), scores);
    for (int row = 0; row < table_->rowCount(); ++row)
        table_->item(row, 0)->setData(Qt::DecorationRole, QColor(getSeriesColor(getCandidate(row))));
    showHighlight();
}

void TablePage::showHighlight()
{
    const QBrush highlight = mixColors(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.22);
    for (int row = 0; isVisible() && row < table_->rowCount(); ++row)
        for (int column = 0; column < table_->columnCount(); ++column)
            table_->item(row, column)
                ->setBackground(getCandidate(row) == ranking_.getHighlighted() ? highlight : QBrush());
}

bool TablePage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        ranking_.setHighlighted(-1);
    return QWidget::eventFilter(watched, event);
}

}  // namespace segscope
