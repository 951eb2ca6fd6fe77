#pragma once

#include "core/io/internal/stored_array.h"

// Selects an array in a file, and identifies its height, width and class axes.
namespace segscope::io {

enum class Purpose { Image, Labels, Scores };

/// Returns the arrays with at least two dimensions, filtered by `options.variable`. Never empty.
std::vector<const StoredArray*> findCandidateArrays(const FileContents& contents, const ReadOptions& options,
                                                    FileMetadata& metadata);
/// Throws an AmbiguityError if there are several candidates.
const StoredArray& selectSingleArray(const FileContents& contents, Purpose purpose, const ReadOptions& options,
                                     FileMetadata& metadata);
std::string describeArray(const FileContents& contents, const StoredArray& array);

/// Returns one view for an image or scores, and one per map for labels, where any channels are colour components.
std::vector<ArrayView> makeViews(const StoredArray& array, Purpose purpose, const ReadOptions& options,
                                 FileMetadata& metadata);

/// Applies the image's EXIF orientation if needed. Throws unless the size or, for scores, the aspect ratio then
/// matches.
ArrayView fitToImage(const ArrayView& view, const StoredArray& array, Purpose purpose, const ReadOptions& options,
                     std::vector<Text>& warnings);

}  // namespace segscope::io
