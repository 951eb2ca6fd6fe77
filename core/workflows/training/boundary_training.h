#pragma once

#include "core/learning/boundary_model.h"
#include "core/workflows/training/training.h"

namespace segscope {

/// Learns to predict the ground truths' boundaries, and adds a curve and previews to `report`. `withFeatures` adds the
/// project's learned features as a cue, and trains some first if it has none.
BoundaryModel trainBoundaryModel(const TrainingRequest& request, const TrainingSplit& split, int stepsPerImage,
                                 bool withFeatures, TrainingReport& report, const RunContext& context);

}  // namespace segscope
