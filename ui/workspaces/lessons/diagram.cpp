#include "ui/workspaces/lessons/diagram.h"

#include "ui/figures/image_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace segscope {

void Diagram::setFigure(DiagramFigure figure)
{
    figure_ = std::move(figure);
    update();
}

void Diagram::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintDiagram(painter, rect(), figure_, palette().color(QPalette::WindowText));
    if (cursor_ && hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().windowText(), 2));
        painter.drawEllipse(*cursor_ * getScale(), 12, 12);
    }
}

void Diagram::mouseMoveEvent(QMouseEvent* event)
{
    cursor_.reset();
    if (event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT pressed(event->position() / getScale());
}

void Diagram::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Return && cursor_) {
        Q_EMIT pressed(*cursor_);
    } else if (!direction.isNull() && event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF moved = cursor_ ? *cursor_ + direction * std::max(1.0, figure_.size.x / 20) : QPointF(0.5, 0.5);
        cursor_ = {std::clamp(moved.x(), 0.5, figure_.size.x - 0.5), std::clamp(moved.y(), 0.5, figure_.size.y - 0.5)};
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace segscope
