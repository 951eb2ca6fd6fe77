#pragma once

#include "core/base/text.h"

#include <cmath>
#include <limits>
#include <span>

namespace segscope {

/// A metric's value, or NaN and the reason why it is undefined.
struct Score {
    double value = std::numeric_limits<double>::quiet_NaN();
    Text undefinedReason;

    static Score makeUndefined(Text reason) { return {.undefinedReason = std::move(reason)}; }
    bool isDefined() const { return !std::isnan(value); }
};

/// Returns the mean of the defined scores or, if there is none, the first score.
inline Score computeMeanScore(std::span<const Score> scores)
{
    double sum = 0;
    int count = 0;
    for (const Score& score : scores) {
        if (score.isDefined()) {
            sum += score.value;
            ++count;
        }
    }
    if (count > 0)
        return {sum / count};
    return scores.empty() ? Score::makeUndefined(Text::tr("There is nothing to compare.")) : scores.front();
}

}  // namespace segscope
