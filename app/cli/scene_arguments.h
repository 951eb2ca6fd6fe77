#pragma once

#include "app/arguments/project_arguments.h"
#include "app/cli/report.h"
#include "core/io/output_policy.h"
#include "core/project/batch_outputs.h"

namespace segscope {

/// The input flags of a command that runs on an image, a project or each image of a directory.
class SceneArguments : public ProjectArguments {
public:
    explicit SceneArguments(OutputPolicy& policy) : policy_(policy) {}

    /// Pairs the files without loading them, and adds them to the policy's inputs. Call before the other functions.
    const Project& assembleProject(const Report& report);

    /// Whether the image is a directory, or a project that holds one.
    bool isBatch() const;
    /// Loads each scene in turn and runs `body` on it. In a batch, a failing scene is reported and the others continue;
    /// a scene that lacks the input which others have is skipped with a warning.
    void forEachScene(Report& report, const std::function<void(int sceneIndex, const Project&)>& body) const;

    /// Checks an output flag before any work is done. `output` is a file for one image, and otherwise a directory
    /// that gets a file with `extension` for each image. An empty `output` was not requested.
    void reserveOutput(const std::filesystem::path& output, std::string_view extension);
    /// Returns where a reserved output of one scene goes.
    OutputTarget makeOutputTarget(int sceneIndex, const std::filesystem::path& output, std::string_view extension);
    BatchOutputs getBatchOutputs(const std::filesystem::path& directory) const;

private:
    OutputPolicy& policy_;
    Project project_;
    std::vector<int> sceneIndices_;  ///< The scenes that `forEachScene` visits
    std::map<std::filesystem::path, BatchOutputs> outputDirectories_;
};

}  // namespace segscope
