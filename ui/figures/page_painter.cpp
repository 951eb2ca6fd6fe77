#include "ui/figures/page_painter.h"

#include "ui/figures/formula_painter.h"
#include "ui/figures/image_painter.h"
#include "ui/figures/lineup_painter.h"
#include "ui/figures/painting.h"
#include "ui/figures/plot_painter.h"
#include "ui/figures/rank_chart_painter.h"
#include "ui/figures/table_painter.h"

namespace segscope {
namespace {

struct ContentPainter {
    void operator()(const ImageFigure& figure) const { paintImageFigure(painter, area, figure); }
    void operator()(const DiagramFigure& diagram) const
    {
        paintDiagram(painter, area, diagram, palette.color(QPalette::WindowText));
    }
    void operator()(const PlotFigure& plot) const { paintPlot(painter, area, plot, palette, locale); }
    void operator()(const TextTable& table) const { paintTable(painter, area, table, palette); }
    void operator()(const LineupFigure& lineup) const { paintLineup(painter, area, lineup, palette); }
    void operator()(const ScoreTable& table) const
    {
        painter.setFont(scaleFont(painter.font(), 0.85));
        RankChartPainter(table, area, painter.font()).paint(painter, palette);
    }

    QPainter& painter;
    QRectF area;
    const QPalette& palette;
    const QLocale& locale;
};

void paintGrid(QPainter& painter, const QRectF& area, std::span<const Subfigure> subfigures, const QPalette& palette,
               const QLocale& locale)
{
    QSize gridSize(1, 1);
    for (const Subfigure& subfigure : subfigures) {
        const auto [row, column, rowSpan, columnSpan] = subfigure.cell;
        gridSize = gridSize.expandedTo({column + columnSpan, row + rowSpan});
    }
    const QSizeF spacing = QSizeF(0.7, 0.3) * QFontMetricsF(painter.font()).height();
    const double width = (area.width() + spacing.width()) / gridSize.width();
    const double height = (area.height() + spacing.height()) / gridSize.height();
    for (const Subfigure& subfigure : subfigures) {
        const auto [row, column, rowSpan, columnSpan] = subfigure.cell;
        const QRectF cell(area.topLeft() + QPointF(column * width, row * height),
                          QSizeF(columnSpan * width, rowSpan * height) - spacing);
        paintSubfigure(painter, cell, subfigure, palette, locale);
    }
}

}  // namespace

QSizeF getAspectRatio(const Subfigure& subfigure)
{
    if (const auto* figure = std::get_if<ImageFigure>(&subfigure.content))
        return QSize(figure->image->width(), figure->image->height());
    if (const auto* diagram = std::get_if<DiagramFigure>(&subfigure.content))
        return {diagram->size.x, diagram->size.y};
    return {};
}

int getTitleHeight(const QFont& font)
{
    return QFontMetrics(font).height() + 6;
}

void paintTitle(QPainter& painter, const QRectF& area, const QString& title, const QPalette& palette)
{
    const QRectF line(area.topLeft(), QSizeF(area.width(), getTitleHeight(painter.font())));
    painter.save();
    painter.setFont(scaleFont(painter.font(), 1, true));
    painter.setPen(palette.color(QPalette::WindowText));
    drawFittedText(painter, line, title, Qt::AlignCenter, 0.6);
    painter.restore();
}

void paintSubfigure(QPainter& painter, const QRectF& area, const Subfigure& subfigure, const QPalette& palette,
                    const QLocale& locale)
{
    paintTitle(painter, area, toFigureText(subfigure.title), palette);
    const double titleHeight = subfigure.title.empty() ? 0 : getTitleHeight(painter.font());
    painter.save();
    std::visit(ContentPainter{painter, area.adjusted(0, titleHeight, 0, 0), palette, locale}, subfigure.content);
    painter.restore();
}

void paintPage(QPainter& painter, QRectF area, const FigurePage& page, const QPalette& palette, const QLocale& locale)
{
    const QFont font = painter.font();
    const double unit = QFontMetricsF(font).height();
    // Each of these two removes its part from the bottom of `area`.
    const auto reserveRow = [&](double height) {
        area.setBottom(area.bottom() - height - 0.4 * unit);
        return QRectF(area.left(), area.bottom() + 0.4 * unit, area.width(), height);
    };
    const auto paintParagraph = [&](const Text& text, const QFont& textFont, QPalette::ColorRole role, int alignment) {
        const QString string = toFigureText(text);
        const int flags = alignment | Qt::TextWordWrap | Qt::TextDontClip;
        painter.setFont(textFont);
        painter.setPen(palette.color(role));
        if (!string.isEmpty())
            painter.drawText(reserveRow(painter.boundingRect(area, flags, string).height()), flags, string);
    };
    painter.save();
    paintParagraph(page.explanation, scaleFont(font, 0.92), QPalette::WindowText, Qt::AlignLeft);
    if (!page.formula.empty()) {
        const QPainterPath outlines = typesetFormula(QString::fromStdString(page.formula));
        painter.setFont(scaleFont(font, 0.85));
        paintFormula(painter, reserveRow(measureFormula(outlines, painter.font()).height()), outlines, palette);
    }
    paintParagraph(page.settings, scaleFont(font, 0.85), QPalette::PlaceholderText, Qt::AlignHCenter);
    paintParagraph(page.finding, scaleFont(font, 1.05, true), QPalette::Link, Qt::AlignHCenter);

    if (!page.title.empty()) {
        painter.setFont(scaleFont(font, 1.5, true));
        painter.setPen(palette.color(QPalette::WindowText));
        drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), 1.5 * unit)}, toFigureText(page.title),
                       Qt::AlignLeft);
        area.setTop(area.top() + 1.9 * unit);
    }
    painter.setFont(scaleFont(font, 0.92));
    paintGrid(painter, area, page.subfigures, palette, locale);
    painter.restore();
}

}  // namespace segscope
