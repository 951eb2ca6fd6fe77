#pragma once

#include "core/learning/metric/metric_dataset.h"
#include "core/metrics/ground_truth_set.h"

// Pont-Tuset and Marques's same-image discrimination test: a good metric scores two annotations of one image higher
// than annotations of different images.
namespace segscope {

enum class AnnotatorReference { OneAnnotator, AllOthers };

struct AnnotatedImage {
    /// Called on demand from any thread, so that a data set need not fit in memory.
    std::function<std::vector<GroundTruth>()> loadGroundTruths;
    /// The same maps, run-length encoded, which serve as negatives for other images.
    std::vector<RunMap> maps;
    int fold = 0;
};

/// Further annotators are ignored, because the number of pairs grows quadratically.
inline constexpr size_t maxAnnotatorCount = 8;

/// Scores each annotation against the reference of its image (a positive), and likewise an annotation of another image
/// in the same fold, transposed and resized to fit (a negative). Each fold needs at least 2 images.
MetricDataset makeDiscriminationDataset(std::span<const AnnotatedImage> images, AnnotatorReference reference,
                                        uint64_t seed, const RunContext& context = {});

}  // namespace segscope
