#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// A file name is a sequence of bytes, which need not be UTF-8.
namespace segscope {

/// Returns `path` as valid UTF-8. Each invalid byte becomes an escape such as \xE9.
std::string toUtf8(const std::filesystem::path& path);
/// The inverse of `toUtf8`.
std::filesystem::path pathFromUtf8(std::string_view text);

/// Returns the file's name and that of its directory, as in "masks/a.png".
std::string getShortName(const std::filesystem::path& path);
/// Includes the dot, as in ".png".
std::string getLowerCaseExtension(const std::filesystem::path& path);

}  // namespace segscope
