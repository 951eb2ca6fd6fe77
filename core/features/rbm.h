#pragma once

#include "core/features/matrix.h"

namespace segscope {

/// A Gaussian-Bernoulli restricted Boltzmann machine: E(v, h) = ½|v|² − vᵀWh − bᵀh − cᵀv.
struct Rbm {
    Matrix weights;      ///< W; a column for each hidden unit
    Matrix hiddenBias;   ///< b; one row
    Matrix visibleBias;  ///< c; one row

    static Rbm makeUntrained(int visibleCount, int hiddenCount, Random& random);
    int hiddenCount() const { return weights.channels(); }
};

/// The contrastive divergence statistics of one batch. The matrices are means over the batch.
struct Divergence {
    /// The error of the first reconstruction, as sums, since the relative error of a constant crop is undefined.
    struct Error {
        double squares = 0;
        double dataSquares = 0;

        double getRelativeError() const { return dataSquares > 1e-6 ? squares / dataSquares : 0; }
    };

    Rbm gradient;     ///< The estimated gradient of the log likelihood
    Matrix activity;  ///< The mean activation of each hidden unit, given the data
    Error error;
};

/// Hinton's CD-k, with `stepCount` steps of block Gibbs sampling. Each row of `visible` is one example.
Divergence computeContrastiveDivergence(const Rbm& rbm, const Matrix& visible, int stepCount, Random& random);

/// Lee's convolutional RBM: it is applied to every `side`×`side` patch of `image`, and at most one unit of a filter is
/// on in each `pool`×`pool` block. The border, which too few units cover, is clamped to the data.
Divergence computeConvolutionalDivergence(const Rbm& rbm, const Raster<float>& image, int side, int pool,
                                          Random& random);

/// Every patch that lies wholly inside the image and starts in rows `firstRow` to `endRow`, as a row of a matrix.
Matrix extractPatches(const Raster<float>& image, int side, int firstRow, int endRow);
/// The adjoint of extractPatches(): each pixel is the sum of the patch values that cover it.
Raster<float> accumulatePatches(const Matrix& patches, int side);
/// P(h = 1 | v). The size of `patches` must be a multiple of `pool`.
Matrix computeHiddenProbabilities(const Rbm& rbm, const Matrix& patches, int pool = 1);
/// The sum over each block: the probability that its pooling unit is on.
Matrix poolUnits(const Matrix& hidden, int pool);

/// Gradient ascent with momentum, and a penalty that drives each hidden unit's mean activation towards `sparsity`.
class RbmOptimizer {
public:
    struct Options {
        float rate = 0;
        float sparsity = 0;
    };

    RbmOptimizer(const Rbm& rbm, Options options);
    /// `progress` runs from 0 to 1, and decays the learning rate in the last third.
    void step(Rbm& rbm, const Divergence& divergence, float progress);

private:
    Options options_;
    Matrix velocity_;
};

}  // namespace segscope
