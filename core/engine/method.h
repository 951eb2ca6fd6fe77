#pragma once

#include "core/crf/dense_crf.h"
#include "core/engine/problem.h"

namespace segscope {

struct SegmentRequest {
    Keep keep = Keep::Labels;
    std::optional<int> steps;  ///< Stop after this many of the steps that `Method::computeEnergies` lists

    bool operator==(const SegmentRequest&) const = default;
};

struct Solution {
    LabelMap labels;               ///< Channel indices of the costs
    ProbabilityMap probabilities;  ///< Empty unless requested, and for a method that has none
};

struct Preset {
    std::string key;
    Text name;
    Settings settings;
};

/// An algorithm from unary costs to labels. It defines the window's controls, the flags and the tuning search space.
/// Its functions receive only the values of `parameters`.
struct Method {
    std::string key;
    Text name;
    Text summary;
    std::vector<Parameter> parameters;
    std::vector<std::string> lengthKeys;  ///< Parameters in pixels, which scale with a preview
    Settings strokeDefaults;              ///< Defaults that differ for costs from strokes
    Settings stereoDefaults;              ///< Likewise for matching costs
    bool usesCues = false;                ///< Whether learned features and label compatibilities affect it
    std::function<Solution(const Problem&, const Settings&, const SegmentRequest&, const RunContext&)> solve;

    // For an iterative method.
    Text stepName;
    Text energyName;
    std::string stepCountKey;  ///< The parameter, if any, that has the effect of `SegmentRequest::steps`
    /// Returns the energy before the first step and after each.
    std::function<std::vector<double>(const Problem&, const Settings&, const RunContext&)> computeEnergies;

    // For tuning.
    std::vector<Preset> presets;
    std::vector<Settings> searchStarts;        ///< Besides the presets
    std::map<std::string, Range> sweepRanges;  ///< Where a slider's range is too wide for a sweep
    std::vector<std::string> expensiveKeys;    ///< Trials that agree in these share a cached stage
};

/// The first is the default.
const std::vector<Method>& getMethods();
const Parameter& getMethodParameter();
const Method& getSelectedMethod(const Settings& settings);

}  // namespace segscope
