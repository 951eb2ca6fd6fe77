#pragma once

#include "core/filter/lattice.h"
#include "core/sampling/sampler.h"

namespace segscope {

/// The fully connected CRF, p(x) ∝ exp(−Σ Uᵢ(xᵢ) + ½ Σₗ xₗᵀ K xₗ), where K is the weighted sum of the two kernels.
struct DenseCrfModel {
    std::shared_ptr<const CostMap> costs;
    std::shared_ptr<const Lattice> appearance;
    float appearanceWeight = 0;  ///< w₁
    float smoothnessSigma = 1;   ///< θγ
    float smoothnessWeight = 0;  ///< w₂
};

/// Exact block Gibbs. With K = AᵀA, all pixels are independent given z = Ax + ε, as the units of an RBM are.
SamplerFactory makeDenseCrfSampler(const DenseCrfModel& model);

/// Returns the energy function of the distribution that `makeDenseCrfSampler` samples.
std::function<double(const SampleMap&)> makeDenseCrfEnergy(const DenseCrfModel& model);

}  // namespace segscope
