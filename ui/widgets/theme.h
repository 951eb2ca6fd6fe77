#pragma once

#include "ui/figures/palette.h"

#include <QFont>

class QLabel;

namespace segscope {

enum class Theme { System, Light, Dark };
void applyTheme(Theme theme);

inline QFont makeBold(QFont font)
{
    font.setBold(true);
    return font;
}

/// Returns a word-wrapping plain-text label.
QLabel* makeLabel(const QString& text = {});
QLabel* makeHint(const QString& text = {});
QLabel* makeHeading(const QString& text, double scale = 1);

}  // namespace segscope
