#pragma once

#include <span>

namespace segscope {

/// Writes the softmax of each run of `labelCount` logits to `probabilities`, which may alias `logits`. Logits are
/// clamped to at least `minLogit` after the largest is subtracted, which avoids denormal results.
void computeSoftmax(const float* logits, int labelCount, float minLogit, std::span<float> probabilities);

}  // namespace segscope
