#include "ui/panels/rank_chart.h"

#include "ui/figures/rank_chart_painter.h"
#include "ui/widgets/figure_export.h"

#include <QMouseEvent>

namespace segscope {

RankChart::RankChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Ranks across metrics"));
    makeExportable(*this);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 120);
}

void RankChart::setTable(ScoreTable table)
{
    table_ = std::move(table);
    update();
}

void RankChart::setHighlighted(int candidate)
{
    highlighted_ = candidate;
    update();
}

QPointF RankChart::getNodeCenter(int candidate, int metric) const
{
    return RankChartPainter(table_, rect(), font()).getNodeCenter(candidate, metric);
}

void RankChart::mouseMoveEvent(QMouseEvent* event)
{
    Q_EMIT hovered(RankChartPainter(table_, rect(), font()).findNode(event->position()).first);
}

void RankChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto [candidate, metric] = RankChartPainter(table_, rect(), font()).findNode(event->position());
        candidate >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT scoreClicked(candidate, metric);
}

void RankChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    RankChartPainter(table_, rect(), font()).paint(painter, palette(), highlighted_);
}

}  // namespace segscope
