#include "ui/widgets/plot.h"

#include "ui/figures/plot_layout.h"
#include "ui/figures/plot_painter.h"
#include "ui/widgets/figure_export.h"

#include <QMouseEvent>

namespace segscope {

Plot::Plot(const QString& name, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(name);
    makeExportable(*this);
    setMinimumSize(120, 90);
}

void Plot::setFigure(PlotFigure figure)
{
    figure_ = std::move(figure);
    update();
}

void Plot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPlot(painter, rect(), figure_, palette());
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || figure_.series.empty())
        return;
    const auto [x, y] = PlotLayout(figure_, rect(), font()).mapToValue(event->position());
    Q_EMIT dragged({x, y});
}

}  // namespace segscope
