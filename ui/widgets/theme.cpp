#include "ui/widgets/theme.h"

#include <QApplication>
#include <QLabel>
#include <QProxyStyle>
#include <QStyleOption>

namespace segscope {
namespace {

/// Fusion draws check box frames and checked buttons in a darker shade, which is invisible in a dark theme.
class ApplicationStyle : public QProxyStyle {
public:
    ApplicationStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QPalette& colors = option->palette;
        const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element == PE_IndicatorCheckBox && box != nullptr && isDark(colors)) {
            QStyleOptionButton outlined = *box;
            outlined.palette.setColor(QPalette::Window, colors.color(QPalette::PlaceholderText));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            QStyleOption tinted = *option;
            tinted.palette.setColor(QPalette::Button,
                                    mixColors(colors.color(QPalette::Button), colors.color(QPalette::Highlight), 0.45));
            QProxyStyle::drawPrimitive(element, &tinted, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }
};

}  // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new ApplicationStyle);
        return dark;
    }();
    QApplication::setPalette(makePalette(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
}

QLabel* makeLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* makeHint(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text, double scale)
{
    QLabel* label = makeLabel(text);
    QFont font = makeBold(label->font());
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

}  // namespace segscope
