#pragma once

#include "core/base/run_context.h"
#include "core/features/rbm.h"
#include "core/image/image.h"

namespace segscope {

/// Larger images are downsampled to this pixel count before learned features are computed.
inline constexpr size_t maxFeaturePixelCount = 250'000;

/// Returns the input of every network: the lightness of `image` at no more than `maxFeaturePixelCount` pixels, whitened
/// and contrast-normalised.
Raster<float> computeWhitenedLightness(const Image& image);

/// An RBM applied to every patch of the layer below, and pooled to half the size.
struct FeatureLayer {
    static constexpr int pool = 2;

    Rbm rbm;
    int side = 0;
    bool isConvolutional = false;  ///< Whether probabilistic max-pooling is used
    Matrix inputOffset;            ///< One row each: the RBM's input is (input + offset) · gain
    Matrix inputGain;

    Raster<float> standardizeInput(Raster<float> input) const;
    /// `input` must be standardised. The result has its size, rounded up to a multiple of `pool`.
    Matrix computeHidden(const Raster<float>& input, const RunContext& context = {}) const;
    Raster<float> computeOutput(const Raster<float>& input, const RunContext& context = {}) const;
    /// Reconstructs a standardised one-channel `input` from the hidden probabilities.
    Raster<float> reconstructInput(const Raster<float>& input) const;
};

/// Turns an image into a few channels that describe its texture.
struct FeatureNetwork {
    static constexpr const char* settingKey = "features";

    std::vector<FeatureLayer> layers;
    Matrix projection;  ///< From the descriptors to the channels
    Matrix projectionBias;

    /// Returns the local mean activation of every filter of every layer, at half the size of `whitened`.
    Matrix computeDescriptors(const Raster<float>& whitened, const RunContext& context = {}) const;
    /// Sets `projection` to the first `channelCount` principal components of the descriptors of `whitened`.
    void fitProjection(std::span<const Raster<float>> whitened, int channelCount, const RunContext& context = {});
    /// At the descriptors' size. Together the channels have a standard deviation of about 1.
    Raster<float> computeFeatures(const Image& image, const RunContext& context = {}) const;

    std::string toText() const;
    static FeatureNetwork fromText(std::string_view text);
};

}  // namespace segscope
