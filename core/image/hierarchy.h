#pragma once

#include "core/image/runs.h"

namespace segscope {

/// An ultrametric contour map (`ucm2`): a (2H+1)×(2W+1) grid whose odd rows and columns are the pixels, with the
/// strength of the contours between them.
class Hierarchy {
public:
    /// Throws an Error unless both sides are odd.
    explicit Hierarchy(const Raster<double>& ucm);

    Size size() const { return finest_.size; }
    /// Returns each pixel's boundary strength: the grid value at its lower right corner.
    const Raster<double>& getEdges() const { return edges_; }
    /// Returns the 8-connected components of the grid values at or below `threshold`, which must not be negative.
    RunMap computeRegions(double threshold) const;
    /// Thresholds with the same count give the same regions.
    size_t countMerges(double threshold) const;

private:
    struct Merge {
        double strength = 0;
        Label retained = 0;
        Label absorbed = 0;  ///< Greater than `retained`
    };

    RunMap finest_;
    std::vector<Merge> merges_;  ///< By ascending strength
    Raster<double> edges_;
};

}  // namespace segscope
