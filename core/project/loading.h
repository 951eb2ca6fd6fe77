#pragma once

#include "core/base/run_context.h"
#include "core/project/project.h"

// Reads files into the members of a scene. Each function appends to `warnings`.
namespace segscope {

/// Adds the size, orientation and name of `image` to `options`.
ReadOptions addImageOptions(ReadOptions options, const SceneImage& image);
std::optional<ScoreKind> getScoreKind(SceneInput::Kind kind);

SceneImage loadImage(const Source& source, std::vector<Text>& warnings);
SceneInput loadInput(const Source& source, SceneInput::Kind kind, const SceneImage& image, std::vector<Text>& warnings);
/// The stored value 0 becomes `noLabel`.
std::shared_ptr<const LabelMap> loadStrokes(const Source& source, const SceneImage& image, std::vector<Text>& warnings);
/// Returns every map in the file, ignoring `source.index`. If `image` is empty, any size is accepted.
std::vector<Segmentation> loadSegmentations(const Source& source, const SceneImage& image, std::vector<Text>& warnings);

/// Files mark an unknown disparity with 0 or with infinity, which is read as a million.
inline bool isKnownDisparity(float stored)
{
    return stored > 0 && stored < 1e6F;
}

/// Reads every member that has a source but no pixels.
Scene loadScene(Scene scene, std::vector<Text>& warnings);
/// Releases the pixels that `loadScene` can read again.
Scene unloadScene(Scene scene);

/// Whether `scene` has class scores, rough labels or strokes, loaded or not.
inline bool hasInput(const Scene& scene)
{
    return scene.input.kind != SceneInput::Kind::None || scene.strokes || !scene.strokesSource.path.empty();
}

int getSceneCount(const Project& project);
/// Only the current scene is loaded.
const Scene& getScene(const Project& project, int sceneIndex);
/// Loads the scene at `sceneIndex` and makes it current. The previous scene's edits are retained in `project.scenes`.
Project withScene(Project project, int sceneIndex, std::vector<Text>& warnings);
/// Like `withScene`, for a scene that is already loaded.
Project withLoadedScene(Project project, int sceneIndex, Scene loaded);
/// Returns a project with only that scene, loaded. The time is independent of the scene count.
Project makeSingleSceneProject(const Project& project, int sceneIndex, const RunContext& context);

/// Returns the sources that have a path.
std::vector<Source*> getSources(Scene& scene);
/// Returns the input files, which no output may replace.
std::vector<std::filesystem::path> getSourcePaths(const Scene& scene);
std::vector<std::filesystem::path> getSourcePaths(const Project& project);

}  // namespace segscope
