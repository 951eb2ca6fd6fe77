#pragma once

#include "core/crf/dense_crf.h"
#include "core/image/neighbors.h"

namespace segscope {

struct GridMeanFieldOptions {
    int sweeps = 10;
};
const ParameterTable<GridMeanFieldOptions>& getGridMeanFieldParameters();

/// Updates one site at a time, from Q = softmax(−U): Qᵢ ← softmax(−Uᵢ + λ Σⱼ wᵢⱼ Qⱼ). Each update minimises the free
/// energy over Qᵢ, so that never rises. With two labels this is the Boltzmann machine's mean field.
MeanField runGridMeanField(const GridModel& model, int sweeps, Keep keep = Keep::Labels,
                           const RunContext& context = {});

/// ΣQ log Q + ΣQ·U + λ Σ wᵢⱼ (1 − Qᵢ·Qⱼ) before the first sweep and after each.
std::vector<double> computeGridFreeEnergies(const GridModel& model, int sweeps, const RunContext& context = {});

}  // namespace segscope
