#include "core/metrics/boundary.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/image/labels.h"
#include "core/metrics/internal/pixel_matcher.h"

#include <algorithm>
#include <optional>

namespace segscope {
namespace {

struct ThinBoundary {
    explicit ThinBoundary(BitImage thinBits) : bits(std::move(thinBits))
    {
        bits.forEachSet([&](BitImage::Position position) { pixels.push_back(position); });
    }

    BitImage bits;
    std::vector<BitImage::Position> pixels;
};

std::vector<std::optional<ThinBoundary>> computeGroundTruthBoundaries(const GroundTruthSet& groundTruths, int margin,
                                                                      const RunContext& context)
{
    std::vector<std::optional<ThinBoundary>> boundaries(groundTruths.getCount());
    parallelFor(groundTruths.getCount(), [&](int truthIndex) {
        context.throwIfCancelled();
        Mask mask;
        if (groundTruths.getStoredBoundaries(truthIndex)) {
            mask = *groundTruths.getStoredBoundaries(truthIndex);
            groundTruths.fillIgnored(mask, uint8_t{0});
        } else {
            LabelMap labels = decodeRuns(groundTruths.getMap(truthIndex));
            groundTruths.fillIgnored(labels, noLabel);
            mask = findScoredBoundaries(labels);
        }
        BitImage bits(mask, margin);
        // Stored boundaries are already thin. Derived ones are thinned like the candidate's, so that equal maps match
        // fully.
        if (!groundTruths.getStoredBoundaries(truthIndex))
            bits.thin();
        boundaries[truthIndex].emplace(std::move(bits));
    });
    return boundaries;
}

/// Clears the pixels of a maximum matching in `missed` and `spurious`, and returns its size.
int64_t clearMatched(const ThinBoundary& groundTruth, const ThinBoundary& candidate, BitImage& missed,
                     BitImage& spurious, const Disc& disc, const RunContext& context)
{
    // Augmenting paths from the smaller side reach a free pixel much sooner.
    const bool isTruthSource = groundTruth.pixels.size() <= candidate.pixels.size();
    const std::vector<BitImage::Position>& sources = (isTruthSource ? groundTruth : candidate).pixels;
    const std::vector<BitImage::Position> matches =
        PixelMatcher((isTruthSource ? candidate : groundTruth).bits, sources, disc, context).match();
    int64_t count = 0;
    for (size_t source = 0; source < sources.size(); ++source) {
        if (matches[source] == PixelMatcher::unmatched)
            continue;
        (isTruthSource ? missed : spurious).clear(sources[source]);
        (isTruthSource ? spurious : missed).clear(matches[source]);
        ++count;
    }
    return count;
}

Score computeFraction(int64_t numerator, int64_t denominator, const Text& undefinedReason)
{
    return denominator == 0 ? Score::makeUndefined(undefinedReason)
                            : Score{static_cast<double>(numerator) / static_cast<double>(denominator)};
}

}  // namespace

double convertToleranceToPixels(double tolerance, Size size)
{
    return tolerance * std::hypot(size.width, size.height);
}

Score BoundaryCounts::computePrecision() const
{
    return computeFraction(matchedCandidateCount, candidateCount, Text::tr("The candidate has no boundary."));
}

Score BoundaryCounts::computeRecall() const
{
    return computeFraction(matchedTruthCount, truthCount,
                           Text::tr("The ground truths have no boundary between scored pixels."));
}

Score BoundaryCounts::computeF() const
{
    if (truthCount == 0)
        return computeRecall();
    return {candidateCount == 0 ? 0 : computeFMeasure(computePrecision().value, computeRecall().value)};
}

BoundaryCounts& BoundaryCounts::operator+=(const BoundaryCounts& other)
{
    matchedTruthCount += other.matchedTruthCount;
    truthCount += other.truthCount;
    matchedCandidateCount += other.matchedCandidateCount;
    candidateCount += other.candidateCount;
    return *this;
}

double computeFMeasure(double precision, double recall)
{
    return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
}

Mask findScoredBoundaries(const LabelMap& labels)
{
    Mask mask = computeBoundaryMask(labels);
    const uint8_t* const begin = mask.data();
    const uint8_t* const end = begin + mask.pixelCount();
    for (const uint8_t* mark = std::find(begin, end, 1); mark != end; mark = std::find(mark + 1, end, 1)) {
        const int x = static_cast<int>(mark - begin) % labels.width();
        const int y = static_cast<int>(mark - begin) / labels.width();
        const int right = std::min(x + 1, labels.width() - 1);
        const int below = std::min(y + 1, labels.height() - 1);
        const auto differs = [own = labels.at(x, y)](Label other) { return other != noLabel && other != own; };
        mask.at(x, y) = labels.at(x, y) != noLabel && (differs(labels.at(right, y)) || differs(labels.at(x, below)) ||
                                                       differs(labels.at(right, below)));
    }
    return mask;
}

BoundaryMatch matchBoundaries(const GroundTruthSet& groundTruths, Mask candidate, double tolerance,
                              Raster<BoundaryPixel>* pixelStatus, const RunContext& context)
{
    const double radius = convertToleranceToPixels(tolerance, groundTruths.size());
    const int margin = roundUp(static_cast<int>(radius) + 1, 16);
    const auto boundaries = groundTruths.getOrCompute("boundaries " + std::to_string(margin), [&] {
        return computeGroundTruthBoundaries(groundTruths, margin, context);
    });
    if (groundTruths.getScoredPixelCount() < static_cast<int64_t>(candidate.pixelCount()))
        groundTruths.fillIgnored(candidate, uint8_t{0});
    BitImage thin(candidate, margin);
    thin.thin();
    if (pixelStatus != nullptr)
        *pixelStatus = Raster<BoundaryPixel>(groundTruths.size(), 1, BoundaryPixel::None);

    const ThinBoundary candidateBoundary(thin);
    BoundaryMatch result{.pooled = {.candidateCount = std::ssize(candidateBoundary.pixels)}};
    BitImage spurious = thin;
    const Disc disc(radius, thin.getStride());
    for (const std::optional<ThinBoundary>& groundTruth : *boundaries) {
        BitImage missed = groundTruth->bits;
        const int64_t matched = clearMatched(*groundTruth, candidateBoundary, missed, spurious, disc, context);
        if (pixelStatus != nullptr)
            missed.forEachSet([&](BitImage::Position position) {
                (*pixelStatus)[thin.getPixelIndex(position)] = BoundaryPixel::Missed;
            });
        result.byGroundTruth.push_back(
            {matched, std::ssize(groundTruth->pixels), matched, result.pooled.candidateCount});
        result.pooled.matchedTruthCount += matched;
        result.pooled.truthCount += std::ssize(groundTruth->pixels);
    }
    result.pooled.matchedCandidateCount = result.pooled.candidateCount - spurious.countSetBits();
    if (pixelStatus != nullptr)
        thin.forEachSet([&](BitImage::Position position) {
            (*pixelStatus)[thin.getPixelIndex(position)] =
                spurious.test(position) ? BoundaryPixel::Spurious : BoundaryPixel::Matched;
        });
    return result;
}

}  // namespace segscope
