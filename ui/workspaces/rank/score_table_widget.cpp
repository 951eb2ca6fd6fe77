#include "ui/workspaces/rank/score_table_widget.h"

#include "core/reports/score_export.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>

namespace segscope {
namespace {

class ScoreItem : public QTableWidgetItem {
public:
    ScoreItem(const Score& score, MetricPointer metric)
        : QTableWidgetItem(toQString(formatScore(score.value))), value_(score.value), metric_(std::move(metric))
    {
        setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        if (!score.undefinedReason.empty())
            setToolTip(toPlainToolTip(toQString(score.undefinedReason)));
    }

    bool operator<(const QTableWidgetItem& other) const override
    {
        return metric_->isBetter(value_, static_cast<const ScoreItem&>(other).value_);
    }

private:
    double value_;
    MetricPointer metric_;
};

}  // namespace

QTableWidget* makeScoreTableWidget(const QString& name)
{
    auto* widget = new QTableWidget;
    widget->setAccessibleName(name);
    widget->setEditTriggers(QAbstractItemView::NoEditTriggers);
    widget->setTabKeyNavigation(false);
    widget->setShowGrid(false);
    widget->setWordWrap(false);
    widget->setAlternatingRowColors(true);
    widget->verticalHeader()->hide();
    widget->verticalHeader()->setDefaultSectionSize(widget->fontMetrics().height() + 8);
    widget->horizontalHeader()->setHighlightSections(false);
    widget->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    return widget;
}

void fillScoreTable(QTableWidget& widget, const QString& firstHeader, const ScoreTable& scores)
{
    widget.setSortingEnabled(false);
    widget.setRowCount(static_cast<int>(scores.rows.size()));
    widget.setColumnCount(static_cast<int>(scores.metrics.size()) + 1);
    widget.setHorizontalHeaderLabels({firstHeader});
    for (int row = 0; row < widget.rowCount(); ++row) {
        auto* name = new QTableWidgetItem(toQString(scores.rows[row].name));
        name->setData(Qt::UserRole, row);
        name->setToolTip(toPlainToolTip((name->text() + '\n' + toQString(scores.rows[row].remark)).trimmed()));
        widget.setItem(row, 0, name);
    }
    const QFont bold = makeBold(widget.font());
    for (int metric = 0; metric < std::ssize(scores.metrics); ++metric) {
        auto* header = new QTableWidgetItem(toQString(formatColumnTitle(*scores.metrics[metric])));
        header->setToolTip(toPlainToolTip(toQString(scores.metrics[metric]->explanation)));
        header->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        widget.setHorizontalHeaderItem(metric + 1, header);
        const std::vector<int> order = scores.computeOrder(metric);
        for (const int row : order) {
            const Score& score = scores.rows[row].scores[metric];
            auto* item = new ScoreItem(score, scores.metrics[metric]);
            if (score.value == scores.rows[order.front()].scores[metric].value)
                item->setFont(bold);
            widget.setItem(row, metric + 1, item);
        }
    }
    widget.setSortingEnabled(true);
    widget.resizeColumnsToContents();
    widget.setColumnWidth(0, std::min(widget.columnWidth(0) + 40, 18 * widget.fontMetrics().height()));
}

}  // namespace segscope
