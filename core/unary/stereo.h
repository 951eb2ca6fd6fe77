#pragma once

#include "core/base/parameter_table.h"
#include "core/base/run_context.h"
#include "core/image/raster.h"

// A pixel at x in the left view of a rectified pair, with disparity d, lies at x − d in the right view.
namespace segscope {

struct StereoOptions {
    int maxDisparity = 0;      ///< Pixels; 0 estimates it
    float windowSigma = 1.2F;  ///< σw, pixels
    bool fillsOcclusions = true;
};
const ParameterTable<StereoOptions>& getStereoParameters();

/// One channel for each disparity from 0: differences in census, colour and slope, averaged over a Gaussian window.
/// The mirrored right and left views give the right view's costs, mirrored.
CostMap computeMatchingCosts(const Raster<float>& left, const Raster<float>& right, int maxDisparity, float windowSigma,
                             const RunContext& context = {});
Raster<float> mirrorImage(const Raster<float>& image);

/// Estimates the maximum disparity from a downsampled pair. Throws an Error if the views seem to be swapped.
int estimateMaxDisparity(const Raster<float>& left, const Raster<float>& right, const RunContext& context = {});

/// The left-right consistency check, with a tolerance of 1 pixel. Unmarked pixels are occluded or mismatched.
Mask findConsistentPixels(const LabelMap& left, const LabelMap& mirroredRight);
/// Moves each disparity by up to half a pixel, to the lowest point of a parabola through its costs.
Raster<float> refineDisparities(const LabelMap& disparities, const CostMap& costs);
/// Fills each run of inconsistent pixels with the smaller disparity at its two ends, which is the background's.
void fillOcclusions(Raster<float>& disparities, const Mask& isConsistent);

}  // namespace segscope
