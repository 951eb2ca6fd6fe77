#pragma once

#include "core/image/raster.h"

// One row of the mean-field update. `row` holds the messages on entry, padded as filters pad them.
namespace segscope {

/// Replaces `row` with the logits, message − cost, shifted so that each pixel's maximum is 0.
void computeShiftedLogits(const float* costs, int labelCount, int width, float* row);
/// Writes each pixel's argmax to `labels`. `row` must hold shifted logits.
void findBestLabels(const float* row, int labelCount, int width, Label* labels);
/// Replaces the shifted logits in `row` with their softmax.
void convertToProbabilities(int labelCount, int width, float* row);
/// Multiplies each pixel's values by a matrix whose rows are padded as the pixels are.
void mixLabels(const float* matrix, int labelCount, int width, float* row);

// Two labels need one channel: the difference between label 1's value and label 0's.
void computeLogitDifferences(const float* costs, int width, float* row);
/// Replaces the logit differences in `row` with Q₁ − Q₀.
void convertToProbabilityDifferences(int width, float* row);

}  // namespace segscope
