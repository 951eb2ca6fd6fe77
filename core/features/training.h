#pragma once

#include "core/base/parameter_table.h"
#include "core/features/network.h"

namespace segscope {

enum class RbmKind { Convolutional, Patches };

struct FeatureOptions {
    RbmKind kind = RbmKind::Convolutional;
    int layerCount = 1;
    int filterCount = 24;
    int filterSide = 7;  ///< Of the first layer
    int channelCount = 3;
    int stepCount = 1500;  ///< For each layer
};
const ParameterTable<FeatureOptions>& getFeatureParameters();

/// Returns the minimum image side that contains a training crop.
int getMinTrainingSide(const FeatureOptions& options);

struct FeatureProgress {
    const FeatureNetwork& network;  ///< Its last layer is the one in training
    int step = 0;                   ///< Counted over all layers
    double trainingError = 0;       ///< Squared reconstruction error over the squared input
    double heldOutError = 0;
};

/// Trains the layers greedily, each on the output of the previous one. The images come from computeWhitenedLightness();
/// `heldOut` is used only for the error passed to `observe`.
FeatureNetwork trainFeatures(std::span<const Raster<float>> training, std::span<const Raster<float>> heldOut,
                             const FeatureOptions& options, uint64_t seed,
                             const std::function<void(const FeatureProgress&)>& observe = {},
                             const RunContext& context = {});

/// A random square of one of the images.
Raster<float> drawRandomCrop(std::span<const Raster<float>> images, int side, Random& random);

}  // namespace segscope
