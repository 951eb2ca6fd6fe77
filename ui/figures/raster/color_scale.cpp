#include "ui/figures/raster/color_scale.h"

#include "ui/figures/palette.h"

#include <QLocale>
#include <QPainter>

namespace segscope {
namespace {

// Evenly spaced samples of van der Walt and Smith's colour maps (CC0).
using Stops = std::array<QRgb, 9>;
constexpr Stops viridis = {0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
constexpr Stops inferno = {0x000004, 0x210c4a, 0x57106e, 0x8a226a, 0xbc3754, 0xe45a31, 0xf98e09, 0xf9cb35, 0xfcffa4};

}  // namespace

ColorScale::ColorScale(Range getRange, Colors colors)
    : range_(getRange), low_(static_cast<float>(getRange.low)),
      levelsPerUnit_(getRange.high == getRange.low ? 0 : static_cast<float>(256 / (getRange.high - getRange.low)))
{
    const Stops& stops = colors == Colors::Viridis ? viridis : inferno;
    for (size_t getLevel = 0; getLevel < table_.size(); ++getLevel) {
        const double position = static_cast<double>(getLevel * (stops.size() - 1)) / 255;
        const size_t stop = std::min(static_cast<size_t>(position), stops.size() - 2);
        table_[getLevel] = mixColors(stops[stop], stops[stop + 1], position - static_cast<double>(stop)).rgb();
    }
}

void ColorScale::paintLegend(QPainter& painter, const QRectF& area) const
{
    const QString low = QLocale().toString(range_.low, 'g', 3);
    const QString high = QLocale().toString(range_.high, 'g', 3);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignLeft, low);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, high);
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF bar = area.adjusted(metrics.horizontalAdvance(low) + 5, area.height() / 4,
                                     -metrics.horizontalAdvance(high) - 5, -area.height() / 4);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int level = 0; level <= 255; level += 15)
        gradient.setColorAt(level / 255.0, table_[level]);
    painter.fillRect(bar, gradient);
}

}  // namespace segscope
