#pragma once

#include "core/workflows/tuning/settings_evaluator.h"

namespace segscope {

struct SweepAxis {
    Parameter parameter;
    std::vector<double> values;
};

/// Returns the numeric parameters that affect the project's result; for the CRF, θα and θβ come first.
std::vector<Parameter> getSweepableParameters(const Project& project);
/// Returns the range in which the score usually varies and runs are fast.
Range getDefaultSweepRange(const Parameter& parameter);
inline constexpr int defaultSweepSteps = 12;
/// Spaces the values evenly, or geometrically over a wide range. Removes duplicate integers.
SweepAxis makeAxis(const Parameter& parameter, Range range, int steps = defaultSweepSteps);

/// A metric over a grid of settings.
struct Sweep {
    explicit Sweep(std::vector<SweepAxis> sweptAxes = {});

    std::vector<SweepAxis> axes;
    std::vector<std::optional<double>> scores;  ///< The first axis varies fastest. Empty until computed
    double inputScore = NAN;

    std::vector<int> getStepIndices(size_t cell) const;
    Settings getSettings(size_t cell) const;
    std::optional<size_t> findBestCell(const Metric& metric) const;
};

/// Fills the grid from coarse to fine, and calls `onUpdate` after each batch.
Sweep runSweep(SettingsEvaluator& evaluator, Sweep sweep, const RunContext& context,
               const std::function<void(const Sweep&)>& onUpdate = {});

/// Writes one CSV row per cell, including the score of the unrefined input.
void writeSweep(const std::filesystem::path& path, const Sweep& sweep, const Metric& metric);

}  // namespace segscope
