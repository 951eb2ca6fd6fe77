#pragma once

#include "core/engine/stage_cache.h"
#include "core/image/image.h"
#include "core/project/configuration.h"
#include "core/unary/unary.h"

namespace segscope {

using SharedImage = std::shared_ptr<const Image>;
using SharedLabels = std::shared_ptr<const LabelMap>;
using SharedRaster = std::shared_ptr<const Raster<float>>;

/// What learned or user-supplied models add to the image and the costs. Any pointer may be null.
struct Cues {
    std::shared_ptr<const FeatureNetwork> features;  ///< Null if their weight is 0
    double featureWeight = 0;
    std::shared_ptr<const BoundaryModel> boundaries;
    std::shared_ptr<const LabelCompatibility> compatibility;
};

/// The input of a method or a sampler, apart from its options. `Engine::makeProblem` builds it from a project.
struct Problem {
    StageCache* cache;
    SharedImage image;
    std::shared_ptr<const Unary> unary;  ///< With the strokes as constraints; null without an input or strokes
    SharedLabels strokes;                ///< May be null
    Cues cues = Cues();
};

// A structured binding fails to compile when a member is added, so none can be left out of the key.
inline auto getKeyParts(const Problem& problem)
{
    const auto& [cache, image, unary, strokes, cues] = problem;
    const auto& [features, featureWeight, boundaries, compatibility] = cues;
    return std::tie(cache, image, unary, strokes, features, featureWeight, boundaries, compatibility);
}

}  // namespace segscope
