#pragma once

#include "core/features/training.h"
#include "core/workflows/training/training.h"

namespace segscope {

/// Segments the scenes that have strokes, or an input and a ground truth: by colour alone, with `network` and with each
/// baseline filter bank. Adds the scores and the first scene's results to `report`.
void compareFeatures(const TrainingRequest& request, const FeatureNetwork& network, std::span<const int> sceneIndices,
                     TrainingReport& report, const RunContext& context);

}  // namespace segscope
