#pragma once

#include "core/base/parameter_table.h"
#include "core/image/contrast.h"
#include "core/sampling/region_model.h"
#include "core/sampling/sample_map.h"

namespace segscope {

enum class RegionKind { Gaussian, Histogram };

struct ModelOptions {
    int regionCount = 6;  ///< K; ignored with fixed costs
    RegionKind regionKind = RegionKind::Gaussian;
    float dataWeight = 1;    ///< β
    float lengthWeight = 2;  ///< λ, per pixel of boundary
    float contrast = 0.95F;  ///< κ
};
const ParameterTable<ModelOptions>& getModelParameters();

/// The observed data. All rasters have the same size.
struct Evidence {
    std::shared_ptr<const Raster<float>> features;  ///< Lab, or other channels on a similar scale
    std::shared_ptr<const EdgeMap> similarity;      ///< 1 where a boundary is unlikely, 0 where it is likely
    std::shared_ptr<const CostMap> costs;           ///< U; null if region models are sampled too
};

/// A label whose cost exceeds a pixel's minimum by this much is excluded there, for any β.
inline constexpr float excludedCost = 1e5F;

/// One raster for each label.
using CostPlanes = std::vector<Raster<float>>;

/// β·U, less each pixel's smallest value, and at most `excludedCost`.
CostPlanes computeWeightedCostPlanes(const CostMap& costs, float dataWeight);
/// Returns the channel count of `costs`. Throws an Error unless it is from 2 to `maxSampledLabels`.
int validateSampledLabelCount(const CostMap& costs);

/// p(ℓ, θ) ∝ Π p(θₖ) · exp(−β Σ Uᵢ(ℓᵢ) − λ Σ cᵢⱼ gᵢⱼ [ℓᵢ ≠ ℓⱼ]). Immutable, so chains share it.
class Model {
public:
    Model(Evidence evidence, const ModelOptions& options);

    Size size() const { return pairCosts_.size(); }
    int labelCount() const { return labelCount_; }
    const ModelOptions& getOptions() const { return options_; }
    const Raster<float>& getFeatures() const { return *features_; }
    /// λ·c·g
    const EdgeMap& getPairCosts() const { return pairCosts_; }
    /// Null if the costs are fixed.
    const RegionModel* getRegionModel() const { return regions_.get(); }
    /// Empty unless the costs are fixed.
    const CostPlanes& getFixedCosts() const { return fixedCosts_; }

    double computeBoundaryEnergy(const SampleMap& labels) const;

private:
    ModelOptions options_;
    int labelCount_;
    std::shared_ptr<const Raster<float>> features_;
    EdgeMap pairCosts_;
    std::unique_ptr<RegionModel> regions_;
    CostPlanes fixedCosts_;
};

}  // namespace segscope
