#include "core/metrics/internal/pixel_matcher.h"

#include <algorithm>
#include <numeric>

namespace segscope {

Disc::Disc(double radius, BitImage::Position stride)
{
    const int maxOffset = static_cast<int>(radius);
    std::vector<std::pair<int, BitImage::Position>> byDistance;
    for (int row = 0; row <= 2 * maxOffset; ++row) {
        const int dy = row % 2 == 0 ? row / 2 : -(row + 1) / 2;
        int halfWidth = maxOffset;
        while (halfWidth * halfWidth + dy * dy > radius * radius)
            --halfWidth;
        for (int dx = -halfWidth; dx <= halfWidth; ++dx)
            byDistance.emplace_back(dx * dx + dy * dy, dy * stride + dx);
        for (int dx = -halfWidth; dx <= halfWidth; dx += BitImage::wordBits)
            segments.push_back(
                {dy * stride + dx, ~uint64_t{0} >> std::max(0, BitImage::wordBits - (halfWidth - dx + 1))});
    }
    std::ranges::sort(byDistance);
    for (const auto& [squaredDistance, offset] : byDistance)
        offsets.push_back(offset);
}

PixelMatcher::PixelMatcher(const BitImage& targets, std::span<const BitImage::Position> sources, const Disc& disc,
                           const RunContext& context)
    : disc_(disc), context_(context), sources_(sources), free_(targets), unvisited_(targets),
      matchedSources_(targets.getPositionCount()), matchedTargets_(sources.size(), unmatched),
      predecessors_(sources.size())
{
}

std::vector<BitImage::Position> PixelMatcher::match() &&
{
    for (const int32_t pixel : matchNearestFirst())
        if (hasPixelWithinDisc(unvisited_, sources_[pixel]))
            augmentFrom(pixel);
    return std::move(matchedTargets_);
}

bool PixelMatcher::hasPixelWithinDisc(const BitImage& pixels, BitImage::Position center) const
{
    uint64_t found = 0;
    for (const Disc::Segment& segment : disc_.segments)
        found |= pixels.getBits(center + segment.start) & segment.mask;
    return found != 0;
}

void PixelMatcher::addMatch(int32_t source, BitImage::Position target)
{
    matchedTargets_[source] = target;
    matchedSources_[target] = source;
    free_.clear(target);
}

std::vector<int32_t> PixelMatcher::matchNearestFirst()
{
    std::vector<int32_t> pending(sources_.size());
    std::ranges::iota(pending, 0);
    std::vector<int32_t> deferred;
    std::vector<int32_t> found(sources_.size());
    size_t nextPruneIndex = 5;
    for (size_t index = 0; index < disc_.offsets.size() && !pending.empty(); ++index) {
        // Periodically defer the pixels that have no free target within the disc.
        if (index == nextPruneIndex) {
            context_.throwIfCancelled();
            nextPruneIndex *= 4;
            std::erase_if(pending, [&](int32_t pixel) {
                if (hasPixelWithinDisc(free_, sources_[pixel]))
                    return false;
                deferred.push_back(pixel);
                return true;
            });
        }
        // One offset maps distinct sources to distinct targets, so they can be partitioned without branches.
        const BitImage::Position offset = disc_.offsets[index];
        size_t foundCount = 0;
        size_t pendingCount = 0;
        for (const int32_t pixel : pending) {
            const bool hit = free_.test(sources_[pixel] + offset);
            found[foundCount] = pending[pendingCount] = pixel;
            foundCount += hit;
            pendingCount += !hit;
        }
        pending.resize(pendingCount);
        for (const int32_t pixel : std::span(found).first(foundCount))
            addMatch(pixel, sources_[pixel] + offset);
    }
    pending.append_range(deferred);
    return pending;
}

void PixelMatcher::augmentFrom(int32_t start)
{
    context_.throwIfCancelled();
    queue_.assign(1, start);
    for (size_t next = 0; next < queue_.size(); ++next) {
        int32_t pixel = queue_[next];
        const BitImage::Position center = sources_[pixel];
        if (hasPixelWithinDisc(free_, center)) {
            for (const int32_t visited : std::span(queue_).subspan(1))
                unvisited_.set(matchedTargets_[visited]);
            BitImage::Position target = center + *std::ranges::find_if(disc_.offsets, [&](BitImage::Position offset) {
                                            return free_.test(center + offset);
                                        });
            for (; target != unmatched; pixel = predecessors_[pixel]) {
                const BitImage::Position released = matchedTargets_[pixel];
                addMatch(pixel, target);
                target = released;
            }
            return;
        }
        for (const Disc::Segment& segment : disc_.segments) {
            for (uint64_t bits = unvisited_.getBits(center + segment.start) & segment.mask; bits != 0;
                 bits &= bits - 1) {
                const BitImage::Position taken = center + segment.start + std::countr_zero(bits);
                unvisited_.clear(taken);
                predecessors_[matchedSources_[taken]] = pixel;
                queue_.push_back(matchedSources_[taken]);
            }
        }
    }
    // The targets of a failed search cannot lie on a later augmenting path, so they remain visited.
}

}  // namespace segscope
