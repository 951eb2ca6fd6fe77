#pragma once

#include "core/sampling/sample_map.h"

#include <opencv2/core.hpp>

namespace segscope {

/// Returns, for each of `labels`, the chamfer distance to its region, blurred by σ = 1. A pixel measures
/// `unitsPerPixel`, and distances are limited to 64 pixels.
std::vector<cv::Mat1s> computeRegionDistances(const SampleMap& regions, std::span<const int> labels, int unitsPerPixel);

}  // namespace segscope
