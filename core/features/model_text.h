#pragma once

#include "core/features/matrix.h"

#include <string>

// A learned model is stored as one string: its kind, a version, and then each matrix as its row count, column count and
// values.
namespace segscope {

std::string serializeModel(std::string_view kind, int version, std::span<const Matrix> matrices);
/// Throws an Error if the text is damaged, of another kind, or of a version after `newestVersion`.
std::vector<Matrix> parseModel(std::string_view text, std::string_view kind, int newestVersion);
/// Throws an Error that reports the model `kind` as damaged unless `isIntact`.
void requireIntactModel(bool isIntact, std::string_view kind);

}  // namespace segscope
