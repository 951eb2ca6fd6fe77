#include "ui/workspaces/lessons/figure_view.h"

#include "ui/canvas/canvas.h"
#include "ui/figures/image_painter.h"
#include "ui/figures/page_painter.h"
#include "ui/figures/painting.h"
#include "ui/figures/raster/score_layers.h"
#include "ui/panels/grid_table.h"
#include "ui/panels/lineup.h"
#include "ui/panels/rank_chart.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/lessons/diagram.h"

#include <QPainter>

namespace segscope {

FigureView::FigureView()
{
    makeExportable(*this);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport_.setOverlay({.opacity = 1});
}

// A canvas refers to `viewport_`, so it must be destroyed first.
FigureView::~FigureView()
{
    delete body_;
}

template <class Make>
auto& FigureView::getBody(Make make)
{
    if (body_ == nullptr) {
        body_ = make();
        body_->setParent(this);
        body_->setMinimumSize(0, 0);
        body_->setContextMenuPolicy(Qt::NoContextMenu);
        body_->setFocusPolicy(Qt::StrongFocus);
        body_->show();
    }
    return *static_cast<decltype(make())>(body_);
}

void FigureView::setFigure(const Subfigure& figure)
{
    figure_ = figure;
    setObjectName(toQString(figure.key));
    setAccessibleName(toQString(figure.title));
    std::visit([this](const auto& content) { showContent(content); }, figure_.content);
    body_->setAccessibleName(accessibleName());
    if (figure.onPress)
        body_->setCursor(Qt::PointingHandCursor);
    layOutBody();
    update();
}

void FigureView::onPress(QPointF position)
{
    if (figure_.onPress)
        Q_EMIT edited(figure_.onPress({position.x(), position.y()}));
}

void FigureView::showContent(const ImageFigure& imageFigure)
{
    Canvas& canvas = getBody([this] {
        auto* widget = new Canvas(viewport_);
        widget->setTool(figure_.onPress ? static_cast<Tool*>(this) : nullptr);
        return widget;
    });
    viewport_.setImage(imageFigure.image);
    canvas.setLayers(makeLayers(imageFigure), imageFigure.boundaries ? makeBoundaryLegend() : Legend());
    canvas.setFont(scaleFont(parentWidget()->font(), 0.72));
}

void FigureView::showContent(const DiagramFigure& diagram)
{
    getBody([this] {
        auto* widget = new Diagram;
        connect(widget, &Diagram::pressed, this, &FigureView::onPress);
        return widget;
    }).setFigure(diagram);
}

void FigureView::showContent(const PlotFigure& plot)
{
    getBody([this] {
        auto* widget = new Plot({});
        connect(widget, &Plot::dragged, this, &FigureView::onPress);
        return widget;
    }).setFigure(plot);
}

void FigureView::showContent(const TextTable& table)
{
    getBody([] { return new GridTable({}, Qt::AlignHCenter); }).setTable(table);
}

void FigureView::showContent(const LineupFigure& lineup)
{
    decltype(thumbnails_) thumbnails;
    std::vector<Lineup::Entry> entries;
    for (const LineupFigure::Entry& entry : lineup.entries) {
        QImage& image = thumbnails[{lineup.image, entry.labels}] = thumbnails_[{lineup.image, entry.labels}];
        if (image.isNull())
            image = renderLineupImage(lineup, entry);
        entries.push_back({image, toQString(entry.name), entry.dimmed});
    }
    thumbnails_ = std::move(thumbnails);
    getBody([this] {
        auto* widget = new Lineup({});
        connect(widget, &Lineup::clicked, this, [this](int index) { onPress(QPoint(index, 0)); });
        connect(widget, &Lineup::moved, this,
                [this](int from, int to) { Q_EMIT edited(std::get<LineupFigure>(figure_.content).onMove(from, to)); });
        return widget;
    }).setEntries(std::move(entries), static_cast<bool>(lineup.onMove));
}

void FigureView::showContent(const ScoreTable& table)
{
    getBody([this] {
        auto* widget = new RankChart;
        widget->setFont(scaleFont(font(), 0.85));
        connect(widget, &RankChart::hovered, widget, &RankChart::setHighlighted);
        connect(widget, &RankChart::scoreClicked, this,
                [this](int candidate, int metric) { onPress(QPoint(metric, candidate)); });
        return widget;
    }).setTable(table);
}

void FigureView::layOutBody()
{
    if (body_ == nullptr)
        return;
    const int titleHeight = getTitleHeight(font());
    const QSize available(width(), std::max(1, height() - titleHeight));
    const QSizeF aspectRatio = getAspectRatio(figure_);
    const QSize size = aspectRatio.isEmpty() ? available : aspectRatio.scaled(available, Qt::KeepAspectRatio).toSize();
    body_->setGeometry({QPoint((width() - size.width()) / 2, titleHeight), size});
}

void FigureView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintTitle(painter, rect(), accessibleName(), palette());
}

}  // namespace segscope
