#pragma once

#include "core/engine/sampling.h"
#include "core/engine/scoring.h"

// Credible intervals over one or more samples. Areas are in image pixels.
namespace segscope {

/// By label.
std::vector<CredibleInterval> computeLabelAreaIntervals(const Summary& summary, const SampleSpace& space);

/// Measures the connected region that contains the image pixel (x, y). Uses at most 100 samples.
CredibleInterval computeRegionAreaInterval(std::span<const RetainedSample> samples, int x, int y,
                                           const SampleSpace& space, const RunContext& context = {});

/// Returns one interval per metric, or nullopt if no sample has a score. Uses at most 40 samples.
std::vector<std::optional<CredibleInterval>> computeScoreIntervals(Engine& engine, const Project& project,
                                                                   std::span<const RetainedSample> samples,
                                                                   const SampleSpace& space, const MetricList& metrics,
                                                                   const RunContext& context = {});

}  // namespace segscope
