#pragma once

#include "core/sampling/sampler.h"

namespace segscope {

struct OutlineOptions {
    int sweepCount = 32;  ///< The length of each layer's chain
};

const ParameterTable<OutlineOptions>& getOutlineParameters();

/// Returns two-stage samplers. Their transitions are those of `regionSampler`, which samples `model`. Their labels are
/// level-set outlines drawn given the current regions, by a chain that starts afresh for each sample.
SamplerFactory makeTwoStageSampler(SamplerFactory regionSampler, std::shared_ptr<const Model> model,
                                   const EdgeMap& similarity, const OutlineOptions& options);

}  // namespace segscope
