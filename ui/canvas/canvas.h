#pragma once

#include "ui/canvas/tool.h"
#include "ui/canvas/viewport.h"
#include "ui/figures/raster/legend.h"

#include <QWidget>

namespace segscope {

/// Displays the viewport's image with overlay layers and a title. `viewport` must outlive the canvas.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Viewport& viewport, QWidget* parent = nullptr);

    /// `detail` follows `title` in the placeholder colour.
    void setTitle(const QString& title, const QString& detail = {});
    void setLayers(Layers layers, Legend legend = {});
    /// Sets a status text over the image, such as "Preview".
    void setBadge(const QString& badge);
    /// A non-empty `text` replaces the image.
    void setPlaceholder(const QString& text);
    /// If `tool` is null, a click emits `pixelClicked` and a drag pans.
    void setTool(Tool* tool);

    const Layers& getLayers() const { return layers_; }
    const QString& getBadge() const { return badge_; }
    QPointF mapToImage(QPointF position) const { return getImageTransform().inverted().map(position); }
    QPointF mapToWidget(QPointF imagePosition) const { return getImageTransform().map(imagePosition); }
    QSize sizeHint() const override { return {360, 280}; }

Q_SIGNALS:
    void pixelClicked(QPoint pixel);
    void doubleClicked();
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class DragMode { None, Undecided, Pan, Tool };

    int getTitleHeight() const;
    QRectF getImageArea() const;
    QTransform getImageTransform() const;
    QRectF paintImage(QPainter& painter);
    void paintTitle(QPainter& painter, double left, double bottom) const;
    void paintBadge(QPainter& painter, const QRectF& imageRect) const;
    void paintCursor(QPainter& painter) const;
    void moveCursorByKey(QPoint direction, bool isDrawing);
    void pickPixel(QPointF imagePosition);

    Viewport& viewport_;
    QString title_;
    QString detail_;
    QString badge_;
    QString placeholder_;
    Layers layers_;
    Legend legend_;
    Tool* tool_ = nullptr;

    QImage frame_;  ///< Null when invalidated
    View frameView_;
    DragMode dragMode_ = DragMode::None;
    QPointF lastPosition_;
    bool isSpacePressed_ = false;
};

}  // namespace segscope
