#include "ui/figures/raster/score_layers.h"

#include "core/image/alignment.h"
#include "core/image/resample.h"
#include "core/reports/colors.h"

#include <QCoreApplication>
#include <QPainter>

namespace segscope {

QImage renderRegionThumbnail(const std::shared_ptr<const Image>& image, const LabelMap& labels,
                             const LabelMap* reference, int side)
{
    const Size size = limitSize(labels.size(), static_cast<size_t>(side) * side);
    LabelMap reduced = resizeNearest(labels, size);
    if (reference != nullptr)
        reduced = alignLabels(reduced, resizeNearest(*reference, size));
    return renderThumbnail(image, {makeLabelLayer(std::make_shared<LabelMap>(std::move(reduced)))}, {side, side}, 1,
                           {.opacity = 0.8});
}

std::shared_ptr<const Layer> makeBoundaryLayer(const LabelMap& boundaries)
{
    std::array<QPolygonF, 4> centers;
    for (int y = 0; y < boundaries.height(); ++y)
        for (int x = 0; x < boundaries.width(); ++x)
            if (const Label kind = boundaries.at(x, y); kind != static_cast<Label>(BoundaryPixel::None))
                centers.at(kind) << QPointF(x + 0.5, y + 0.5);
    return makeDrawingLayer([centers, size = boundaries.size()](QPainter& painter) {
        painter.fillRect(QRect(0, 0, size.width, size.height), QColor(0, 0, 0, 165));
        painter.setRenderHint(QPainter::Antialiasing, false);
        const double width = std::max(1.0, 1.6 / painter.transform().m11());
        for (const BoundaryPixel kind : {BoundaryPixel::Missed, BoundaryPixel::Spurious, BoundaryPixel::Matched}) {
            painter.setPen(QPen(QColor(getBoundaryColor(kind)), width));
            painter.drawPoints(centers[static_cast<size_t>(kind)]);
        }
    });
}

Legend makeBoundaryLegend()
{
    const auto color = [](BoundaryPixel kind) { return QColor(getBoundaryColor(kind)).rgb(); };
    return {.entries = {{color(BoundaryPixel::Matched), QCoreApplication::translate("Boundaries", "matched")},
                        {color(BoundaryPixel::Missed), QCoreApplication::translate("Boundaries", "missed")},
                        {color(BoundaryPixel::Spurious), QCoreApplication::translate("Boundaries", "spurious")}}};
}

std::shared_ptr<const Image> makeBlankImage(Size size)
{
    return std::make_shared<Image>(size, 1, 235.F);
}

}  // namespace segscope
