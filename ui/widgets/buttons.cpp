#include "ui/widgets/buttons.h"

#include <QAction>
#include <QToolButton>

namespace segscope {

QToolButton* makeButton(QAction& action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setMinimumHeight(button->fontMetrics().height() + 10);
    return button;
}

void setActionToolTip(QAction& action, const QString& toolTip)
{
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setWhatsThis(key.isEmpty() ? toolTip : QStringLiteral("%1 (%2)").arg(toolTip, key));
    action.setToolTip(action.whatsThis());
}

void setDisabledReason(QAction& action, const QString& reason)
{
    action.setEnabled(reason.isEmpty());
    action.setToolTip(reason.isEmpty() ? action.whatsThis() : reason);
}

}  // namespace segscope
