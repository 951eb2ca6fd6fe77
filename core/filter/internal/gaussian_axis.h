#pragma once

#include "core/filter/rows.h"

#include <functional>

namespace segscope {

/// A banded matrix: each output is a weighted sum of `taps` consecutive inputs.
struct BandedMatrix {
    BandedMatrix() = default;
    /// `firstInput(output)` is the first input of that output's window, before clamping to the borders.
    BandedMatrix(int outputs, int inputs, int width, const std::function<int(int)>& firstInput,
                 const std::function<float(int output, int input)>& weight);

    int count() const { return static_cast<int>(starts.size()); }
    const float* getWeights(int output) const { return weights.data() + static_cast<size_t>(output) * paddedTaps; }

    int taps = 0;
    int paddedTaps = 0;  ///< A multiple of `channelGroup`; the extra weights are zero
    std::vector<int> starts;
    Buffer<float> weights;
};

/// A one-dimensional Gaussian whose cost does not grow with σ: pixels are splatted onto nodes about σ apart, the nodes
/// are blurred, and pixels are interpolated from them.
struct GaussianAxis {
    /// A pixel's weights at `node` and `node + 1`, including the symmetric normalisation.
    struct Interpolation {
        int node;
        float weight;
        float nextWeight;
    };

    GaussianAxis(int length, float sigma);

    float evaluateGaussian(int distance) const;

    int spacing;
    int nodeCount;
    float variance;  ///< In nodes
    int radius;      ///< In nodes
    std::vector<Interpolation> pixels;
    BandedMatrix toNodes;
    BandedMatrix blur;
};

// Along a row.
void applyBandedMatrix(const BandedMatrix& matrix, int stride, const float* inputs, float* outputs);
void expandRow(const GaussianAxis& axis, int stride, const float* nodes, float* row);

// Across rows, whose lengths are rounded up to whole groups.
/// The sum of `count` rows, `pitch` floats apart, times their weights.
void combineRows(const float* rows, size_t pitch, const float* weights, int count, float* sum);
void interpolateRows(const float* first, float firstWeight, const float* second, float secondWeight, size_t length,
                     float* row);
/// Adds `firstWeight` × `row` to the `pitch` floats at `pair`, and `secondWeight` × `row` to the following `pitch`.
void splatRow(const float* row, float firstWeight, float secondWeight, size_t pitch, float* pair);

}  // namespace segscope
