#pragma once

#include "core/base/run_context.h"
#include "core/filter/rows.h"

namespace segscope {

/// A pixel's features are its position divided by `spatialSigma`, then each channel of `guide` divided by `guideSigma`.
struct LatticeFeatures {
    Size size;
    float spatialSigma = 1;
    const Raster<float>* guide = nullptr;  ///< May be null
    float guideSigma = 1;

    int dimensions() const { return 2 + (guide != nullptr ? guide->channels() : 0); }
};

/// The permutohedral lattice of Adams, Baek and Davis. Splatting, blurring and slicing with a LatticeFilter
/// approximates the kernel K = exp(−½|fᵢ − fⱼ|²) in time linear in the pixel count. Each band of rows has one slot for
/// each vertex that it touches, so that bands splat in parallel. A vertex's first slot is its primary slot, and the
/// others are copies.
class Lattice {
public:
    static constexpr int maxDimensions = 66;

    enum class Normalization {
        None,
        Symmetric,  ///< D^-½ K D^-½ with D = diag(K·1), folded into the pixels' weights
    };

    struct BandSlots {
        int first = 0;
        int count = 0;
        Buffer<int32_t> simplexSlots;  ///< For each simplex, its corners' slots, counted from `first`
    };

    struct Copy {
        int32_t slot;
        int32_t primary;
    };

    /// A vertex's primary slot in a line of neighbours along one axis.
    struct Link {
        uint32_t continues : 1;  ///< Whether the next link is this vertex's neighbour
        uint32_t slot : 31;
    };

    Lattice(const LatticeFeatures& features, Normalization normalization, const RunContext& context = {});

    Size size() const { return weights_.size(); }
    /// One more than the features' dimensions; also the number of axes.
    int cornerCount() const { return weights_.channels(); }
    int slotCount() const { return bands_.back().first + bands_.back().count; }
    int vertexCount() const { return slotCount() - static_cast<int>(copies_.size()); }
    size_t byteCount() const;

    /// Each pixel's simplex, numbered within its band.
    const Raster<int32_t>& getSimplices() const { return simplices_; }
    /// Each pixel's weight at each corner of its simplex.
    const Raster<float>& getWeights() const { return weights_; }
    const BandSlots& getBandSlots(const Band& band) const { return bands_[band.index]; }
    const std::vector<Copy>& getCopies() const { return copies_; }
    /// The vertices that have a neighbour along the axis, line after line.
    const Buffer<Link>& getLines(int axis) const { return lines_[axis]; }

private:
    void linkVertices(const std::vector<std::vector<uint64_t>>& bandKeys, const RunContext& context);
    void normalizeSymmetrically(const RunContext& context);

    Raster<int32_t> simplices_;
    Raster<float> weights_;
    std::vector<BandSlots> bands_;
    std::vector<Copy> copies_;
    std::vector<Buffer<Link>> lines_;
};

}  // namespace segscope
