#include "app/cli/scene_arguments.h"

#include "core/project/loading.h"
#include "core/workflows/batch.h"

#include <algorithm>
#include <ranges>

namespace segscope {

namespace fs = std::filesystem;

const Project& SceneArguments::assembleProject(const Report& report)
{
    std::vector<Text> warnings;
    project_ = makeProject(warnings);
    report.warn(warnings);
    report.warn(findUnreadableModels(project_.settings));
    policy_.addInputs(getSourcePaths(project_));
    sceneIndices_ = findScenesWithInput(project_);
    if (sceneIndices_.empty())
        sceneIndices_.assign_range(std::views::iota(0, getSceneCount(project_)));
    return project_;
}

bool SceneArguments::isBatch() const
{
    return fs::is_directory(getImagePath()) || project_.scenes;
}

void SceneArguments::forEachScene(Report& report, const std::function<void(int, const Project&)>& body) const
{
    const auto processScene = [&](int sceneIndex, const Project& project, const RunContext&) {
        if (!project.scene.image.pixels)
            throw Error(Text::tr("The project has no image."));
        body(sceneIndex, project);
    };
    if (!isBatch())
        return processScene(0, makeSingleSceneProject(project_, 0, report.makeContext()), {});
    Paths imagesWithoutInput;
    for (int index = 0; index < getSceneCount(project_); ++index)
        if (!std::ranges::binary_search(sceneIndices_, index))
            imagesWithoutInput.push_back(getScene(project_, index).image.source.path);
    if (!imagesWithoutInput.empty())
        report.warn(describeUnpaired(imagesWithoutInput));
    runSceneBatch(project_, sceneIndices_, processScene, std::bind_front(&Report::fail, &report),
                  report.makeContext("Images"));
}

void SceneArguments::reserveOutput(const fs::path& output, std::string_view extension)
{
    std::error_code missing;
    const bool isDirectory = fs::is_directory(output, missing);
    if (output.empty() || (!isBatch() && !isDirectory))
        return policy_.reserveNamedFile(output);
    if (!isDirectory && getLowerCaseExtension(output) == extension)
        throw UsageError(Text::tr("With several images the output must be a directory; got %1.").arg(output));
    const BatchOutputs& outputs = outputDirectories_.emplace(output, getBatchOutputs(output)).first->second;
    policy_.reserveBatchFiles(outputs.getPaths(extension));
}

OutputTarget SceneArguments::makeOutputTarget(int sceneIndex, const fs::path& output, std::string_view extension)
{
    if (!outputDirectories_.contains(output))
        return output;
    const fs::path path = outputDirectories_.at(output).getPath(sceneIndex, extension);
    policy_.rejectInput(path);
    policy_.requireReplaceable({&path, 1});
    return policy_.makeGeneratedTarget(path);
}

BatchOutputs SceneArguments::getBatchOutputs(const fs::path& directory) const
{
    return {project_, sceneIndices_, directory};
}

}  // namespace segscope
