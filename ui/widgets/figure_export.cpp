#include "ui/widgets/figure_export.h"

#include "core/base/error.h"
#include "core/io/write.h"
#include "ui/figures/encoding.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QPainter>

namespace segscope {
namespace {

constexpr const char* exportableProperty = "exportable";
constexpr const char* captionProperty = "figureCaption";

struct FigureExport {
    Q_DECLARE_TR_FUNCTIONS(FigureExport)
};

constexpr int captionMargin = 6;

QString findCaption(const QWidget& figure)
{
    const QWidget* scope = &figure;
    while (scope->parentWidget() != nullptr && !scope->property(captionProperty).isValid())
        scope = scope->parentWidget();
    return scope->property(captionProperty).toString();
}

/// Returns a drawing of `figure` above its caption.
Drawing makeDrawing(QWidget& figure)
{
    const QString caption = findCaption(figure);
    QFont font = figure.font();
    font.setPixelSize(10);
    QRect captionArea(captionMargin, figure.height() + captionMargin, figure.width() - 2 * captionMargin, 0);
    captionArea.setHeight(QFontMetrics(font).boundingRect(captionArea, Qt::TextWordWrap, caption).height() +
                          2 * captionMargin);
    const QSize size(figure.width(), caption.isEmpty() ? figure.height() : captionArea.bottom() + 1);
    const auto paint = [=, &figure](QPainter& painter) {
        painter.fillRect(QRect({}, size), figure.palette().window());
        painter.setFont(font);
        painter.setPen(figure.palette().color(QPalette::PlaceholderText));
        painter.drawText(captionArea, Qt::TextWordWrap, caption);
        figure.render(&painter, {}, {}, QWidget::DrawChildren);
    };
    return {size, paint, figure.logicalDpiX(), figure.accessibleName()};
}

}  // namespace

void promptAndExportFigure(QWidget& figure)
{
    const auto path = promptSavePath(&figure, FigureExport::tr("Export Figure"), figure.accessibleName().remove('/'),
                                     FigureExport::tr("PNG image (*.png);;SVG drawing (*.svg);;PDF document (*.pdf)"));
    if (!path)
        return;
    runAndShowError(&figure, [&] {
        // A widget can be painted only on the GUI thread.
        const std::string bytes = encodeDrawing(makeDrawing(figure), getFigureFormat(*path));
        getWindowServices(&figure).startExport(
            FigureExport::tr("Export Figure"), *path,
            [bytes](const std::filesystem::path& file, const RunContext&) { writeBytes(file, bytes); });
    });
}

void copyFigure(QWidget& figure)
{
    QApplication::clipboard()->setImage(rasterizeDrawing(makeDrawing(figure)));
    getWindowServices(&figure).showStatus(FigureExport::tr("Copied the figure"));
}

void makeExportable(QWidget& figure)
{
    figure.setProperty(exportableProperty, true);
    figure.setFocusPolicy(Qt::StrongFocus);
    figure.setContextMenuPolicy(Qt::ActionsContextMenu);
    figure.addAction(FigureExport::tr("Copy Figure"), &figure, [&figure] { copyFigure(figure); });
    figure.addAction(FigureExport::tr("Export Figure…"), &figure, [&figure] { promptAndExportFigure(figure); });
}

void setFigureCaption(QWidget& scope, const QString& caption)
{
    scope.setProperty(captionProperty, caption);
}

QWidget* findExportableAncestor(QWidget* widget)
{
    while (widget != nullptr && !widget->property(exportableProperty).toBool())
        widget = widget->parentWidget();
    return widget;
}

}  // namespace segscope
