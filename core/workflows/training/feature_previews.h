#pragma once

#include "core/features/network.h"
#include "core/workflows/training/training.h"

namespace segscope {

/// Adds the first layer's filters, and the last layer's maps and a reconstruction of the centre of `whitened`.
void addNetworkPreviews(const FeatureNetwork& network, const Raster<float>& whitened, TrainingReport& report);
/// Adds the first three feature channels as an RGB image.
void addChannelPreview(const FeatureNetwork& network, const Image& image, TrainingReport& report);

}  // namespace segscope
