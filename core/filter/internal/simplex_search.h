#pragma once

#include "core/filter/lattice.h"

#include <array>

// The lattice is an affine image of the integer grid Zᵈ, with each cell cut into d! simplices by the order of a
// point's fractional coordinates (the Kuhn triangulation). Finding a simplex is thus a floor and a sort.
namespace segscope {

/// A vertex's key is the sum of its coordinates times these random steps, modulo 2⁶⁴. So a neighbour's key is one
/// addition away in any dimension; two of a million vertices share a key with a probability below 10⁻⁷.
const std::array<uint64_t, Lattice::maxDimensions>& getKeySteps();

/// The simplices around a run of pixels in one row, as planes with one value per pixel.
struct SimplexRun {
    static constexpr int length = 64;
    template <class T>
    using Plane = std::array<T, length>;

    alignas(64) std::array<Plane<int32_t>, Lattice::maxDimensions> cells;
    /// From the cell's origin, each further corner lies one step along the next of these axes.
    alignas(64) std::array<Plane<int32_t>, Lattice::maxDimensions> axes;
    /// The halves of a key that identifies the simplex.
    alignas(64) std::array<Plane<uint32_t>, 2> keys;
};

/// Fills `run` for `count` pixels from (x, y) on, and stores their weights, pixel after pixel, in `weights`.
void findSimplices(const LatticeFeatures& features, int x, int y, int count, SimplexRun& run, float* weights);

}  // namespace segscope
