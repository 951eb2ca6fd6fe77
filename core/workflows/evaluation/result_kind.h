#pragma once

#include "core/workflows/evaluation/evaluation.h"

namespace segscope {

/// Returns the kind that the first two agreeing files have. One kind applies to the whole directory, so that a blank
/// edge map is not read as a single region.
ResultKind guessResultKind(std::span<const EvaluatedImage> images, const ReadOptions& options);

std::vector<Segmentation> loadImageGroundTruths(const EvaluatedImage& image, const ReadOptions& options,
                                                std::vector<Text>& warnings);

}  // namespace segscope
