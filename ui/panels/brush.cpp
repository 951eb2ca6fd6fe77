#include "ui/panels/brush.h"

#include "core/image/strokes.h"
#include "ui/panels/class_styles.h"

#include <QPainter>

#include <utility>

namespace segscope {
namespace {

Point toPoint(QPointF position)
{
    return {position.x(), position.y()};
}

Size getSceneImageSize(const Project& project)
{
    return project.scene.image.pixels ? project.scene.image.pixels->size() : Size{};
}

}  // namespace

Brush::Brush(Document& document) : document_(document)
{
    connect(&document, &Document::changed, this, [this](const Project& before) {
        // Scale the diameter with the image, so that its on-screen size stays constant.
        if (const Size size = getSceneImageSize(document_.getProject()); size != getSceneImageSize(before))
            setDiameter(std::max(size.width, size.height) / 64);
    });
}

void Brush::setMode(Mode mode)
{
    mode_ = mode;
    Q_EMIT changed();
}

void Brush::setLabel(Label label)
{
    label_ = label;
    setMode(Mode::Paint);
}

void Brush::setDiameter(int pixels)
{
    diameter_ = std::clamp(pixels, 1, 999);
    Q_EMIT changed();
}

void Brush::clearStrokes()
{
    document_.editProject(tr("Clear Strokes"), [](Project& project) { project.scene.strokes.reset(); });
}

void Brush::onPress(QPointF position)
{
    start_ = last_ = position;
    document_.beginGesture();
    onDrag(position);
}

void Brush::onDrag(QPointF position)
{
    const QPointF from = std::exchange(last_, position);
    const bool isErasing = mode_ == Mode::Erase;
    if (mode_ == Mode::Box || (isErasing && !document_.getScene().strokes))
        return;
    editStrokes(isErasing ? tr("Erase") : tr("Paint"), [&](LabelMap& strokes) {
        paintStroke(strokes, toPoint(from), toPoint(position), diameter_, isErasing ? noLabel : label_);
    });
}

void Brush::onRelease()
{
    constexpr double minBoxSize = 4;
    const QRectF box = QRectF(start_.value_or(last_), last_).normalized();
    start_.reset();
    if (mode_ == Mode::Box && box.width() >= minBoxSize && box.height() >= minBoxSize)
        editStrokes(tr("Draw Box"), [&](LabelMap& strokes) {
            paintOutsideBox(strokes, toPoint(box.topLeft()), toPoint(box.bottomRight()), 0);
        });
    document_.endGesture();
}

void Brush::paintCursor(QPainter& painter, QPointF cursor) const
{
    if (mode_ != Mode::Box)
        painter.drawEllipse(cursor, diameter_ / 2.0, diameter_ / 2.0);
    else if (start_)
        painter.drawRect(QRectF(*start_, cursor));
}

void Brush::editStrokes(const QString& description, const std::function<void(LabelMap&)>& change)
{
    document_.editProject(description, [&](Project& project) {
        auto strokes = project.scene.strokes ? std::make_shared<LabelMap>(*project.scene.strokes)
                                             : std::make_shared<LabelMap>(getSceneImageSize(project), 1, noLabel);
        change(*strokes);
        project.scene.strokes = std::move(strokes);
    });
}

std::shared_ptr<const Layer> makeStrokeLayer(const Project& project)
{
    return makeLabelLayer(
        project.scene.strokes,
        {.colors = getClassColors(project), .mode = LabelMode::Fill, .opacity = 0.8, .outline = qRgb(255, 255, 255)});
}

}  // namespace segscope
