#pragma once

#include "core/sampling/model.h"

// Rescales each kind of unary costs so that their error has the standard Gumbel distribution. The constants were chosen
// for the coverage of 90% area intervals; docs/performance/sampling.md has the data.
namespace segscope {

/// How one label's error is correlated in space.
struct ErrorCorrelation {
    float length = 0;          ///< In pixels
    float sharedFraction = 0;  ///< The fraction of the variance that is common to the whole image
};

struct CalibratedCosts {
    CostPlanes planes;    ///< In units of the error; `excludedCost` where a stroke excludes the label
    SampleMap reference;  ///< The segmentation without error
    std::vector<ErrorCorrelation> correlations;  ///< By label
    float errorScale = 1;                        ///< Converts `planes` back to the units of the unary costs
};

/// For a network's scores. A label's cost is limited by the distance to its region, so no outline is certain.
CalibratedCosts calibrateScoreCosts(const CostMap& costs);

/// For rough labels, whose error is a displacement of their outlines. `reference` is the input with its unlabelled
/// pixels filled in, and `isUnlabelled` marks those. Only the exclusions of `costs` are used.
CalibratedCosts calibrateLabelCosts(const CostMap& costs, SampleMap reference, const Mask& isUnlabelled);

/// For the costs of `strokes`, whose segmentation is `reference`. The error grows with the distance from the outline to
/// the strokes.
CalibratedCosts calibrateStrokeCosts(const CostMap& costs, SampleMap reference, const LabelMap& strokes);

}  // namespace segscope
