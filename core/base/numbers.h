#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

// Locale-independent number formatting and parsing.
namespace segscope {

/// Returns the shortest text that round-trips to `value`.
std::string formatNumber(double value);
std::string formatNumber(double value, int significantDigits);
std::string formatFixed(double value, int decimals);
/// Returns nullopt unless all of `text` is one number.
std::optional<double> parseNumber(std::string_view text);

/// Rounds `value` to `significantDigits` decimal digits.
double roundToDigits(double value, int significantDigits);
/// Returns the double with the same shortest decimal form as `value`: 0.7, not 0.699999988.
double convertToShortestDouble(float value);

template <std::integral T>
constexpr T divideRoundingUp(T value, std::type_identity_t<T> divisor)
{
    return (value + divisor - 1) / divisor;
}

template <std::integral T>
constexpr T roundUp(T value, std::type_identity_t<T> multiple)
{
    return divideRoundingUp(value, multiple) * multiple;
}

}  // namespace segscope
