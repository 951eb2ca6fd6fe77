#include "core/project/batch_outputs.h"

#include "core/project/loading.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace segscope {
namespace {

namespace fs = std::filesystem;

fs::path findCommonImageDirectory(const Project& project)
{
    fs::path common = getScene(project, 0).image.source.path.parent_path();
    for (int index = 1; index < getSceneCount(project); ++index) {
        const fs::path directory = getScene(project, index).image.source.path.parent_path();
        while (common.has_relative_path() && !std::ranges::starts_with(directory, common))
            common = common.parent_path();
    }
    return common;
}

}  // namespace

BatchOutputs::BatchOutputs(const Project& project, std::span<const int> sceneIndices, const fs::path& directory)
{
    const fs::path imageDirectory = findCommonImageDirectory(project);
    std::set<fs::path> usedNames;
    for (const int index : sceneIndices) {
        const SceneImage& image = getScene(project, index).image;
        fs::path relativePath = image.source.path.lexically_relative(imageDirectory);
        if (!relativePath.has_filename() || relativePath == "." || *relativePath.begin() == "..")
            relativePath = pathFromUtf8(image.name).filename() += ".image";
        // The second of a.jpg and a.png keeps its extension.
        fs::path name = fs::path(relativePath).replace_extension();
        while (!usedNames.insert(name).second)
            name += relativePath.has_extension() ? relativePath.extension() : ".image";
        pathsWithoutExtension_[index] = directory / name;
    }
}

fs::path BatchOutputs::getPath(int sceneIndex, std::string_view extension) const
{
    return fs::path(pathsWithoutExtension_.at(sceneIndex)) += extension;
}

Paths BatchOutputs::getPaths(std::string_view extension) const
{
    Paths paths;
    for (const int index : pathsWithoutExtension_ | std::views::keys)
        paths.push_back(getPath(index, extension));
    return paths;
}

std::vector<int> findScenesWithInput(const Project& project)
{
    return std::views::iota(0, getSceneCount(project)) |
           std::views::filter([&](int index) { return hasInput(getScene(project, index)); }) |
           std::ranges::to<std::vector>();
}

}  // namespace segscope
