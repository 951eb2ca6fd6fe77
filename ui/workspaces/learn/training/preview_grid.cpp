#include "ui/workspaces/learn/training/preview_grid.h"

#include "core/base/numbers.h"
#include "ui/figures/page_painter.h"
#include "ui/panels/class_styles.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/strings.h"

#include <QPainter>

namespace segscope {
namespace {

constexpr int margin = 5;

/// Renders at full size and then downscales, because nearest-neighbour sampling would break thin lines.
QImage renderPreview(const TrainingReport::Preview& preview, QSize size, const Project& project)
{
    const QSize drawn = size.expandedTo({preview.image->width(), preview.image->height()});
    return renderThumbnail(preview.image, {makeLabelLayer(preview.labels, {.colors = getClassColors(project)})}, drawn,
                           1, {})
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

PreviewGrid::PreviewGrid(const Document& document) : document_(document)
{
    setAccessibleName(tr("Training previews"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    makeExportable(*this);
}

void PreviewGrid::setPreviews(std::vector<TrainingReport::Preview> previews)
{
    previews_ = std::move(previews);
    update();
}

QSize PreviewGrid::getCellSize(int columns) const
{
    return {width() / columns, height() / divideRoundingUp(static_cast<int>(previews_.size()), columns)};
}

QSize PreviewGrid::getFittedSize(const TrainingReport::Preview& preview, int columns) const
{
    const QSize available = getCellSize(columns) - QSize(2 * margin, getTitleHeight(font()) + margin);
    return QSize(preview.image->width(), preview.image->height())
        .scaled(available.expandedTo({1, 1}), Qt::KeepAspectRatio);
}

int PreviewGrid::findBestColumnCount() const
{
    std::vector<double> areas(previews_.size());
    for (int columns = 1; columns <= std::ssize(previews_); ++columns)
        for (const TrainingReport::Preview& preview : previews_)
            areas[columns - 1] +=
                1.0 * getFittedSize(preview, columns).width() * getFittedSize(preview, columns).height();
    return static_cast<int>(std::ranges::max_element(areas) - areas.begin()) + 1;
}

void PreviewGrid::paintEvent(QPaintEvent*)
{
    if (previews_.empty())
        return;
    const int columns = findBestColumnCount();
    const QSize cell = getCellSize(columns);
    int maxHeight = 0;
    for (const TrainingReport::Preview& preview : previews_)
        maxHeight = std::max(maxHeight, getFittedSize(preview, columns).height());
    QPainter painter(this);
    painter.translate(QPoint(0, (cell.height() - getTitleHeight(font()) - maxHeight) / 2));
    for (int index = 0; const TrainingReport::Preview& preview : previews_) {
        const QSize size = getFittedSize(preview, columns);
        const QPoint corner(index % columns * cell.width(), index / columns * cell.height());
        const QRect area(corner + QPoint((cell.width() - size.width()) / 2, getTitleHeight(font())), size);
        paintTitle(painter, QRect(corner, cell).adjusted(margin, 0, -margin, 0), toQString(preview.title), palette());
        painter.drawImage(area, renderPreview(preview, size * devicePixelRatio(), document_.getProject()));
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        ++index;
    }
}

}  // namespace segscope
