#pragma once

#include "ui/canvas/tool.h"
#include "ui/document/document.h"
#include "ui/figures/raster/layers.h"

namespace segscope {

/// Paints and erases the scene's strokes. One drag is one undo step.
class Brush : public QObject, public Tool {
    Q_OBJECT

public:
    /// `Box` assigns label 0 to all pixels outside the dragged rectangle.
    enum class Mode { Off, Paint, Erase, Box };

    explicit Brush(Document& document);

    Mode getMode() const { return mode_; }
    void setMode(Mode mode);
    Label getLabel() const { return label_; }
    void setLabel(Label label);
    int getDiameter() const { return diameter_; }
    void setDiameter(int pixels);
    void clearStrokes();

    /// Returns the argument for `Canvas::setTool`: null in `Mode::Off`.
    Tool* getTool() { return mode_ == Mode::Off ? nullptr : this; }

    void onPress(QPointF position) override;
    void onDrag(QPointF position) override;
    void onRelease() override;
    void paintCursor(QPainter& painter, QPointF cursor) const override;

Q_SIGNALS:
    void changed();

private:
    void editStrokes(const QString& description, const std::function<void(LabelMap&)>& change);

    Document& document_;
    Mode mode_ = Mode::Off;
    Label label_ = 1;
    int diameter_ = 9;
    std::optional<QPointF> start_;  ///< Set during a drag
    QPointF last_;
};

/// Returns null if `project` has no strokes.
std::shared_ptr<const Layer> makeStrokeLayer(const Project& project);

}  // namespace segscope
