#pragma once

#include "core/engine/engine.h"
#include "core/engine/method.h"

namespace segscope {

struct SegmentResult {
    std::shared_ptr<const LabelMap> labels;               ///< The input's ids
    std::shared_ptr<const ProbabilityMap> probabilities;  ///< A channel for each of `ids`; may be null
    std::vector<Label> ids;

    size_t byteCount() const { return labels->byteCount() + (probabilities ? probabilities->byteCount() : 0); }
};

/// Runs the method that `settings` name on a problem that has unary costs.
SegmentResult segment(const Problem& problem, const Settings& settings, const SegmentRequest& request = {},
                      const RunContext& context = {});
/// Likewise for a project. Throws an Error if the project has neither an input nor usable strokes.
SegmentResult segment(Engine& engine, const Project& project, const SegmentRequest& request = {},
                      const RunContext& context = {});
/// Returns the method's energy before the first step and after each; empty if the method is not iterative.
std::vector<double> computeSegmentEnergies(Engine& engine, const Project& project, const RunContext& context = {});
/// Returns the argmin of the unary costs.
std::shared_ptr<const LabelMap> getUnrefinedLabels(Engine& engine, const Project& project,
                                                   const RunContext& context = {});

/// Returns the defaults that depend on the project's kind of input.
Settings getSegmentDefaults(const Project& project);
/// Returns those defaults, overridden by `project.settings`.
Settings getSegmentSettings(const Project& project);
/// Returns the value of exactly those options that affect the result.
Settings getEffectiveSettings(const Project& project);
/// `getEffectiveSettings`, and the models that affect the result: for a pinned result or a settings file.
Configuration getEffectiveConfiguration(const Project& project);
/// Every parameter of any method or input, each once.
std::vector<Parameter> getSegmentParameters();

/// Returns null for null `strokes`.
SharedLabels getReducedStrokes(StageCache& cache, const SharedLabels& strokes, Size size);
/// Downsamples to at most `maxPixelCount` pixels, scales the length parameters to match, and drops the ground truths.
Project makeReducedProject(Engine& engine, const Project& project, size_t maxPixelCount);

}  // namespace segscope
