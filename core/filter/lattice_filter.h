#pragma once

#include "core/filter/lattice.h"

namespace segscope {

/// Values on a lattice. Every band is splatted, blur() is called, and then bands can be sliced, even while the next
/// values are being splatted. Rows have `getPaddedStride(channels)` floats to a pixel.
class LatticeFilter {
public:
    LatticeFilter(const Lattice& lattice, int channels);

    /// The band's values are complete once this is destroyed.
    class Splatter {
    public:
        Splatter(LatticeFilter& filter, const Band& band);
        ~Splatter();
        Splatter(const Splatter&) = delete;
        Splatter& operator=(const Splatter&) = delete;

        void splat(int y, const float* row);

    private:
        const LatticeFilter& filter_;
        const Lattice::BandSlots& slots_;
        float* sums_;
        Buffer<float> simplexSums_;
    };

    void blur(const RunContext& context = {});

    class Slicer {
    public:
        Slicer(const LatticeFilter& filter, const Band& band, float weight);
        void addTo(int y, float* row) const;

    private:
        const LatticeFilter& filter_;
        const Lattice::BandSlots& slots_;
        const float* values_;
        float weight_;
        Buffer<float> simplexValues_;
    };

private:
    const Lattice& lattice_;
    int stride_;
    Buffer<float> splatted_;
    Buffer<float> blurred_;
};

}  // namespace segscope
