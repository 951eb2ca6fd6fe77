#pragma once

#include "core/sampling/calibrated_costs.h"

namespace segscope {

/// Samples are stratified in blocks of this many, and consecutive pairs are antithetic.
inline constexpr int stratifiedBlockSize = 100;

enum class ErrorDistribution {
    Gumbel,
    Logistic,  ///< The difference of two Gumbel errors, for two labels
};

/// Identifies one label's error in one sample.
struct ErrorFieldKey {
    uint64_t seed = 0;
    int64_t sampleIndex = 0;
    int label = 0;
};

/// Draws a smooth field with the standard `distribution` at every point, through a Gaussian copula. The result has the
/// lowest resolution from which it can be interpolated to `size`.
Raster<float> drawErrorField(const ErrorFieldKey& key, ErrorDistribution distribution, ErrorCorrelation correlation,
                             Size size);

}  // namespace segscope
