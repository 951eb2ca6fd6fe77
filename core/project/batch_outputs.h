#pragma once

#include "core/io/pairing.h"
#include "core/project/project.h"

#include <ranges>

namespace segscope {

/// Assigns each scene a unique output path that mirrors its image's name and subdirectory.
class BatchOutputs {
public:
    BatchOutputs(const Project& project, std::span<const int> sceneIndices, const std::filesystem::path& directory);

    std::filesystem::path getPath(int sceneIndex, std::string_view extension) const;
    Paths getPaths(std::string_view extension) const;
    std::vector<int> getSceneIndices() const { return {std::from_range, std::views::keys(pathsWithoutExtension_)}; }

private:
    std::map<int, std::filesystem::path> pathsWithoutExtension_;
};

/// Returns the indices of the scenes that have class scores, rough labels or strokes.
std::vector<int> findScenesWithInput(const Project& project);

}  // namespace segscope
