#include "ui/canvas/pane_grid.h"

#include "core/base/numbers.h"

namespace segscope {

PaneGrid::PaneGrid(const Viewport& viewport, QWidget* parent) : QWidget(parent), viewport_(viewport)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 120);
    connect(&viewport, &Viewport::changed, this, &PaneGrid::arrangeGrid);
}

void PaneGrid::showPanes(std::vector<QWidget*> panes)
{
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!child->isWindow() && !std::ranges::contains(panes, child))
            child->hide();
    panes_ = std::move(panes);
    for (QWidget* pane : panes_) {
        if (pane->parentWidget() != this)
            pane->setParent(this);
        pane->show();
    }
    arrangeGrid();
}

void PaneGrid::arrangeGrid()
{
    constexpr int gap = 8;
    const int count = static_cast<int>(panes_.size());
    const Size image = viewport_.getImageSize();
    const int titleHeight = fontMetrics().height() + gap;
    const auto getCellSize = [&](int columns) {
        return QSize((width() + gap) / columns - gap, (height() + gap) / divideRoundingUp(count, columns) - gap);
    };
    const auto getScale = [&](int columns) {
        return std::min(getCellSize(columns).width() / (image.width + 1.0),
                        (getCellSize(columns).height() - titleHeight) / (image.height + 1.0));
    };
    int columns = 1;
    for (int candidate = 2; candidate <= count; ++candidate)
        if (getScale(candidate) > getScale(columns))
            columns = candidate;
    for (int index = 0; index < count; ++index) {
        const QSize cell = getCellSize(columns);
        panes_[index]->setGeometry(
            {QPoint(index % columns * (cell.width() + gap), index / columns * (cell.height() + gap)), cell});
    }
}

}  // namespace segscope
