#include "core/base/numbers.h"

#include <charconv>
#include <format>

namespace segscope {

std::string formatNumber(double value)
{
    return std::format("{}", value);
}

std::string formatNumber(double value, int significantDigits)
{
    return std::format("{:.{}g}", value, significantDigits);
}

std::string formatFixed(double value, int decimals)
{
    return std::format("{:.{}f}", value, decimals);
}

std::optional<double> parseNumber(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

double roundToDigits(double value, int significantDigits)
{
    return parseNumber(formatNumber(value, significantDigits)).value_or(value);
}

double convertToShortestDouble(float value)
{
    return parseNumber(std::format("{}", value)).value_or(value);
}

}  // namespace segscope
