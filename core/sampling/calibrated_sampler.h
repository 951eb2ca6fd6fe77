#pragma once

#include "core/sampling/calibrated_costs.h"
#include "core/sampling/sampler.h"

namespace segscope {

struct CalibratedOptions {
    float noiseScale = 1;  ///< Multiplies the error of the costs
};

const ParameterTable<CalibratedOptions>& getCalibratedParameters();

/// Calibrated samplers work as this many parallel streams, whatever the thread count.
inline constexpr int calibratedStreamCount = 4;

/// Returns the channel of each pixel of a segmentation of the costs. It must be thread-safe.
using CostSolver = std::function<LabelMap(const CostMap&)>;

/// Returns samplers whose every transition adds a new, spatially correlated error to `costs`. Without a `solver`, each
/// pixel takes its cheapest label, so the marginals are softmax(−`costs` / noiseScale). With one, the sample is its
/// solution, less any island that is detached from the reference region of its label.
SamplerFactory makeCalibratedSampler(CalibratedCosts costs, const CalibratedOptions& options, uint64_t seed,
                                     CostSolver solver = {});

}  // namespace segscope
