#pragma once

#include "core/project/project.h"

#include <string_view>

// docs/files.md describes the format.
namespace segscope {

inline constexpr std::string_view projectExtension = ".segscope";
bool isProjectFile(const std::filesystem::path& path);

enum class Inputs {
    Linked,    ///< By relative path. Embedded inputs and bundled resources remain embedded
    Embedded,  ///< Copied into the file
};

/// Throws an Error if `output` is one of the input files of `project`, under any name.
void rejectProjectInput(const Project& project, const std::filesystem::path& output);
/// Writes atomically. Throws an Error if `path` is one of the project's inputs.
void writeProject(const std::filesystem::path& path, const Project& project, Inputs inputs = Inputs::Linked);
/// Does not load the inputs; `withScene` does. Embedded inputs are extracted to a directory that is deleted at exit.
Project readProject(const std::filesystem::path& path);

struct InputProblem {
    std::filesystem::path path;
    bool isMissing = false;  ///< Otherwise it has changed since the project was saved
};
/// Checks the files of a scene that has not been loaded yet.
std::vector<InputProblem> findInputProblems(Scene scene);
/// Removes the inputs, ground truths and results whose source is `file`.
Project removeFileReferences(Project project, const std::filesystem::path& file);
/// Replaces the path `from` with `to`, and applies the same move to other missing files that exist there.
Project relocateFile(Project project, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace segscope
