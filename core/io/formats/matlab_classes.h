#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace segscope::io {

/// Returns the MATLAB_class attribute of each variable in a version 7.3 MAT-file, by variable name. matio drops the
/// last character of an attribute that has no terminating null, as h5py writes it, and then ignores the variable.
std::map<std::string, std::string> readMat73Classes(const std::filesystem::path& path);

}  // namespace segscope::io
