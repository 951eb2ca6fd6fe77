#pragma once

#include "core/workflows/evaluation/evaluation.h"

namespace segscope {

/// The maps of one image, at the ODS threshold.
struct EvaluatedMaps {
    LabelMap result;       ///< For an edge map, its thresholded pixels
    LabelMap groundTruth;  ///< The first ground truth
    LabelMap boundaries;   ///< BoundaryPixel values
};

EvaluatedMaps loadEvaluatedMaps(const Evaluation& evaluation, size_t image, const EvaluationRequest& request,
                                const RunContext& context = {});

}  // namespace segscope
