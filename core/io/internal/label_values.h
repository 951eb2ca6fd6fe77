#pragma once

#include "core/io/internal/stored_array.h"

namespace segscope::io {

/// Converts stored values or colours to labels, with `noLabel` for ignored pixels. Throws an Error for a photo.
LabelMap interpretLabels(const ArrayView& view, const StoredArray& array, const ReadOptions& options,
                         FileMetadata& metadata, std::vector<Text>& warnings);

}  // namespace segscope::io
