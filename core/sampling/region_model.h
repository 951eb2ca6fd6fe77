#pragma once

#include "core/base/random.h"
#include "core/image/raster.h"

#include <memory>

namespace segscope {

/// The appearance model p(x | θ) of a region, with a conjugate prior on θ. A set of pixels enters only through the sum
/// of its sufficient statistics, and its cost −log p is the dot product of that sum with the parameters. `weight` is β,
/// the exponent of each pixel's likelihood.
class RegionModel {
public:
    virtual ~RegionModel() = default;

    /// The length of `statistics` and of `parameters`.
    virtual int statisticCount() const = 0;
    /// A `sign` of −1 removes the pixel.
    virtual void addPixel(size_t pixel, double sign, double* statistics) const = 0;
    /// Draws θ from its posterior. The parameters include the weight.
    virtual void drawParameters(const double* statistics, double weight, Random& random, float* parameters) const = 0;
    /// The region's energy with θ integrated out, up to a term that is the same for every segmentation.
    virtual double computeIntegratedEnergy(const double* statistics, double weight) const = 0;
    /// Sets `costs` for consecutive pixels. They are linear in the parameters.
    virtual void fillCosts(const float* parameters, size_t firstPixel, std::span<float> costs) const = 0;
};

/// A Gaussian over any number of channels, with a normal-inverse-Wishart prior.
std::unique_ptr<RegionModel> makeGaussianRegions(const Raster<float>& features);
/// A histogram over a palette that k-means finds, with a Dirichlet prior.
std::unique_ptr<RegionModel> makeHistogramRegions(const Raster<float>& features);

}  // namespace segscope
