#include "ui/shell/tab_strip.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace segscope {

TabStrip::TabStrip()
{
    setFont(makeBold(font()));
    setExpanding(false);
    setDrawBase(false);
}

QSize TabStrip::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + 32, fontMetrics().height() + 16};
}

void TabStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    for (int index = 0; index < count(); ++index) {
        const QRect tab = tabRect(index);
        const bool current = index == currentIndex();
        painter.setPen(palette().color(!current     ? QPalette::PlaceholderText
                                       : hasFocus() ? QPalette::Link
                                                    : QPalette::WindowText));
        painter.drawText(tab, Qt::AlignCenter, tabText(index));
        if (current)
            painter.fillRect(tab.left() + 10, height() - 3, tab.width() - 20, 3, palette().highlight());
    }
}

}  // namespace segscope
