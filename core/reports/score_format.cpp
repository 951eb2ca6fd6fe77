#include "core/reports/score_format.h"

#include "core/base/numbers.h"

#include <cmath>

namespace segscope {

std::string formatScore(double value, int decimals)
{
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    return std::isnan(value) ? "–" : formatFixed(roundsToZero ? 0 : value, decimals);
}

}  // namespace segscope
