#pragma once

#include "core/filter/rows.h"

#include <array>
#include <memory>

namespace segscope {

/// A separable, symmetrically normalised spatial Gaussian with the interface of LatticeFilter. It stores a copy of each
/// node row for every band that touches it.
class GaussianFilter {
public:
    GaussianFilter(Size size, float sigma, int channels);
    ~GaussianFilter();

    class Splatter {
    public:
        Splatter(GaussianFilter& filter, const Band& band);
        /// `row` comes from makeRow().
        void splat(int y, const float* row);

    private:
        const GaussianFilter& filter_;
        int firstNode_;
        float* sums_;
        Buffer<float> nodes_;
    };

    /// The nodes are blurred as they are sliced, while they are in the cache.
    void blur() { std::swap(splatted_, blurred_); }

    /// Rows must be requested in ascending order.
    class Slicer {
    public:
        Slicer(const GaussianFilter& filter, float weight);
        void writeTo(int y, float* row);

    private:
        void blurNodeRow(int node, float* blurred);

        const GaussianFilter& filter_;
        float weight_;
        int upperNode_ = -2;
        Buffer<float> scratch_;
        Buffer<float> nodes_;
        std::array<Buffer<float>, 2> rows_;  ///< The rows of nodes above and below
    };

private:
    struct Plan;

    std::unique_ptr<const Plan> plan_;
    int width_;
    int stride_;
    size_t pitch_;
    Buffer<float> splatted_;
    Buffer<float> blurred_;
};

}  // namespace segscope
