#pragma once

#include "core/base/parameter.h"

#include <QColor>
#include <QRectF>

#include <algorithm>
#include <array>

class QPainter;
class QRectF;

namespace segscope {

/// Maps values to a perceptually uniform colour map.
class ColorScale {
public:
    enum class Colors { Viridis, Inferno };
    ColorScale() : ColorScale(Range{0, 1}) {}
    explicit ColorScale(Range getRange, Colors colors = Colors::Viridis);

    Range getRange() const { return range_; }
    /// Returns the position of `value` in the range, from 0 to 255.
    int getLevel(float value) const
    {
        const float scaled = (value - low_) * levelsPerUnit_;
        return scaled > 0 ? static_cast<int>(std::min(scaled, 255.F)) : 0;
    }
    QRgb getColor(int level) const { return table_[level]; }
    QRgb operator()(float value) const { return table_[getLevel(value)]; }

    /// Paints the colour bar between its end values, in the painter's pen and font.
    void paintLegend(QPainter& painter, const QRectF& area) const;

private:
    Range range_;
    float low_;
    float levelsPerUnit_;
    std::array<QRgb, 256> table_{};
};

}  // namespace segscope
