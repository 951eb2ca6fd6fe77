#include "ui/workspaces/rank/rank_board.h"

#include "core/reports/colors.h"
#include "core/reports/score_export.h"
#include "ui/figures/painting.h"
#include "ui/figures/raster/score_layers.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace segscope {
namespace {

constexpr int gap = 8;

}  // namespace

RankBoard::RankBoard(LiveRanking& ranking, QScrollArea& scrollArea) : ranking_(ranking), scrollArea_(scrollArea)
{
    setAccessibleName(tr("Ranking"));
    makeExportable(*this);
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    setFont(small);
    scrollArea.setWidget(this);
    scrollArea.installEventFilter(this);
    connect(&ranking, &LiveRanking::scoresChanged, this, &RankBoard::updateLayout);
    connect(&ranking, &LiveRanking::thumbnailsChanged, this, qOverload<>(&QWidget::update));
    connect(&ranking, &LiveRanking::highlightChanged, this, qOverload<>(&QWidget::update));
}

void RankBoard::updateLayout()
{
    const ScoreTable& table = ranking_.getTable();
    scene_ = ranking_.getRanking().project.scene;
    orders_.clear();
    for (int metric = 0; metric < std::ssize(table.metrics); ++metric)
        orders_.push_back(table.computeOrder(metric));
    if (!scene_.image.pixels)
        return;

    const int unit = fontMetrics().height();
    const int columns = static_cast<int>(std::max(table.rows.size(), scene_.groundTruths.size() + 1));
    const int rows = static_cast<int>(orders_.size()) + 1;
    const QSize availableSize = scrollArea_.maximumViewportSize() - QSize(unit, unit);
    const QSize text(gap, unit + gap + 4);
    // If the row must scroll anyway, only the height limits the thumbnail size.
    const int columnWidth = (availableSize.width() - getHeaderWidth()) / columns;
    const QSize bounds = (QSize(columnWidth < 5 * unit ? 9 * unit : columnWidth, availableSize.height() / rows) - text)
                             .expandedTo(QSize(4, 4) * unit)
                             .boundedTo(QSize(14, 14) * unit);
    const QSize thumbnailSize =
        QSize(scene_.image.pixels->width(), scene_.image.pixels->height()).scaled(bounds, Qt::KeepAspectRatio);
    cellSize_ = thumbnailSize.expandedTo({std::min(bounds.width(), 8 * unit), 2 * unit}) + text;
    resize(getHeaderWidth() + columns * cellSize_.width(), rows * cellSize_.height() + gap);
    update();
}

QRect RankBoard::getCellRect(int metric, int column) const
{
    return {QPoint(getHeaderWidth() + column * cellSize_.width(),
                   (metric + 1) * cellSize_.height() + (metric < 0 ? 3 : gap + 3)),
            cellSize_ - QSize(gap, gap)};
}

std::optional<QPoint> RankBoard::findCell(QPoint position) const
{
    if (cellSize_.isEmpty() || position.x() < getHeaderWidth())
        return {};
    const QPoint cell((position.x() - getHeaderWidth()) / cellSize_.width(),
                      std::max(0, position.y() - gap) / cellSize_.height() - 1);
    const size_t count = cell.y() < 0 ? scene_.groundTruths.size() + 1 : ranking_.getTable().rows.size();
    return cell.y() < std::ssize(orders_) && static_cast<size_t>(cell.x()) < count ? std::optional(cell) : std::nullopt;
}

int RankBoard::getCandidate(std::optional<QPoint> cell) const
{
    return cell && cell->y() >= 0 ? orders_[cell->y()][cell->x()] : -1;
}

void RankBoard::activateCell(QPoint cell)
{
    if (cell.y() >= 0)
        Q_EMIT scoreClicked(getCandidate(cell), cell.y());
    else if (cell.x() > 0)
        Q_EMIT groundTruthClicked(cell.x() - 1);
}

void RankBoard::mouseMoveEvent(QMouseEvent* event)
{
    const auto cell = findCell(event->pos());
    setCursor(cell && *cell != QPoint(0, -1) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    ranking_.setHighlighted(getCandidate(cell));
}

void RankBoard::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto cell = findCell(event->pos()); cell && event->button() == Qt::LeftButton)
        activateCell(*cell);
}

void RankBoard::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPoint> steps{{Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}},
                                         {Qt::Key_Down, {0, 1}},  {Qt::Key_Return, {}},    {Qt::Key_Space, {}}};
    if (!steps.contains(event->key()) || orders_.empty() || orders_.front().empty())
        return QWidget::keyPressEvent(event);
    const QPoint requestedCell = currentCell_ + (ranking_.getHighlighted() < 0 ? QPoint() : steps[event->key()]);
    currentCell_ = {std::clamp<int>(requestedCell.x(), 0, std::ssize(orders_.front()) - 1),
                    std::clamp<int>(requestedCell.y(), 0, std::ssize(orders_) - 1)};
    const QPoint center = getCellRect(currentCell_.y(), currentCell_.x()).center();
    scrollArea_.ensureVisible(center.x(), center.y(), cellSize_.width(), cellSize_.height());
    ranking_.setHighlighted(getCandidate(currentCell_));
    if (steps[event->key()].isNull())
        activateCell(currentCell_);
}

