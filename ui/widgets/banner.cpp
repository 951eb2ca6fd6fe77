#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace segscope {

Banner::Banner(Closable closable, QWidget* parent) : QWidget(parent), label_(makeLabel())
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(label_, 1);
    if (closable == Closable::Yes) {
        auto* close = new QToolButton;
        close->setText(QStringLiteral("×"));
        close->setAccessibleName(tr("Dismiss the message"));
        close->setAutoRaise(true);
        connect(close, &QToolButton::clicked, this, &Banner::clearMessage);
        layout->addWidget(close, 0, Qt::AlignTop);
    }
    hide();
}

void Banner::showMessage(const QString& message, Severity severity)
{
    label_->setText(message);
    severity_ = severity;
    setVisible(!message.isEmpty());
    update();
}

void Banner::appendWarnings(const QString& warnings)
{
    const bool isShowingFailure = !getMessage().isEmpty() && severity_ == Severity::Bad;
    QStringList lines = (getMessage() + '\n' + warnings).split('\n', Qt::SkipEmptyParts);
    lines.removeDuplicates();
    showMessage(lines.join('\n'), isShowingFailure ? Severity::Bad : Severity::Warning);
}

QString Banner::getMessage() const
{
    return label_->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor color = getSeverityColor(severity_, palette());
    painter.fillRect(rect(), mixColors(palette().color(QPalette::Window), color, 0.13));
    painter.fillRect(0, 0, 3, height(), color);
}

}  // namespace segscope
