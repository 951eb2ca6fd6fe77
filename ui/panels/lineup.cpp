#include "ui/panels/lineup.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace segscope {

Lineup::Lineup(const QString& name, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Lineup::setEntries(std::vector<Entry> entries, bool movable)
{
    entries_ = std::move(entries);
    movable_ = movable;
    if (currentIndex_ >= getEntryCount()) {
        currentIndex_ = -1;
        pressPosition_.reset();
    }
    setCursor(movable ? Qt::OpenHandCursor : Qt::PointingHandCursor);
    update();
}

QRectF Lineup::getCellRect(int index) const
{
    return layOutLineup(entries_, rect(), font()).at(index);
}

int Lineup::findNearestCell(QPointF position) const
{
    const std::vector<QRectF> cells = layOutLineup(entries_, rect(), font());
    const auto getDistance = [&](const QRectF& cell) { return QLineF(cell.center(), position).length(); };
    return static_cast<int>(std::ranges::min_element(cells, {}, getDistance) - cells.begin());
}

void Lineup::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const std::vector<QRectF> cells = layOutLineup(entries_, rect(), font());
    const auto paintEntry = [&](int index, int position, const QRectF& cell, bool isFramed) {
        const QRectF image = paintLineupEntry(painter, cell, entries_[index],
                                              movable_ ? std::optional(position + 1) : std::nullopt, palette());
        painter.setPen(QPen(palette().highlight(), 3));
        if (isFramed)
            painter.drawRect(image);
    };
    const bool isDragging = !dragOffset_.isNull() && pressPosition_;
    const int target = isDragging ? findNearestCell(cells[currentIndex_].center() + dragOffset_) : currentIndex_;
    for (int index = 0; index < getEntryCount(); ++index) {
        const int position =
            index - (index > currentIndex_ && index <= target) + (index < currentIndex_ && index >= target);
        if (index != currentIndex_ || !isDragging)
            paintEntry(index, position, cells[position], index == currentIndex_ && usesKeyboard_ && hasFocus());
    }
    if (isDragging)
        paintEntry(currentIndex_, target, cells[currentIndex_].translated(dragOffset_), true);
}

void Lineup::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || getEntryCount() == 0 ||
        !getCellRect(findNearestCell(event->position())).contains(event->position()))
        return;
    currentIndex_ = findNearestCell(event->position());
    pressPosition_ = event->position();
    usesKeyboard_ = false;
    dragOffset_ = {};
}

void Lineup::mouseMoveEvent(QMouseEvent* event)
{
    if (pressPosition_ && movable_)
        dragOffset_ = event->position() - *pressPosition_;
    update();
}

void Lineup::mouseReleaseEvent(QMouseEvent*)
{
    if (!std::exchange(pressPosition_, {}))
        return;
    update();
    if (const int target = findNearestCell(getCellRect(currentIndex_).center() + dragOffset_); target != currentIndex_)
        Q_EMIT moved(std::exchange(currentIndex_, target), target);
    else if (dragOffset_.manhattanLength() < QApplication::startDragDistance())
        Q_EMIT clicked(currentIndex_);
}

void Lineup::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int step = (key == Qt::Key_Right || key == Qt::Key_Down) - (key == Qt::Key_Left || key == Qt::Key_Up);
    if (getEntryCount() == 0 || (step == 0 && (key != Qt::Key_Return || currentIndex_ < 0)))
        return QWidget::keyPressEvent(event);
    const int from = std::exchange(currentIndex_, std::clamp(currentIndex_ + step, 0, getEntryCount() - 1));
    usesKeyboard_ = true;
    update();
    if (step == 0)
        Q_EMIT clicked(currentIndex_);
    else if (movable_ && from >= 0 && from != currentIndex_ && event->modifiers().testFlag(Qt::ShiftModifier))
        Q_EMIT moved(from, currentIndex_);
}

}  // namespace segscope
