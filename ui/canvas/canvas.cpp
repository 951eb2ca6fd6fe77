#include "ui/canvas/canvas.h"

#include "ui/widgets/figure_export.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace segscope {

Canvas::Canvas(Viewport& viewport, QWidget* parent) : QWidget(parent), viewport_(viewport)
{
    makeExportable(*this);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(80, 80);
    connect(&viewport, &Viewport::changed, this, [this] {
        frame_ = {};
        update();
    });
    connect(&viewport, &Viewport::cursorMoved, this, qOverload<>(&QWidget::update));
}

void Canvas::setTitle(const QString& title, const QString& detail)
{
    if (title == title_ && detail == detail_)
        return;
    title_ = title;
    detail_ = detail;
    setAccessibleName(title);
    setAccessibleDescription(detail);
    update();
}

void Canvas::setLayers(Layers layers, Legend legend)
{
    layers_ = std::move(layers);
    legend_ = std::move(legend);
    frame_ = {};
    update();
}

void Canvas::setBadge(const QString& badge)
{
    if (std::exchange(badge_, badge) != badge)
        update();
}

void Canvas::setPlaceholder(const QString& text)
{
    if (std::exchange(placeholder_, text) != text)
        update();
}

void Canvas::setTool(Tool* tool)
{
    if (dragMode_ == DragMode::Tool) {
        dragMode_ = DragMode::None;
        tool_->onRelease();
    }
    tool_ = tool;
    setCursor(tool != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

int Canvas::getTitleHeight() const
{
    return title_.isEmpty() ? 0 : fontMetrics().height() + 8;
}

QRectF Canvas::getImageArea() const
{
    return rect().adjusted(0, getTitleHeight(), 0, 0);
}

QTransform Canvas::getImageTransform() const
{
    const QRectF area = getImageArea();
    const Size size = viewport_.getImageSize();
    const double scale = viewport_.getZoom() *
                         std::min(area.width() / std::max(1, size.width), area.height() / std::max(1, size.height));
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .scale(scale, scale)
        .translate(-viewport_.getCenter().x(), -viewport_.getCenter().y());
}

void Canvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    const Size size = viewport_.getImageSize();
    QRectF imageRect = getImageTransform().mapRect(QRectF(0, 0, size.width, size.height)) & getImageArea();
    if (viewport_.getPhoto() == nullptr)
        imageRect = getImageArea();

    if (viewport_.getPhoto() != nullptr && placeholder_.isEmpty()) {
        imageRect = paintImage(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        if (viewport_.getOverlay().visible)
            legend_.paint(painter,
                          QRectF(imageRect.topLeft(), QPointF(width(), imageRect.bottom())).adjusted(6, 6, -6, -6));
        paintBadge(painter, imageRect);
        paintCursor(painter);
    } else {
        painter.fillRect(imageRect, mixColors(palette().color(QPalette::Window), palette().color(QPalette::Mid), 0.35));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(imageRect.adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
    paintTitle(painter, imageRect.left(), imageRect.top());
    Q_EMIT painted();
}

QRectF Canvas::paintImage(QPainter& painter)
{
    const Size size = viewport_.getImageSize();
    const QRectF fullRect = getImageTransform().mapRect(QRectF(0, 0, size.width, size.height));
    const QRect visibleRect = (fullRect & getImageArea()).toRect();
    if (visibleRect.isEmpty())
        return visibleRect;
    const double ratio = painter.device()->devicePixelRatio();
    const View view{visibleRect.size() * ratio,
                    {(visibleRect.left() - fullRect.left()) / fullRect.width(),
                     (visibleRect.top() - fullRect.top()) / fullRect.height(), visibleRect.width() / fullRect.width(),
                     visibleRect.height() / fullRect.height()},
                    ratio};
    if (frame_.isNull() || view != frameView_) {
        frame_ = renderFrame(*viewport_.getPhoto(), layers_, view, viewport_.getOverlay());
        frameView_ = view;
    }
    painter.drawImage(visibleRect, frame_);
    return visibleRect;
}

void Canvas::paintTitle(QPainter& painter, double left, double bottom) const
{
    const QFont bold = makeBold(font());
    const QFontMetrics boldMetrics(bold);
    const int titleWidth = boldMetrics.horizontalAdvance(title_) + fontMetrics().height() / 2;
    // Align the title with the image's left edge, unless that would truncate it.
    left =
        std::clamp<double>(width() - titleWidth - fontMetrics().horizontalAdvance(detail_) - 2, 0, std::max(0.0, left));
    const QRectF line(left, bottom - getTitleHeight(), width() - left, getTitleHeight());
    painter.setFont(bold);
    painter.setPen(palette().color(hasFocus() ? QPalette::Link : QPalette::WindowText));
    painter.drawText(line, Qt::AlignVCenter, boldMetrics.elidedText(title_, Qt::ElideRight, width()));
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(line.adjusted(titleWidth, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(detail_, Qt::ElideRight, static_cast<int>(line.width()) - titleWidth));
}

void Canvas::paintBadge(QPainter& painter, const QRectF& imageRect) const
{
    if (badge_.isEmpty())
        return;
    QRectF background(0, 0, fontMetrics().horizontalAdvance(badge_) + 14, fontMetrics().height() + 4);
    background.moveTopRight(imageRect.topRight() + QPointF(-6, 6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xf0b84a));
    painter.drawRoundedRect(background, 4, 4);
    painter.setPen(Qt::black);
    painter.drawText(background, Qt::AlignCenter, badge_);
}

void Canvas::paintCursor(QPainter& painter) const
{
    const auto cursor = viewport_.getCursor();
    if (!cursor)
        return;
    painter.save();
    painter.setClipRect(getImageArea());
    painter.setBrush(Qt::NoBrush);
    // A white line on a black one is visible on any background.
    for (QPen pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(Qt::white, 1)}) {
        pen.setCosmetic(true);
        painter.setPen(pen);
        if (tool_ != nullptr) {
            painter.save();
            painter.setTransform(getImageTransform(), true);
            tool_->paintCursor(painter, *cursor);
            painter.restore();
        } else if (!underMouse()) {
            const QPointF center = mapToWidget(*cursor);
            for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
                painter.drawLine(center + 3 * arm, center + 8 * arm);
        }
    }
    painter.restore();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (viewport_.getPhoto() == nullptr || !placeholder_.isEmpty() || dragMode_ != DragMode::None)
        return;
    lastPosition_ = event->position();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && isSpacePressed_)) {
        dragMode_ = DragMode::Pan;
    } else if (event->button() == Qt::LeftButton) {
        dragMode_ = tool_ != nullptr ? DragMode::Tool : DragMode::Undecided;
        if (tool_ != nullptr)
            tool_->onPress(mapToImage(event->position()));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (dragMode_ == DragMode::Undecided &&
        (position - lastPosition_).manhattanLength() >= QApplication::startDragDistance())
        dragMode_ = DragMode::Pan;
    if (dragMode_ == DragMode::Pan)
        viewport_.panBy(mapToImage(std::exchange(lastPosition_, position)) - mapToImage(position));
    else if (dragMode_ == DragMode::Tool)
        tool_->onDrag(mapToImage(position));
    viewport_.setCursor(mapToImage(position));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    const DragMode endedDrag = std::exchange(dragMode_, DragMode::None);
    if (endedDrag == DragMode::Tool)
        tool_->onRelease();
    else if (endedDrag == DragMode::Undecided)
        pickPixel(mapToImage(event->position()));
}

void Canvas::pickPixel(QPointF imagePosition)
{
    if (const QPoint pixel = toPixel(imagePosition); viewport_.getImageSize().contains(pixel.x(), pixel.y()))
        Q_EMIT pixelClicked(pixel);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (tool_ != nullptr)
        mousePressEvent(event);
    else
        Q_EMIT doubleClicked();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double zoomPerNotch = 1.25;
    viewport_.zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), mapToImage(event->position()));
}

// Ctrl+arrow moves the cursor, Ctrl+Shift+arrow drags, and Return clicks.
void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Space)
        isSpacePressed_ = true;
    else if (!direction.isNull() && event->modifiers().testFlag(Qt::ControlModifier))
        moveCursorByKey(direction, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Return && tool_ != nullptr)
        moveCursorByKey({}, true);
    else if (key == Qt::Key_Return)
        pickPixel(viewport_.getCursor().value_or(viewport_.getCenter()));
    else
        QWidget::keyPressEvent(event);
}

void Canvas::moveCursorByKey(QPoint direction, bool isDrawing)
{
    constexpr double screenPixelsPerStep = 10;
    const QPointF from = viewport_.getCursor().value_or(viewport_.getCenter());
    const QPointF to = from + QPointF(direction) * std::max(1.0, screenPixelsPerStep / getImageTransform().m11());
    if (!viewport_.getImageSize().contains(toPixel(to).x(), toPixel(to).y()))
        return;
    if (isDrawing && tool_ != nullptr) {
        tool_->onPress(from);
        tool_->onDrag(to);
        tool_->onRelease();
    }
    if (!getImageArea().contains(mapToWidget(to)))
        viewport_.panBy(to - from);
    viewport_.setCursor(to);
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        isSpacePressed_ = false;
    QWidget::keyReleaseEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    isSpacePressed_ = false;
    QWidget::focusOutEvent(event);
}

void Canvas::leaveEvent(QEvent*)
{
    viewport_.setCursor(std::nullopt);
}

}  // namespace segscope
