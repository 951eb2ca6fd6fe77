#pragma once

#include "core/crf/options.h"
#include "core/filter/kernel_sum.h"

namespace segscope {

/// Builds the appearance kernel's lattice. It depends only on `image`, θα and θβ, so it can be cached.
Lattice makeAppearanceLattice(const Raster<float>& image, const DenseCrfOptions& options,
                              const RunContext& context = {});

/// `appearance` may be null if its weight is 0.
Kernels makeKernels(Size size, const Lattice* appearance, const DenseCrfOptions& options);

/// A fully connected CRF. It does not own `costs` or the lattice.
struct DenseCrf {
    const CostMap& costs;
    Kernels kernels;
    Raster<float> compatibility;  ///< Empty for Potts
};

struct MeanField {
    LabelMap labels;               ///< Channels of the costs
    ProbabilityMap probabilities;  ///< Q; empty for Keep::Labels
};

enum class Keep { Labels, LabelsAndProbabilities };

/// Updates all pixels at once, from Q = softmax(−U): Q ← softmax(−U − μ(w₁K̃₁ + w₂K̃₂)Q), or for Potts,
/// Q ← softmax(−U + (w₁K̃₁ + w₂K̃₂)Q).
MeanField runMeanField(const DenseCrf& crf, int iterations, Keep keep = Keep::Labels, const RunContext& context = {});

/// Returns ΣQ log Q + ΣQ·U − ½ΣQ·messages before the first iteration and after each.
std::vector<double> computeFreeEnergies(const DenseCrf& crf, int iterations, const RunContext& context = {});

/// Returns the pairwise weight between pixel (x, y) and every pixel: one row of w₁K̃₁ + w₂K̃₂.
Raster<float> computeKernelWeights(const Kernels& kernels, int x, int y, const RunContext& context = {});

}  // namespace segscope
