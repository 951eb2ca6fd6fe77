#pragma once

#include <string>

namespace segscope {

/// Returns `value` in fixed-point notation, or a dash for NaN.
std::string formatScore(double value, int decimals = 4);

}  // namespace segscope
