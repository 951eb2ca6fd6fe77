#include "ui/figures/palette.h"

#include <cmath>

namespace segscope {

QPalette makePalette(bool dark)
{
    const QColor window(dark ? 0x26292e : 0xf4f5f7);
    const QColor base(dark ? 0x1c1e22 : 0xffffff);
    const QColor text(dark ? 0xe6e8eb : 0x1d2127);
    QPalette palette(QColor(dark ? 0x363a41 : 0xf4f5f7), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixColors(text, window, 0.6));
    }
    // Otherwise disabled text is embossed.
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mixColors(base, text, 0.04));
    palette.setColor(QPalette::PlaceholderText, mixColors(text, window, 0.36));
    palette.setColor(QPalette::Mid, mixColors(window, text, 0.16));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x3d8bd9 : 0x1f74c9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6cb2f5 : 0x1565b8));
    return palette;
}

QPalette makePrintPalette()
{
    QPalette palette = makePalette(false);
    palette.setColor(QPalette::Window, Qt::white);
    return palette;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor getSeverityColor(Severity severity, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (severity) {
    case Severity::Good:
        return dark ? 0x4cc9a0 : 0x007a59;
    case Severity::Warning:
        return dark ? 0xf0b84a : 0x986400;
    case Severity::Bad:
        return dark ? 0xff8a5c : 0xbd3f00;
    case Severity::Neutral:
        break;
    }
    return palette.color(QPalette::Link);
}

QColor mixColors(const QColor& first, const QColor& second, double fraction)
{
    const auto interpolate = [&](int from, int to) {
        return static_cast<int>(std::lround(from + (to - from) * fraction));
    };
    return {interpolate(first.red(), second.red()), interpolate(first.green(), second.green()),
            interpolate(first.blue(), second.blue())};
}

}  // namespace segscope
