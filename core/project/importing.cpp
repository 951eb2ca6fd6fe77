#include "core/project/importing.h"

#include "core/project/loading.h"

#include <algorithm>
#include <ranges>

namespace segscope {
namespace {

namespace fs = std::filesystem;

Paths getImportFiles(const Import& import)
{
    return import.files.empty() ? listFiles(import.source.path) : import.files;
}

/// Returns false if the role takes only one file and the scene already has one.
bool attachFile(Scene& scene, const Import& import, const fs::path& file, bool isFirst)
{
    Source source{file, import.source.options};
    if (import.role == Role::GroundTruth || import.role == Role::Result) {
        source.index = Source::allMaps;
        (import.role == Role::GroundTruth ? scene.groundTruths : scene.results)
            .push_back({.source = std::move(source)});
        return true;
    }
    if (isFirst && import.role == Role::Strokes) {
        scene = unloadScene(scene);
        scene.strokes.reset();
        scene.strokesSource = std::move(source);
    } else if (isFirst && import.role == Role::RightView) {
        scene.stereo.right = {.source = std::move(source)};
    } else if (isFirst && import.role == Role::Disparity) {
        scene.stereo.disparitySource = std::move(source);
        scene.stereo.disparity.reset();
    } else if (isFirst) {
        scene.input = {.kind = getInputKind(import.role), .source = std::move(source)};
    }
    return isFirst;
}

}  // namespace

SceneInput::Kind getInputKind(Role role)
{
    using Kind = SceneInput::Kind;
    static const std::map<Role, Kind> kinds = {{Role::Probabilities, Kind::Probabilities},
                                               {Role::Logits, Kind::Logits},
                                               {Role::Costs, Kind::Costs},
                                               {Role::Labels, Kind::Labels}};
    return kinds.contains(role) ? kinds.at(role) : Kind::None;
}

Role getSceneSlot(Role role)
{
    return getInputKind(role) == SceneInput::Kind::None ? role : Role::Labels;
}

AssembledScenes assembleScenes(std::span<const Import> imports, std::vector<Scene> existing)
{
    AssembledScenes assembly;
    for (const Import& import : imports)
        if (import.role == Role::Image)
            for (const fs::path& file : getImportFiles(import))
                assembly.scenes.push_back({.image = {.source = Source{file, import.source.options}}});
    if (assembly.scenes.empty())
        assembly.scenes = std::move(existing);
    Paths images;
    for (const Scene& scene : assembly.scenes)
        images.push_back(scene.image.source.path);

    std::map<Role, std::vector<bool>> occupiedSlots;
    for (const Import& import : imports) {
        if (import.role == Role::Image || import.role == Role::Unused)
            continue;
        const Paths files = getImportFiles(import);
        const bool isIndividualFile = images.size() == 1 && !fs::is_directory(import.source.path);
        Pairing pairing = isIndividualFile ? Pairing{{files}, {}} : pairByName(images, files);
        std::vector<bool>& isOccupied = occupiedSlots[getSceneSlot(import.role)];
        isOccupied.resize(images.size());
        for (size_t i = 0; i < images.size(); ++i) {
            for (const fs::path& file : pairing.matches[i]) {
                if (!attachFile(assembly.scenes[i], import, file, !isOccupied[i]))
                    pairing.unpaired.push_back(file);
                isOccupied[i] = isOccupied[i] || (import.role != Role::GroundTruth && import.role != Role::Result);
            }
        }
        std::ranges::move(pairing.unpaired, std::back_inserter(assembly.unpaired));
    }
    return assembly;
}

Project withScenes(Project project, std::vector<Scene> scenes, int sceneIndex)
{
    project.scene = scenes.empty() ? Scene() : scenes.at(sceneIndex);
    project.sceneIndex = sceneIndex;
    project.scenes.reset();
    if (scenes.size() > 1) {
        auto list = std::make_shared<SceneList>();
        for (Scene& scene : scenes)
            list->push_back(std::make_shared<Scene>(unloadScene(std::move(scene))));
        project.scenes = std::move(list);
    }
    return project;
}

std::vector<Scene> getScenes(const Project& project)
{
    return {std::from_range, std::views::iota(0, getSceneCount(project)) |
                                 std::views::transform(std::bind_front(getScene, std::cref(project)))};
}

}  // namespace segscope
