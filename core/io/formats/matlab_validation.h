#pragma once

#include <string_view>

namespace segscope::io {

/// Throws unless every checksum and every declared size in a version 5 MAT-file agrees with its data. matio checks
/// neither: it reads past the end of an element, and allocates as many cells as the dimensions declare.
void validateMat5(std::string_view bytes);

}  // namespace segscope::io
