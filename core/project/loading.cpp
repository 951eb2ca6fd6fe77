#include "core/project/loading.h"

#include "core/io/fingerprint.h"

#include <algorithm>
#include <ranges>

namespace segscope {
namespace {

using Kind = SceneInput::Kind;

/// Appends the warnings of `result` with the file's name, and returns `source` updated for the file as read.
template <class T>
Source updateSource(Source source, const ReadResult<T>& result, std::vector<Text>& warnings)
{
    for (const Text& warning : result.warnings)
        warnings.push_back(warning.withSubject(getShortName(source.path)));
    if (!source.fingerprint.empty() && source.fingerprint != computeFileFingerprint(source.path))
        warnings.push_back(Text::tr("%1 has changed since the project was saved.").arg(source.path));
    source.fingerprint.clear();
    // Record labelme's class ids, so that changes to sibling files do not shift them.
    if (result.metadata.hasInferredClassIds) {
        source.options.classNames.clear();
        for (const auto& [label, name] : result.metadata.classNames)
            source.options.classNames.push_back(name);
    }
    return source;
}

LabelMap readSingleMap(Source& source, const SceneImage& image, std::vector<Text>& warnings)
{
    auto result = readLabels(source.path, addImageOptions(source.options, image));
    if (result.value.size() > 1)
        throw AmbiguityError(Text::tr("%1 contains %2 maps. Select one with --plane or --variable.")
                                 .arg(source.path, result.value.size()),
                             result.metadata, source.path);
    source = updateSource(source, result, warnings);
    return std::move(result.value[0].labels);
}

std::vector<Segmentation> loadMissingSegmentations(std::vector<Segmentation> segmentations, const SceneImage& image,
                                                   std::vector<Text>& warnings)
{
    std::vector<Segmentation> loaded;
    std::vector<Segmentation> fileMaps;
    Source lastSource;
    for (Segmentation& requested : segmentations) {
        if (requested.labels) {
            loaded.push_back(std::move(requested));
            continue;
        }
        const int index = requested.source.index;
        if (fileMaps.empty() || requested.source.path != lastSource.path ||
            requested.source.options != lastSource.options)
            fileMaps = loadSegmentations(lastSource = requested.source, image, warnings);
        if (index == Source::allMaps) {
            loaded.append_range(fileMaps);
        } else if (index >= 0 && index < std::ssize(fileMaps)) {
            requested.source = fileMaps[index].source;
            requested.labels = requested.originalLabels = fileMaps[index].labels;
            requested.boundaries = fileMaps[index].boundaries;
            loaded.push_back(std::move(requested));
        } else {
            throw Error(Text::tr("%1 no longer contains map number %2.").arg(requested.source.path, index + int64_t{1}),
                        ErrorCode::InvalidInput, requested.source.path);
        }
    }
    return loaded;
}

SceneStereo loadStereo(SceneStereo stereo, const SceneImage& left, std::vector<Text>& warnings)
{
    const auto requireLeftViewSize = [&](const Source& source, Size size) {
        if (size != left.pixels->size())
            throw Error(
                Text::tr(
                    "%1 has the size %2, but the left view %3 has %4. A stereo pair and its disparities must have one size.")
                    .arg(source.path, size.str(), left.source.path.empty() ? left.name : toUtf8(left.source.path),
                         left.pixels->size().str()),
                ErrorCode::SizeMismatch, source.path);
    };
    if (!stereo.right.pixels && !stereo.right.source.path.empty()) {
        stereo.right = loadImage(stereo.right.source, warnings);
        requireLeftViewSize(stereo.right.source, stereo.right.pixels->size());
    }
    if (Source& source = stereo.disparitySource; !stereo.disparity && !source.path.empty()) {
        auto result = readScores(source.path, ScoreKind::Logits, source.options);
        requireLeftViewSize(source, result.value.size());
        if (result.value.channels() != 1)
            throw Error(
                Text::tr("%1: a disparity map must have 1 channel; got %2.").arg(source.path, result.value.channels()),
                ErrorCode::InvalidInput, source.path);
        source = updateSource(source, result, warnings);
        stereo.disparity = std::make_shared<Raster<float>>(std::move(result.value));
    }
    return stereo;
}

/// The image file may have been resized since the project stored its rasters.
void requireImageSize(const Scene& scene)
{
    const auto require = [&](const auto& raster) {
        if (raster && scene.image.pixels && raster->size() != scene.image.pixels->size())
            throw Error(Text::tr("%1 now has the size %2, but the project's strokes and maps for it have the size %3.")
                            .arg(scene.image.source.path, scene.image.pixels->size().str(), raster->size().str()),
                        ErrorCode::SizeMismatch, scene.image.source.path);
    };
    require(scene.strokes);
    require(scene.input.scores);
    require(scene.input.labels);
    for (const auto* segmentations : {&scene.groundTruths, &scene.results}) {
        for (const Segmentation& segmentation : *segmentations) {
            require(segmentation.labels);
            require(segmentation.boundaries);
        }
    }
}

}  // namespace

ReadOptions addImageOptions(ReadOptions options, const SceneImage& image)
{
    if (image.pixels) {
        options.imageSize = image.pixels->size();
        options.imageOrientation = image.orientation;
        options.imageName = toUtf8(image.source.path.filename());
    }
    return options;
}

std::optional<ScoreKind> getScoreKind(Kind kind)
{
    if (kind == Kind::None || kind == Kind::Labels)
        return std::nullopt;
    return kind == Kind::Probabilities ? ScoreKind::Probabilities
           : kind == Kind::Logits      ? ScoreKind::Logits
                                       : ScoreKind::Costs;
}

SceneImage loadImage(const Source& source, std::vector<Text>& warnings)
{
    auto result = readImage(source.path, source.options);
    return {toUtf8(source.path.stem()), updateSource(source, result, warnings),
            std::make_shared<Image>(std::move(result.value)), result.metadata.orientation};
}

SceneInput loadInput(const Source& source, Kind kind, const SceneImage& image, std::vector<Text>& warnings)
{
    SceneInput input{kind, toUtf8(source.path.stem()), source};
    if (kind == Kind::Labels) {
        input.labels = std::make_shared<LabelMap>(readSingleMap(input.source, image, warnings));
    } else if (const std::optional<ScoreKind> scoreKind = getScoreKind(kind)) {
        auto result = readScores(source.path, *scoreKind, addImageOptions(source.options, image));
        input.source = updateSource(source, result, warnings);
        input.scores = std::make_shared<Raster<float>>(std::move(result.value));
    }
    return input;
}

std::shared_ptr<const LabelMap> loadStrokes(const Source& source, const SceneImage& image, std::vector<Text>& warnings)
{
    Source updated = source;
    auto strokes = std::make_shared<LabelMap>(readSingleMap(updated, image, warnings));
    std::ranges::replace(strokes->values(), 0, noLabel);
    return strokes;
}

std::vector<Segmentation> loadSegmentations(const Source& source, const SceneImage& image, std::vector<Text>& warnings)
{
    auto result = readLabels(source.path, addImageOptions(source.options, image));
    Source updated = updateSource(source, result, warnings);
    std::vector<Segmentation> segmentations;
    for (StoredLabels& map : result.value) {
        updated.index = static_cast<int>(segmentations.size());
        Segmentation segmentation{toUtf8(source.path.stem()), updated};
        if (result.value.size() > 1)
            segmentation.name += result.metadata.variables.size() > 1 && map.boundaries.empty()
                                     ? " " + map.name
                                     : " #" + std::to_string(updated.index + 1);
        segmentation.labels = segmentation.originalLabels = std::make_shared<LabelMap>(std::move(map.labels));
        if (!map.boundaries.empty())
            segmentation.boundaries = std::make_shared<Mask>(std::move(map.boundaries));
        segmentations.push_back(std::move(segmentation));
    }
    return segmentations;
}

Scene loadScene(Scene scene, std::vector<Text>& warnings)
{
    const auto keepName = [](auto loaded, const std::string& name) {
        loaded.name = name.empty() ? loaded.name : name;
        return loaded;
    };
    if (!scene.image.pixels && !scene.image.source.path.empty()) {
        scene.image = keepName(loadImage(scene.image.source, warnings), scene.image.name);
        if (!scene.strokes && !scene.strokesSource.path.empty())
            scene.strokes = loadStrokes(scene.strokesSource, scene.image, warnings);
    }
    if (SceneInput& input = scene.input; input.kind != Kind::None && !input.scores && !input.labels)
        input = keepName(loadInput(input.source, input.kind, scene.image, warnings), input.name);
    scene.groundTruths = loadMissingSegmentations(std::move(scene.groundTruths), scene.image, warnings);
    scene.results = loadMissingSegmentations(std::move(scene.results), scene.image, warnings);
    if (scene.image.pixels)
        scene.stereo = loadStereo(std::move(scene.stereo), scene.image, warnings);
    requireImageSize(scene);
    return scene;
}

Scene unloadScene(Scene scene)
{
    if (scene.image.pixels && !scene.image.source.path.empty()) {
        scene.image.pixels.reset();
        scene.strokesSource = {};
    }
    if (!scene.stereo.right.source.path.empty())
        scene.stereo.right.pixels.reset();
    if (!scene.stereo.disparitySource.path.empty())
        scene.stereo.disparity.reset();
    if (!scene.input.source.path.empty()) {
        scene.input.scores.reset();
        scene.input.labels.reset();
    }
    for (auto* segmentations : {&scene.groundTruths, &scene.results}) {
        for (Segmentation& segmentation : *segmentations) {
            if (segmentation.labels != segmentation.originalLabels) {
                segmentation.source = {};
            } else if (!segmentation.source.path.empty()) {
                segmentation.labels.reset();
                segmentation.boundaries.reset();
            }
            segmentation.originalLabels.reset();
        }
    }
    return scene;
}

int getSceneCount(const Project& project)
{
    return project.scenes ? static_cast<int>(project.scenes->size()) : 1;
}

const Scene& getScene(const Project& project, int sceneIndex)
{
    return !project.scenes || sceneIndex == project.sceneIndex ? project.scene : *project.scenes->at(sceneIndex);
}

Project withScene(Project project, int sceneIndex, std::vector<Text>& warnings)
{
    Scene loaded = loadScene(getScene(project, sceneIndex), warnings);
    warnings.append_range(findUnreadableModels(project.settings));
    return withLoadedScene(std::move(project), sceneIndex, std::move(loaded));
}

Project withLoadedScene(Project project, int sceneIndex, Scene loaded)
{
    if (project.scenes && sceneIndex != project.sceneIndex) {
        auto scenes = std::make_shared<SceneList>(*project.scenes);
        scenes->at(project.sceneIndex) = std::make_shared<Scene>(unloadScene(project.scene));
        project.scenes = std::move(scenes);
        project.sceneIndex = sceneIndex;
    }
    project.scene = std::move(loaded);
    return project;
}

Project makeSingleSceneProject(const Project& project, int sceneIndex, const RunContext& context)
{
    std::vector<Text> warnings;
    Project single = project;
    single.scene = loadScene(getScene(project, sceneIndex), warnings);
    context.reportWarnings(warnings);
    single.scenes.reset();
    single.sceneIndex = 0;
    return single;
}

std::vector<Source*> getSources(Scene& scene)
{
    std::vector sources{&scene.image.source, &scene.input.source, &scene.strokesSource, &scene.stereo.right.source,
                        &scene.stereo.disparitySource};
    for (auto* segmentations : {&scene.groundTruths, &scene.results})
        for (Segmentation& segmentation : *segmentations)
            sources.push_back(&segmentation.source);
    std::erase_if(sources, [](const Source* source) { return source->path.empty(); });
    return sources;
}

std::vector<std::filesystem::path> getSourcePaths(const Scene& scene)
{
    return getSources(const_cast<Scene&>(scene)) | std::views::transform(&Source::path) |
           std::ranges::to<std::vector>();
}

std::vector<std::filesystem::path> getSourcePaths(const Project& project)
{
    std::vector<std::filesystem::path> paths;
    for (int sceneIndex = 0; sceneIndex < getSceneCount(project); ++sceneIndex)
        std::ranges::move(getSourcePaths(getScene(project, sceneIndex)), std::back_inserter(paths));
    return paths;
}

}  // namespace segscope
