#pragma once

#include "core/features/training.h"

// One-layer baselines for an RBM's filters, with the same filter count, filter size, pooling and projection. `whitened`
// comes from computeWhitenedLightness().
namespace segscope {

FeatureNetwork makeRandomFilters(const Raster<float>& whitened, const FeatureOptions& options, uint64_t seed);
/// At evenly spaced orientations, with two wavelengths and two phases.
FeatureNetwork makeGaborFilters(const Raster<float>& whitened, const FeatureOptions& options);
/// Trains filters to classify the labels of `strokes`, by backpropagation through average pooling and a softmax.
FeatureNetwork trainSupervisedFilters(const Raster<float>& whitened, const LabelMap& strokes,
                                      const FeatureOptions& options, uint64_t seed, const RunContext& context = {});

/// Returns whether the eigenvalue ratio of the structure tensor of the first-layer `filter` exceeds 3.
bool isOriented(const FeatureLayer& layer, int filter);

}  // namespace segscope
