#pragma once

#include "core/sampling/level_set_sampler.h"
#include "core/sampling/retained_samples.h"
#include "ui/figures/raster/layers.h"

namespace segscope {

/// Darkens the image, so that thin lines are visible on any background.
std::shared_ptr<const Layer> makeVeilLayer(double darkness);

struct OutlinedSample {
    std::shared_ptr<const SampleMap> labels;
    QRgb color = 0;
};
/// Draws translucent one-pixel boundaries, which accumulate where they coincide.
std::shared_ptr<const Layer> makeOutlinesLayer(std::vector<OutlinedSample> samples, double opacity);

struct ContourLevel {
    float value = 0;
    QRgb color = 0;
};
/// Draws isolines at the ascending `levels`, and tints the band between the first and the last.
std::shared_ptr<const Layer> makeContourLayer(std::shared_ptr<const Raster<float>> values,
                                              std::vector<ContourLevel> levels);

inline constexpr QRgb raisedColor = 0xffff9d3c;
inline constexpr QRgb loweredColor = 0xff4db8ff;
inline constexpr QRgb proposedColor = 0xfffff06b;
/// Colours `values` by sign, saturating at ±`maxMagnitude`.
std::shared_ptr<const Layer> makeSignedLayer(std::shared_ptr<const Raster<float>> values, float maxMagnitude);

/// Draws the perturbation, its points, the previous boundary and the relabelled pixels.
Layers makeProposalLayers(const std::shared_ptr<const Proposal>& proposal, Size imageSize);

std::shared_ptr<const Layer> makeMarkerLayer(QPoint pixel);

}  // namespace segscope
