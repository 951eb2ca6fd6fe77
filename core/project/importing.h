#pragma once

#include "core/io/pairing.h"
#include "core/project/project.h"

// Builds the scenes of a project from user-supplied files and directories.
namespace segscope {

enum class Role {
    Image,
    GroundTruth,
    Result,
    Probabilities,
    Logits,
    Costs,
    Labels,
    Strokes,
    RightView,
    Disparity,
    Unused
};

/// A file, or a directory of files that share a role and read options.
struct Import {
    Role role = Role::Image;
    Source source;
    Paths files;  ///< If empty, all files under `source.path`
};

/// Returns Kind::None for a role that is not an input.
SceneInput::Kind getInputKind(Role role);

/// Maps roles that fill the same slot of a scene, such as all inputs, to one value.
Role getSceneSlot(Role role);

/// Uses the names of the file and its directories, and the file's contents.
Role inferRole(const std::filesystem::path& file);
/// Splits a data set or a mixed directory into groups, and infers the role of each.
std::vector<Import> inferImports(std::span<const std::filesystem::path> paths);

struct AssembledScenes {
    std::vector<Scene> scenes;  ///< Not loaded
    Paths unpaired;
};
/// Makes one scene per image, and pairs the other files by name. With a single image, individually listed files belong
/// to it whatever their names. Without any image, the files are added to `existing`.
AssembledScenes assembleScenes(std::span<const Import> imports, std::vector<Scene> existing = {});

/// Replaces the project's scenes. The one at `sceneIndex` becomes current, but is not loaded.
Project withScenes(Project project, std::vector<Scene> scenes, int sceneIndex = 0);
std::vector<Scene> getScenes(const Project& project);

}  // namespace segscope
