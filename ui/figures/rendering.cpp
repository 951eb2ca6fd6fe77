#include "ui/figures/rendering.h"

#include "ui/figures/page_painter.h"
#include "ui/figures/painting.h"
#include "ui/figures/palette.h"
#include "ui/figures/plot_layout.h"
#include "ui/figures/table_painter.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <clocale>

namespace segscope {
namespace {

constexpr int pageMargin = 14;

/// Qt needs an application object for its font database. It lives until the process ends.
void ensureGuiApplication()
{
    if (qGuiApp != nullptr)
        return;
    // A desktop's theme and input method plugins would connect to the display.
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE"})
        qunsetenv(name);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);
    static int argumentCount = 0;
    // Qt warns if XDG_RUNTIME_DIR is not set, as is usual without a desktop.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    new QGuiApplication(argumentCount, nullptr);
    QLoggingCategory::setFilterRules({});
    // The constructor has switched the C library to the user's locale.
    std::setlocale(LC_NUMERIC, "C");
}

QFont makePrintFont(int pixelSize)
{
    // A generic family, which every SVG viewer resolves.
    QFont font(QStringLiteral("sans-serif"));
    font.setPixelSize(pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

template <class Content, class Paint>
std::string renderContent(const Content& content, Paint paint, QSize size, const QFont& font, FigureFormat format,
                          const std::string& description = {})
{
    const auto paintAll = [&](QPainter& painter) {
        const QPalette palette = makePrintPalette();
        const QRectF page({}, size);
        painter.fillRect(page, palette.window());
        painter.setFont(font);
        paint(painter, page.adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin), content, palette, QLocale::c());
    };
    return encodeDrawing({.size = size,
                          .paint = paintAll,
                          .title = toFigureText(content.title),
                          .description = toFigureText(description)},
                         format);
}

QSizeF measureContent(const Subfigure& subfigure, const QFont& font)
{
    constexpr QSizeF defaultSize(612, 420);
    if (const QSizeF aspectRatio = getAspectRatio(subfigure); !aspectRatio.isEmpty())
        return aspectRatio.scaled(defaultSize.width(), defaultSize.width(), Qt::KeepAspectRatio);
    if (const auto* table = std::get_if<TextTable>(&subfigure.content))
        return 1.3 * QSizeF(measureTable(*table, font));
    if (const auto* scores = std::get_if<ScoreTable>(&subfigure.content))
        return QSizeF(8 + 5 * scores->metrics.size(), 2 + 2 * scores->rows.size()) * QFontMetricsF(font).height();
    if (const auto* plot = std::get_if<PlotFigure>(&subfigure.content); plot != nullptr && plot->isSquare) {
        // With unlimited height, the width limits the data area and every legend entry keeps its full name.
        constexpr double maxHeight = 1e5;
        const PlotLayout layout(*plot, {0, 0, defaultSize.width(), maxHeight}, font, QLocale::c());
        return {defaultSize.width(), std::max(layout.xTitleArea.bottom() + 1, 2 * layout.dataArea.top())};
    }
    return defaultSize;
}

}  // namespace

std::string renderPage(const FigurePage& page, FigureFormat format)
{
    ensureGuiApplication();
    return renderContent(page, paintPage, {1024, 768}, makePrintFont(18), format);
}

std::string renderSubfigure(const Subfigure& subfigure, FigureFormat format, const std::string& description)
{
    ensureGuiApplication();
    const QFont font = makePrintFont(17);
    const QSize margins(2 * pageMargin, 2 * pageMargin + (subfigure.title.empty() ? 0 : getTitleHeight(font)));
    return renderContent(subfigure, paintSubfigure, measureContent(subfigure, font).toSize() + margins, font, format,
                         description);
}

std::string renderPlotSvg(const PlotFigure& plot, const std::string& description)
{
    return renderSubfigure({.cell = Subfigure::GridCell(), .content = plot}, FigureFormat::Svg, description);
}

}  // namespace segscope
