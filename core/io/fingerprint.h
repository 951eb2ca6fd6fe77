#pragma once

#include <filesystem>
#include <string>

namespace segscope {

/// Returns the size and CRC-32 of the content, for change detection.
std::string computeFingerprint(std::string_view bytes);
std::string computeFileFingerprint(const std::filesystem::path& path);

}  // namespace segscope
