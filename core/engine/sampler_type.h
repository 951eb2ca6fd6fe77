#pragma once

#include "core/engine/problem.h"
#include "core/project/project.h"
#include "core/sampling/chains.h"

namespace segscope {

/// `transitionsPerDraw` is set so that a draw takes a few milliseconds on a small photo. After the warm-up, a run
/// continues until it has converged, for `minDraws` to `maxDraws` per chain.
struct DrawSchedule {
    int transitionsPerDraw;
    int warmUpDraws;
    int minDraws;
    int maxDraws;
    int observationsPerDraw = 1;
    /// A run that is far from converged after this many draws counts them as warm-up, and again after twice as many.
    /// 0 disables this.
    int extendedWarmUpDraws = 0;
};

/// The shape of a posterior at the size at which it is sampled.
struct PosteriorShape {
    Size size;
    int labelCount;
    bool hasFixedCosts;
};

/// Describes one kind of `Sampler`. It defines the window's controls and the flags.
struct SamplerType {
    std::string key;
    Text name;
    std::vector<Parameter> parameters;
    /// Returns the defaults for `scene`. Those of β and λ depend on the sizes in `settings`.
    std::function<Settings(const Scene& scene, const Settings& settings)> getDefaults;
    std::function<DrawSchedule(const PosteriorShape&)> getSchedule;
    /// The problem may have been reduced from `imageSize`, to which the settings refer.
    std::function<SamplerFactory(const Problem&, const Settings&, Size imageSize, const RunContext&)> makeFactory;
    bool hasPerLabelState = true;  ///< Whether each chain holds rasters for each label
    bool hasLevelSets = false;     ///< Whether its chains are `LevelSetSampler`s
    bool isIndependent = false;    ///< Whether its draws are independent, so that it has no chain parameters
    /// Replaces this type for an image without strokes or an input, unless `stages` is 1. May be null.
    std::shared_ptr<const SamplerType> twoStageVariant;
    /// Returns the mean-field marginals of the same model, for comparison. May be empty.
    std::function<ProbabilityMap(const Problem&, const Settings&, const RunContext&)> computeMeanField;
};

/// The first is the default without an input or strokes.
const std::vector<SamplerType>& getSamplerTypes();
const Parameter& getSamplerParameter();
const Parameter& getStagesParameter();
/// Resolves the settings `sampler`, `stages` and `unary-noise`, and their defaults.
const SamplerType& getSelectedSampler(const Settings& settings, bool hasFixedCosts);

}  // namespace segscope
