#include "ui/figures/rank_chart_painter.h"

#include "core/reports/colors.h"
#include "core/reports/score_format.h"
#include "ui/figures/painting.h"
#include "ui/figures/palette.h"

#include <QPainterPath>

namespace segscope {

RankChartPainter::RankChartPainter(const ScoreTable& table, const QRectF& area, const QFont& font)
    : table_(table), area_(area), unit_(QFontMetricsF(font).height()),
      rowIndices_(table.metrics.size(), std::vector<int>(table.rows.size()))
{
    for (int metric = 0; metric < std::ssize(table.metrics); ++metric)
        for (int rowIndex = 0; const int candidate : table.computeOrder(metric))
            rowIndices_[metric][candidate] = rowIndex++;
    double nameWidth = 0;
    for (const ScoreTable::Row& row : table.rows)
        nameWidth = std::max(nameWidth, QFontMetricsF(font).horizontalAdvance(toFigureText(row.name)) + 10);
    origin_ = area.topLeft() + QPointF(std::min(nameWidth, 11 * unit_), 1.5 * unit_);
    cellSize_ = {(area.right() - origin_.x()) / std::max<double>(1, table.metrics.size()),
                 std::min(3 * unit_, (area.bottom() - origin_.y()) / std::max<double>(1, table.rows.size()))};
}

QPointF RankChartPainter::getNodeCenter(int candidate, int metric) const
{
    return origin_ +
           QPointF((metric + 0.5) * cellSize_.width(), (rowIndices_[metric][candidate] + 0.5) * cellSize_.height());
}

std::pair<int, int> RankChartPainter::findNode(QPointF position) const
{
    if (rowIndices_.empty())
        return {-1, -1};
    const int metric = std::clamp(static_cast<int>((position.x() - origin_.x()) / cellSize_.width()), 0,
                                  static_cast<int>(rowIndices_.size()) - 1);
    for (int candidate = 0; candidate < std::ssize(table_.rows); ++candidate)
        if (std::abs(getNodeCenter(candidate, metric).y() - position.y()) <= cellSize_.height() / 2)
            return {candidate, metric};
    return {-1, -1};
}

void RankChartPainter::paint(QPainter& painter, const QPalette& palette, int highlightedCandidate) const
{
    if (table_.metrics.empty() || table_.rows.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(QPalette::PlaceholderText));
    for (int metric = 0; metric < std::ssize(table_.metrics); ++metric)
        drawFittedText(painter,
                       {origin_.x() + metric * cellSize_.width() + 2, area_.top(), cellSize_.width() - 4, 1.3 * unit_},
                       toFigureText(table_.metrics[metric]->shortName));
    for (int candidate = 0; candidate < std::ssize(table_.rows); ++candidate)
        if (candidate != highlightedCandidate)
            paintCandidate(painter, palette, candidate, highlightedCandidate);
    if (highlightedCandidate >= 0 && highlightedCandidate < std::ssize(table_.rows))
        paintCandidate(painter, palette, highlightedCandidate, highlightedCandidate);
    painter.restore();
}

void RankChartPainter::paintCandidate(QPainter& painter, const QPalette& palette, int candidate,
                                      int highlightedCandidate) const
{
    const bool isHighlighted = candidate == highlightedCandidate;
    const double fading = highlightedCandidate >= 0 && !isHighlighted ? 0.7 : 0;
    const QColor background = palette.color(QPalette::Window);
    const QColor color = mixColors(getSeriesColor(candidate), background, fading);
    const QColor textColor = mixColors(palette.color(QPalette::WindowText), background, fading);
    const bool showsName = isHighlighted || cellSize_.height() >= unit_ * 0.95;
    const bool showsScores = showsName && cellSize_.width() > 3.6 * unit_;
    const QPointF radii = showsScores
                              ? QPointF(1.5 * unit_, std::clamp(0.45 * cellSize_.height(), 0.45 * unit_, 0.62 * unit_))
                              : QPointF(unit_, unit_) / 6;

    QPainterPath line;
    for (int metric = 1; metric < std::ssize(table_.metrics); ++metric) {
        const QPointF from = getNodeCenter(candidate, metric - 1) + QPointF(radii.x(), 0);
        const QPointF to = getNodeCenter(candidate, metric) - QPointF(radii.x(), 0);
        const QPointF tangent((to.x() - from.x()) / 3, 0);
        line.moveTo(from);
        line.cubicTo(from + tangent, to - tangent, to);
    }
    painter.strokePath(line, QPen(color, unit_ / (isHighlighted ? 5 : 8), Qt::SolidLine, Qt::FlatCap));

    const ScoreTable::Row& row = table_.rows[candidate];
    for (int metric = 0; metric < std::ssize(table_.metrics); ++metric) {
        const QRectF node(getNodeCenter(candidate, metric) - radii, getNodeCenter(candidate, metric) + radii);
        painter.setPen(QPen(color, unit_ / 12));
        painter.setBrush(showsScores ? mixColors(background, color, 0.18) : color);
        painter.drawRoundedRect(node, radii.y(), radii.y());
        painter.setPen(textColor);
        // A metric whose range starts at 1 is a rank.
        const int decimals = table_.metrics[metric]->range.low == 1 ? 0 : row.scores[metric].value < 10 ? 3 : 1;
        if (showsScores)
            drawFittedText(painter, node, toFigureText(formatScore(row.scores[metric].value, decimals)));
    }
    const QPointF firstNode = getNodeCenter(candidate, 0);
    if (showsName)
        drawFittedText(painter,
                       {QPointF(area_.left(), firstNode.y() - unit_), firstNode + QPointF(-radii.x() - 6, unit_)},
                       toFigureText(row.name), Qt::AlignRight, 1);
}

}  // namespace segscope
