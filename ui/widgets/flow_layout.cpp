#include "ui/widgets/flow_layout.h"

#include <utility>

namespace segscope {
namespace {

int getWidthWithGap(const QLayoutItem& item, int gap)
{
    return item.isEmpty() ? 0 : item.sizeHint().width() + gap;
}

}  // namespace

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout(parent)
{
    setContentsMargins(0, 0, 0, 0);
    setSpacing(gap);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(items_);
}

void FlowLayout::addStretch()
{
    addItem(new QSpacerItem(0, 0));
}

QSize FlowLayout::getMaxItemSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

QSize FlowLayout::sizeHint() const
{
    int width = -spacing();
    for (const QLayoutItem* item : items_)
        width += getWidthWithGap(*item, spacing());
    return minimumSize().expandedTo({width, 0});
}

// Height-for-width is avoided, because Qt would then treat the siblings' preferred heights as minimum heights.
QSize FlowLayout::minimumSize() const
{
    const QSize largest = getMaxItemSize();
    return {largest.width(), lineCount_ * (largest.height() + spacing()) - spacing()};
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const int lineHeight = getMaxItemSize().height();
    int lineCount = 0;
    for (int first = 0; first < count(); ++lineCount) {
        int remainingWidth = rect.width() + spacing() - getWidthWithGap(*items_[first], spacing());
        int end = first + 1;
        for (; end < count() && getWidthWithGap(*items_[end], spacing()) <= std::max(remainingWidth, 0); ++end)
            remainingWidth -= getWidthWithGap(*items_[end], spacing());
        for (QPoint corner = rect.topLeft() + QPoint(0, lineCount * (lineHeight + spacing())); first < end; ++first) {
            QLayoutItem& item = *items_[first];
            item.setGeometry({corner, QSize(item.sizeHint().width(), lineHeight)});
            corner.rx() +=
                item.spacerItem() != nullptr ? std::exchange(remainingWidth, 0) : getWidthWithGap(item, spacing());
        }
    }
    if (std::exchange(lineCount_, std::max(lineCount, 1)) != std::max(lineCount, 1))
        invalidate();
}

}  // namespace segscope
