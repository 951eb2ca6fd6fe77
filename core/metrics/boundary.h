#pragma once

#include "core/metrics/ground_truth_set.h"
#include "core/metrics/score.h"

// The boundary matching of the Berkeley benchmark.
namespace segscope {

/// The maximum distance between matched pixels, as a fraction of the image diagonal.
inline constexpr double berkeleyTolerance = 0.0075;
double convertToleranceToPixels(double tolerance, Size size);

struct BoundaryCounts {
    int64_t matchedTruthCount = 0;
    int64_t truthCount = 0;
    int64_t matchedCandidateCount = 0;
    int64_t candidateCount = 0;

    Score computePrecision() const;
    Score computeRecall() const;
    Score computeF() const;
    BoundaryCounts& operator+=(const BoundaryCounts& other);
    bool operator==(const BoundaryCounts&) const = default;
};

double computeFMeasure(double precision, double recall);

struct BoundaryMatch {
    BoundaryCounts pooled;  ///< A candidate pixel is matched if any ground truth matches it
    std::vector<BoundaryCounts> byGroundTruth;
};

enum class BoundaryPixel : uint8_t { None, Missed, Spurious, Matched };

/// Marks labelled pixels whose 2×2 block to the right and below contains another label, ignoring `noLabel`.
Mask findScoredBoundaries(const LabelMap& labels);

/// Thins `candidate` and matches it with each ground truth. `pixelStatus`, if not null, receives each pixel's outcome.
BoundaryMatch matchBoundaries(const GroundTruthSet& groundTruths, Mask candidate, double tolerance = berkeleyTolerance,
                              Raster<BoundaryPixel>* pixelStatus = nullptr, const RunContext& context = {});

}  // namespace segscope
