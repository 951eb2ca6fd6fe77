#pragma once

#include "core/project/project.h"
#include "tests/support/files.h"

namespace segscope::test {

/// Returns synthetic shapes with network-like logits and exact ground truth. The image's values are integers.
Project makeSyntheticProject(Size size, int labelCount, uint64_t seed = 1);
/// Returns the coffee example at `size`, for benchmarks: a photo's colours produce a much larger lattice.
Project makePhotoProject(Size size, int labelCount);
/// Writes `count` synthetic projects as files named 0, 1, … in images/, logits/ and truths/.
void writeDataset(const std::filesystem::path& directory, int count, Size size, int labelCount);

}  // namespace segscope::test
