#pragma once

#include <QWidget>

namespace segscope {

/// Asks for a path, saves the widget as SVG, PDF or PNG, and reports the outcome in the window.
void promptAndExportFigure(QWidget& figure);
void copyFigure(QWidget& figure);

/// Gives the widget a context menu with Copy and Export, and lets the Edit menu's entries find it when it has the
/// focus. Its accessible name is the suggested file name.
void makeExportable(QWidget& figure);
/// Sets the caption under every figure that is copied or exported from a descendant of `scope`.
void setFigureCaption(QWidget& scope, const QString& caption);
/// Returns `widget` or its nearest exportable ancestor, or null.
QWidget* findExportableAncestor(QWidget* widget);

}  // namespace segscope
