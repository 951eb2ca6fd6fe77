#pragma once

#include "core/base/run_context.h"
#include "core/metrics/internal/bit_image.h"

namespace segscope {

/// The offsets of the pixels within `radius`, in a BitImage with the given `stride`.
struct Disc {
    Disc(double radius, BitImage::Position stride);

    /// At most 64 pixels of one row.
    struct Segment {
        BitImage::Position start;
        uint64_t mask;
    };

    std::vector<BitImage::Position> offsets;  ///< Nearest first
    std::vector<Segment> segments;            ///< Nearest row first
};

/// Finds a maximum bipartite matching between source pixels and targets within the disc. It matches nearest pairs
/// greedily and then follows shortest augmenting paths, which approximates the minimum total distance.
class PixelMatcher {
public:
    static constexpr BitImage::Position unmatched = -1;

    /// The margin of `targets` must be at least the disc's radius.
    PixelMatcher(const BitImage& targets, std::span<const BitImage::Position> sources, const Disc& disc,
                 const RunContext& context);

    /// Returns each source's target, or `unmatched`.
    std::vector<BitImage::Position> match() &&;

private:
    bool hasPixelWithinDisc(const BitImage& pixels, BitImage::Position center) const;
    void addMatch(int32_t source, BitImage::Position target);
    /// Returns the unmatched sources.
    std::vector<int32_t> matchNearestFirst();
    void augmentFrom(int32_t start);

    const Disc& disc_;
    const RunContext& context_;
    std::span<const BitImage::Position> sources_;
    BitImage free_;
    BitImage unvisited_;
    Buffer<int32_t> matchedSources_;  ///< By position; valid where a target is matched
    std::vector<BitImage::Position> matchedTargets_;
    std::vector<int32_t> predecessors_;
    std::vector<int32_t> queue_;
};

}  // namespace segscope
