#include "ui/figures/ticks.h"

#include <array>
#include <cmath>

namespace segscope {
namespace {

/// Returns the multiples of `mantissa` × 10^`exponent` in `range`.
std::vector<Tick> makeTicks(Range range, int mantissa, int exponent, const QLocale& locale)
{
    constexpr double tolerance = 1e-6;
    const double step = mantissa * std::pow(10, exponent);
    const auto magnitude = static_cast<int>(std::floor(std::log10(std::max(-range.low, range.high))));
    const bool isScientific = magnitude > 6 || magnitude < -4;
    std::vector<Tick> ticks;
    for (auto index = static_cast<int64_t>(std::ceil(range.low / step - tolerance));
         static_cast<double>(index) <= range.high / step + tolerance; ++index) {
        const double value = static_cast<double>(index) * step;
        QString label = isScientific ? locale.toString(value, 'g', std::max(1, magnitude - exponent + 1))
                                     : locale.toString(value, 'f', std::max(0, -exponent));
        ticks.push_back({value, label.replace(u'-', u'−')});
    }
    return ticks;
}

}  // namespace

std::vector<Tick> selectTicks(const TickOptions& options, const QFontMetricsF& metrics, const QLocale& locale)
{
    constexpr int maxIntervalCount = 10;
    const double span = options.range.high - options.range.low;
    const double minStep = std::max(span / maxIntervalCount, options.isInteger ? 1.0 : 0.0) * (1 - 1e-9);
    const double unit = metrics.height();
    std::vector<Tick> denser;
    for (auto exponent = static_cast<int>(std::floor(std::log10(minStep)));; ++exponent) {
        for (const int mantissa : {1, 2, 5}) {
            const double step = mantissa * std::pow(10, exponent);
            if (step < minStep)
                continue;
            std::vector<Tick> ticks = makeTicks(options.range, mantissa, exponent, locale);
            if (ticks.size() < 2)
                return denser.empty() ? ticks : denser;
            const double extent =
                options.orientation == Qt::Horizontal ? measureWidestLabel(ticks, metrics) + unit / 4 : unit;
            const double gap = options.length * step / span - extent;
            if (gap >= 0.9 * unit)
                return ticks;
            if (gap >= 0)
                denser = std::move(ticks);
        }
    }
}

double measureWidestLabel(const std::vector<Tick>& ticks, const QFontMetricsF& metrics)
{
    double width = 0;
    for (const Tick& tick : ticks)
        width = std::max(width, metrics.horizontalAdvance(tick.label));
    return width;
}

}  // namespace segscope