QString RankBoard::getToolTip(QPoint position) const
{
    const auto cell = findCell({std::max(position.x(), getHeaderWidth()), position.y()});
    if (!cell)
        return {};
    if (cell->y() < 0)
        return cell->x() == 0
                   ? QString()
                   : tr("%1\nClick to enable or disable it.").arg(toQString(scene_.groundTruths[cell->x() - 1].name));
    const Metric& metric = *ranking_.getTable().metrics[cell->y()];
    if (position.x() < getHeaderWidth())
        return toQString(metric.name) + '\n' + toQString(metric.explanation);
    const ScoreTable::Row& row = ranking_.getTable().rows[getCandidate(cell)];
    const Score& score = row.scores[cell->y()];
    return tr("%1\n%2: %3\n%4")
        .arg(toQString(row.name), toQString(metric.name), toQString(formatScore(score.value)),
             toQString(
                 joinSentences(std::array{score.undefinedReason, row.remark, Text::tr("Click for an explanation.")})));
}

bool RankBoard::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* helpEvent = static_cast<QHelpEvent*>(event);
    const QString text = getToolTip(helpEvent->pos());
    QToolTip::showText(helpEvent->globalPos(), text.isEmpty() ? text : toPlainToolTip(text), this);
    return true;
}

bool RankBoard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        updateLayout();
    return QWidget::eventFilter(watched, event);
}

void RankBoard::paintEvent(QPaintEvent* event)
{
    if (!scene_.image.pixels)
        return;
    QPainter painter(this);
    paintGroundTruths(painter);
    for (int metric = 0; metric < std::ssize(orders_); ++metric) {
        const Metric& rowMetric = *ranking_.getTable().metrics[metric];
        paintHeader(painter, metric, toQString(rowMetric.shortName),
                    rowMetric.higherIsBetter ? tr("high to low") : tr("low to high"));
        for (int column = 0; column < std::ssize(orders_[metric]); ++column)
            if (event->rect().intersects(getCellRect(metric, column).adjusted(-gap, -gap, gap, gap)))
                paintCandidate(painter, metric, column);
    }
}

void RankBoard::paintHeader(QPainter& painter, int metric, const QString& title, const QString& detail) const
{
    const QRect row = getCellRect(metric, 0);
    const QRect area(0, row.top(), getHeaderWidth() - 4, (row.height() - fontMetrics().height()) / 2);
    painter.setFont(makeBold(font()));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(area, Qt::AlignBottom | Qt::TextWordWrap, title);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(area.translated(0, area.height()), Qt::AlignTop | Qt::TextWordWrap, detail);
}

QRect RankBoard::paintCell(QPainter& painter, QRect cell, const QImage& image, const QString& name) const
{
    const QRect area = cell.adjusted(0, 0, 0, -fontMetrics().height() - 4);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(cell, Qt::AlignHCenter | Qt::AlignBottom,
                     fontMetrics().elidedText(name, Qt::ElideMiddle, cell.width() + gap / 2));
    if (!image.isNull())
        return drawFittedImage(painter, image, area).toRect();
    painter.fillRect(area, palette().mid());
    return area;
}

void RankBoard::paintGroundTruths(QPainter& painter) const
{
    paintHeader(painter, -1, tr("Ground truths"),
                tr("%1 of %2").arg(getEnabledGroundTruths(scene_.groundTruths).size()).arg(scene_.groundTruths.size()));
    paintCell(painter, getCellRect(-1, 0), ranking_.getThumbnail(nullptr), toQString(scene_.image.name));
    for (int column = 1; const Segmentation& groundTruth : scene_.groundTruths) {
        painter.setOpacity(groundTruth.enabled ? 1 : 0.25);
        paintCell(painter, getCellRect(-1, column++), ranking_.getThumbnail(groundTruth.labels),
                  toQString(groundTruth.name));
    }
    painter.setOpacity(1);
    painter.fillRect(0, cellSize_.height() + 1, width() - gap, 1, palette().mid());
}

void RankBoard::paintCandidate(QPainter& painter, int metric, int column) const
{
    const int candidate = orders_[metric][column];
    const ScoreTable::Row& row = ranking_.getTable().rows[candidate];
    const QRect cell = getCellRect(metric, column);
    const bool isHighlighted = candidate == ranking_.getHighlighted();
    if (isHighlighted) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(cell.adjusted(-2, -2, 2, 2));
    }
    painter.setOpacity(isHighlighted || ranking_.getHighlighted() < 0 ? 1 : 0.5);
    const QRect imageRect = paintCell(painter, cell, ranking_.getThumbnail(ranking_.getCandidates()[candidate].labels),
                                      toQString(row.name));
    painter.fillRect(imageRect.left(), imageRect.bottom() + 1, imageRect.width(), 3, QColor(getSeriesColor(candidate)));

    const QString score = toQString(formatScore(row.scores[metric].value, 3));
    QRect background(0, 0, fontMetrics().horizontalAdvance(score) + 8, fontMetrics().height());
    background.moveBottomRight(imageRect.bottomRight());
    painter.setOpacity(1);
    painter.fillRect(background, QColor(0, 0, 0, 185));
    painter.setPen(Qt::white);
    painter.drawText(background, Qt::AlignCenter, score);
}

}  // namespace segscope
