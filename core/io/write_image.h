#pragma once

#include "core/image/image.h"
#include "core/io/output_file.h"

#include <filesystem>

namespace segscope {

/// Writes `image` in its source file's units, as a float32 .npy or as a .png of that file's bit depth (8 or 16). Throws
/// an Error for values that a PNG cannot represent.
void writeImage(const OutputTarget& target, const Image& image);

}  // namespace segscope
