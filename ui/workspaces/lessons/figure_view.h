#pragma once

#include "core/reports/figure.h"
#include "ui/canvas/tool.h"
#include "ui/canvas/viewport.h"

#include <QWidget>

namespace segscope {

/// One of a lesson's figures under its title. Its object name is the figure's key.
class FigureView : public QWidget, private Tool {
    Q_OBJECT

public:
    FigureView();
    ~FigureView() override;

    /// The type of `figure.content` must be the same in every call.
    void setFigure(const Subfigure& figure);
    const Subfigure& getFigure() const { return figure_; }

Q_SIGNALS:
    void edited(const segscope::Settings& changes);

protected:
    void resizeEvent(QResizeEvent*) override { layOutBody(); }
    void paintEvent(QPaintEvent* event) override;

private:
    void onPress(QPointF position) override;
    void onDrag(QPointF position) override { onPress(position); }

    void showContent(const ImageFigure& imageFigure);
    void showContent(const DiagramFigure& diagram);
    void showContent(const PlotFigure& plot);
    void showContent(const TextTable& table);
    void showContent(const LineupFigure& lineup);
    void showContent(const ScoreTable& table);
    /// Returns the widget under the title, which `make` creates on the first call.
    template <class Make>
    auto& getBody(Make make);
    void layOutBody();

    Subfigure figure_;
    Viewport viewport_;
    QWidget* body_ = nullptr;
    std::map<std::pair<std::shared_ptr<const void>, std::shared_ptr<const void>>, QImage> thumbnails_;
};

}  // namespace segscope
