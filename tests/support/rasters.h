#pragma once

#include "core/base/random.h"
#include "core/image/image.h"

namespace segscope::test {

/// `values` are in row-major order.
LabelMap makeLabelMap(int width, const std::vector<Label>& values);
LabelMap makeRandomLabels(Size size, int labelCount, Random& random);
Raster<float> makeRandomRaster(Size size, int channels, float low, float high, Random& random);
/// Returns the fraction of pixels with equal labels.
double computeAgreement(const LabelMap& first, const LabelMap& second);

}  // namespace segscope::test
