#include "core/io/internal/values.h"

#include "core/base/error.h"
#include "core/base/numbers.h"

#include <bit>
#include <cmath>

namespace segscope::io {
namespace {

/// An order-preserving, self-inverse mapping of float bits to integers. NaNs sort beyond the infinities, so a
/// vectorised integer minimum and maximum detects them too.
int32_t toOrderedBits(int32_t bits)
{
    return bits ^ (bits >> 31 & INT32_MAX);
}

[[noreturn]] void throwInvalidValues(const Raster<float>& values, bool (*isInvalid)(float), const Text& valueName)
{
    const auto first = static_cast<size_t>(std::ranges::find_if(values.values(), isInvalid) - values.values().begin());
    const size_t pixel = first / values.channels();
    throw Error(Text::tr("The array contains %1 %2 values, the first at row %3, column %4, channel %5 (zero-based).")
                    .arg(std::ranges::count_if(values.values(), isInvalid), valueName, pixel / values.width(),
                         pixel % values.width(), first % values.channels()));
}

}  // namespace

ValueRange computeValueRange(const Raster<float>& values)
{
    constexpr size_t chunkSize = 4 * pixelsPerChunk;
    std::vector<int32_t> extremes(2 * divideRoundingUp(values.values().size(), chunkSize));
    parallelForChunks(values.values().size(), chunkSize, [&](size_t begin, size_t end) {
        int32_t low = INT32_MAX;
        int32_t high = INT32_MIN;
        for (const float value : values.values().subspan(begin, end - begin)) {
            low = std::min(low, toOrderedBits(std::bit_cast<int32_t>(value)));
            high = std::max(high, toOrderedBits(std::bit_cast<int32_t>(value)));
        }
        extremes[2 * (begin / chunkSize)] = low;
        extremes[2 * (begin / chunkSize) + 1] = high;
    });
    const auto [low, high] = std::ranges::minmax(extremes);
    const ValueRange range{std::bit_cast<float>(toOrderedBits(low)), std::bit_cast<float>(toOrderedBits(high))};
    if (std::isnan(range.low) || std::isnan(range.high))
        throwInvalidValues(values, [](float value) { return std::isnan(value); }, Text::fromVerbatim("NaN"));
    return range;
}

ValueRange computeFiniteRange(const Raster<float>& values)
{
    const ValueRange range = computeValueRange(values);
    if (std::isinf(range.low) || std::isinf(range.high))
        throwInvalidValues(values, [](float value) { return std::isinf(value); }, Text::tr("infinite"));
    return range;
}

}  // namespace segscope::io
