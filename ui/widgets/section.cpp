#include "ui/widgets/section.h"

#include "ui/widgets/box_layout.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QToolButton>

namespace segscope {
namespace {

class Header : public QToolButton {
public:
    QSize sizeHint() const override { return {60, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(makeBold(font()));
        painter.setPen(palette().color(hasFocus() || underMouse() ? QPalette::Link : QPalette::WindowText));
        painter.drawText(rect().adjusted(15, 0, 0, 0), Qt::AlignVCenter, text());

        painter.setPen(QPen(painter.pen().color(), 1.5));
        painter.translate(5, height() / 2.0);
        painter.rotate(isChecked() ? 90 : 0);
        painter.drawPolyline(QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}}));
    }
};

}  // namespace

Section::Section(const QString& title, State state, QWidget* parent) : QWidget(parent), header_(new Header)
{
    auto* content = new QWidget;
    body_ = makeBox<QVBoxLayout>(content, {}, 5);

    header_->setText(title);
    header_->setCheckable(true);
    header_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(header_, &QToolButton::toggled, content, &QWidget::setVisible);

    makeBox<QVBoxLayout>(this, {header_, content}, 2);
    content->hide();
    setExpanded(state == State::Expanded);
}

void Section::setExpanded(bool isExpanded)
{
    header_->setChecked(isExpanded);
}

}  // namespace segscope
