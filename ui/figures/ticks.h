#pragma once

#include "core/base/parameter.h"

#include <QFontMetricsF>
#include <QLocale>

namespace segscope {

struct Tick {
    double value = 0;
    QString label;
};

struct TickOptions {
    Range range;        ///< `low` must be less than `high`
    double length = 0;  ///< Of the axis, in pixels
    Qt::Orientation orientation = Qt::Horizontal;
    bool isInteger = false;  ///< Whether ticks must lie on integers
};

/// Returns the densest ticks at multiples of 1, 2 or 5 times a power of ten whose labels are well separated. A short
/// axis gets closer labels rather than a single one, as long as they do not overlap.
std::vector<Tick> selectTicks(const TickOptions& options, const QFontMetricsF& metrics, const QLocale& locale);
double measureWidestLabel(const std::vector<Tick>& ticks, const QFontMetricsF& metrics);

}  // namespace segscope
