#pragma once

#include <QPalette>

namespace segscope {

/// Returns the palette of the light or the dark theme.
QPalette makePalette(bool dark);
/// Returns the light palette with a white background, for files.
QPalette makePrintPalette();
bool isDark(const QPalette& palette);

enum class Severity { Neutral, Good, Warning, Bad };
/// Returns a color that is legible as text on the palette's window color.
QColor getSeverityColor(Severity severity, const QPalette& palette);
/// Interpolates linearly from `first` (`fraction` 0) to `second` (`fraction` 1).
QColor mixColors(const QColor& first, const QColor& second, double fraction);

}  // namespace segscope
