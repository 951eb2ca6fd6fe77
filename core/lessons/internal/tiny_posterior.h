#pragma once

#include "core/image/strokes.h"
#include "core/sampling/sampler.h"

namespace segscope {

/// A distribution over the binary labelings of about a dozen pixels. Bit i of a labeling's index is pixel i's label.
struct TinyDistribution {
    Size size;
    std::vector<double> probabilities;  ///< By labeling

    /// Returns each pixel's probability of label 1.
    std::vector<double> computeMarginals() const;
    /// Returns the distribution of the number of pixels with label 1.
    std::vector<Point> computeAreaDistribution() const;
    /// Returns the largest absolute difference between the marginals.
    double computeMaxError(const TinyDistribution& exact) const;
};

struct TinyPosterior : TinyDistribution {
    /// Enumerates every labeling.
    TinyPosterior(Size gridSize, const std::function<double(const SampleMap&)>& energy);

    std::vector<double> energies;  ///< By labeling
    double logPartition = 0;       ///< log Z
};

/// Returns the empirical distribution of `count` samples from four chains.
TinyDistribution sampleDistribution(const SamplerFactory& factory, int count);

}  // namespace segscope
