#include "ui/figures/image_painter.h"

#include "ui/figures/painting.h"
#include "ui/figures/raster/score_layers.h"

namespace segscope {
namespace {

/// Font sizes are integers, so the text is laid out at a fixed size and scaled.
void paintTextMark(QPainter& painter, QPointF center, double height, const QString& text)
{
    constexpr int designSize = 32;
    QFont font = painter.font();
    font.setPixelSize(designSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.save();
    painter.setFont(font);
    painter.translate(center);
    painter.scale(height / designSize, height / designSize);
    painter.drawText(QRectF(-1, -1, 2, 2), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

/// Paints in the painter's units, clipped to a figure of `size`.
void paintMarks(QPainter& painter, std::span<const Mark> marks, QSizeF size, const QColor& textColor)
{
    const QRectF bounds({}, size);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : marks) {
        QColor color = mark.color ? QColor(*mark.color) : textColor;
        color.setAlphaF(static_cast<float>(mark.opacity));
        QPolygonF points;
        for (const Point point : mark.points)
            points << QPointF(point.x, point.y);
        const bool isFilled = mark.kind == Mark::Kind::Polygon || mark.kind == Mark::Kind::Disc;
        painter.setPen(isFilled ? QPen(Qt::NoPen) : QPen(color, mark.size));
        painter.setBrush(color);
        switch (mark.kind) {
        case Mark::Kind::Polyline:
            for (const QPolygonF& part : clipPolyline(points, bounds))
                painter.drawPolyline(part);
            break;
        case Mark::Kind::Polygon:
            drawClippedPolygon(painter, points, bounds);
            break;
        case Mark::Kind::Disc:
            if (bounds.contains(points.front()))
                painter.drawEllipse(points.front(), mark.size, mark.size);
            break;
        case Mark::Kind::Text:
            paintTextMark(painter, points.front(), mark.size, toFigureText(mark.text));
            break;
        }
    }
}

QRectF fitAtTop(QSizeF size, const QRectF& area)
{
    size.scale(area.size(), Qt::KeepAspectRatio);
    return {QPointF(area.center().x() - size.width() / 2, area.top()), size};
}

Layers makeRasterLayers(const ImageFigure& figure)
{
    return {makeLabelLayer(figure.labels, {.opacity = figure.labelOpacity}),
            figure.boundaries ? makeBoundaryLayer(*figure.boundaries) : nullptr,
            makeHeatLayer(figure.heat, {ColorScale({0, 1}, ColorScale::Colors::Inferno)})};
}

}  // namespace

void paintDiagram(QPainter& painter, const QRectF& area, const DiagramFigure& diagram, const QColor& textColor)
{
    const QSizeF size(diagram.size.x, diagram.size.y);
    const QRectF target = fitAtTop(size, area);
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / size.width(), target.height() / size.height());
    paintMarks(painter, diagram.marks, size, textColor);
    painter.restore();
}

Layers makeLayers(const ImageFigure& figure)
{
    Layers layers = makeRasterLayers(figure);
    layers.push_back(
        makeDrawingLayer([marks = figure.marks, size = QSizeF(figure.image->width(), figure.image->height())](
                             QPainter& painter) { paintMarks(painter, marks, size, Qt::white); }));
    return layers;
}

void paintImageFigure(QPainter& painter, const QRectF& area, const ImageFigure& figure)
{
    constexpr double pixelRatio = 2;
    const QSizeF size(figure.image->width(), figure.image->height());
    const QRect target = fitAtTop(size, area).toRect();
    const View view{target.size() * pixelRatio, {0, 0, 1, 1}, pixelRatio};
    painter.save();
    painter.drawImage(target, renderFrame(DisplayImage(figure.image), makeRasterLayers(figure), view, {.opacity = 1}));
    paintDiagram(painter, target, {.size = Point{size.width(), size.height()}, .marks = figure.marks}, Qt::white);
    if (figure.boundaries) {
        painter.setFont(scaleFont(painter.font(), 0.78));
        makeBoundaryLegend().paint(painter, target.adjusted(6, 6, -6, -6));
    }
    painter.restore();
}

}  // namespace segscope
