#pragma once

#include "core/io/output_file.h"
#include "core/project/configuration.h"

#include <filesystem>

// Settings as one flat JSON object, keyed by flag name.
namespace segscope {

/// Also accepts a project file, and returns its configuration.
Configuration readSettings(const std::filesystem::path& path);
void writeSettings(const OutputTarget& target, const Configuration& configuration);

}  // namespace segscope
