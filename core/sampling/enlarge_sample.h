#pragma once

#include "core/sampling/sample_map.h"

namespace segscope {

/// Gives each pixel the label with the largest bilinear weight, so that slanted outlines do not become steps.
SampleMap enlargeSample(const SampleMap& sample, Size size);

}  // namespace segscope
