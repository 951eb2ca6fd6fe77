#pragma once

#include "core/filter/lattice.h"

namespace segscope {

/// One row of pixels on a lattice.
struct LatticeRow {
    int width;
    int corners;
    const int32_t* simplices;
    const float* weights;
    const int32_t* simplexSlots;
};

// With many channels, the channels fill the SIMD lanes and values are stored by slot.
void splatChannels(const LatticeRow& pixels, int stride, const float* row, float* sums);
void sliceChannels(const LatticeRow& pixels, int stride, const float* values, float weight, float* row);
void blurChannels(std::span<const Lattice::Link> lines, int stride, float* values);

// With one channel, the corners fill the lanes and values are stored by simplex.
/// There are `getPaddedStride(corners)` sums to a simplex.
void splatCorners(const LatticeRow& pixels, const float* row, float* simplexSums);
void addCornersToSlots(std::span<const int32_t> slots, int corners, const float* simplexSums, float* sums);
void copySlotsToCorners(std::span<const int32_t> slots, const float* values, float* simplexValues);
void sliceCorners(const LatticeRow& pixels, const float* simplexValues, float weight, float* row);

}  // namespace segscope
