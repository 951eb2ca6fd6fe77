#pragma once

#include <algorithm>
#include <cmath>

// std::max(x, NaN) and std::min(x, NaN) return x, which would let a check pass on NaN. These return NaN.
namespace segscope::test {

inline double maxOrNan(double first, double second)
{
    return std::isnan(second) ? second : std::max(first, second);
}

inline double minOrNan(double first, double second)
{
    return -maxOrNan(-first, -second);
}

double maxOrNan(const std::ranges::input_range auto& values)
{
    return std::ranges::fold_left(values, -HUGE_VAL, [](double max, double value) { return maxOrNan(max, value); });
}

}  // namespace segscope::test
