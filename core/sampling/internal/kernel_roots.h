#pragma once

#include "core/filter/lattice.h"

#include <array>

// Square roots A of the dense CRF's kernels. Each maps pixels to far fewer nodes, and AᵀA is normalised symmetrically
// and weighted. Values at nodes have `stride` floats each, one for every label.
namespace segscope {

/// A = half of the lattice's blur · splat. The usual blur cannot serve: on a sparse lattice it is not symmetric.
class AppearanceRoot {
public:
    AppearanceRoot(const Lattice& lattice, float weight);

    size_t nodeCount() const { return nodeCount_; }
    /// Each pixel's corners, and its weight at each.
    const Raster<int32_t>& getCorners() const { return corners_; }
    const Raster<float>& getWeights() const { return weights_; }

    void splat(size_t pixel, double amount, int stride, double* sums) const;
    void blur(int stride, float* values) const;
    void blurTransposed(int stride, float* values) const;

private:
    void normalize(float weight);

    size_t nodeCount_;
    Raster<int32_t> corners_;
    Raster<float> weights_;
    std::vector<Buffer<Lattice::Link>> lines_;  ///< By axis
};

/// A splats each pixel onto a grid with cubic B-splines, so its cost does not grow with `sigma`.
class SmoothnessRoot {
public:
    static constexpr int tapCount = 4;
    struct Taps {
        int first = 0;
        std::array<float, tapCount> weights{};
    };

    SmoothnessRoot(Size size, float sigma, float weight);

    size_t nodeCount() const { return static_cast<size_t>(getGridWidth()) * (verticalTaps_.back().first + tapCount); }
    int getGridWidth() const { return horizontalTaps_.back().first + tapCount; }
    const std::vector<Taps>& getHorizontalTaps() const { return horizontalTaps_; }
    const std::vector<Taps>& getVerticalTaps() const { return verticalTaps_; }

    void splat(int x, int y, double amount, int stride, double* sums) const;

private:
    std::vector<Taps> horizontalTaps_;
    std::vector<Taps> verticalTaps_;
};

}  // namespace segscope
