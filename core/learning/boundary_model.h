#pragma once

#include "core/image/contrast.h"
#include "core/learning/boundary_cues.h"
#include "core/learning/perceptron.h"

#include <optional>

namespace segscope {

/// Predicts from local cues the probability that an annotator draws a boundary at each pixel.
struct BoundaryModel {
    static constexpr const char* settingKey = "boundary-model";

    Perceptron perceptron = Perceptron();
    std::optional<FeatureNetwork> network;  ///< A copy, independent of the project's feature model

    /// Downscales `image` to at most `maxFeaturePixelCount` pixels.
    BoundaryCues computeCues(const Image& image, const RunContext& context = {}) const;
    /// Returns the learned similarity of adjacent pixels, at the size of `image`.
    EdgeMap computeSimilarity(const Image& image, const RunContext& context = {}) const;

    std::string toText() const;
    static BoundaryModel fromText(std::string_view text);
};

/// Returns, for each pixel, the probability of a boundary through the 2×2 block whose top left corner it is.
Raster<float> computeBoundaryProbability(const Perceptron& perceptron, const BoundaryCues& cues,
                                         const RunContext& context = {});

struct BoundaryExamples {
    Matrix cues;
    Matrix targets;  ///< The fraction of ground truths with a boundary within one pixel
};

/// Draws a third of the examples from boundary pixels. `groundTruths` must have the size of the image.
BoundaryExamples drawBoundaryExamples(const BoundaryCues& cues, std::span<const LabelMap> groundTruths, int count,
                                      Random& random);

/// Receives the step and the cross-entropies on the training and held-out examples.
using BoundaryObserver = std::function<void(const Perceptron&, int step, double training, double heldOut)>;
Perceptron trainBoundaryPerceptron(std::span<const BoundaryExamples> training,
                                   std::span<const BoundaryExamples> heldOut, int stepCount, uint64_t seed,
                                   const BoundaryObserver& onProgress, const RunContext& context = {});

}  // namespace segscope
