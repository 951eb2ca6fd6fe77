#pragma once

#include <QString>

class QAction;
class QToolButton;

namespace segscope {

/// Returns a text button that triggers `action` and shows its icon text.
QToolButton* makeButton(QAction& action);

/// Sets the tooltip, followed by the action's shortcut.
void setActionToolTip(QAction& action, const QString& toolTip);

/// Disables `action` with `reason` as its tooltip, or enables it if `reason` is empty.
void setDisabledReason(QAction& action, const QString& reason);

}  // namespace segscope
