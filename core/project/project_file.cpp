#include "core/project/project_file.h"

#include "core/io/fingerprint.h"
#include "core/io/output_policy.h"
#include "core/io/write.h"
#include "core/io/zip_archive.h"
#include "core/project/internal/migration.h"
#include "core/project/internal/project_json.h"
#include "core/project/loading.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <atomic>
#include <mutex>

namespace segscope {
namespace {

namespace fs = std::filesystem;

constexpr int projectVersion = 2;
constexpr const char* indexName = "project.json";
const QString extractionPrefix = "segscope-inputs-";

QString toQtPath(const fs::path& path)
{
    return QString::fromStdString(toUtf8(path));
}

fs::path normalizePath(const fs::path& path)
{
    return fs::absolute(path).lexically_normal();
}

bool isPresent(const fs::path& path)
{
    std::error_code missing;
    return path.native().starts_with(":/") || fs::exists(path, missing);
}

fs::path createExtractionDirectory()
{
    static const QTemporaryDir root(toQtPath(fs::temp_directory_path()) + '/' + extractionPrefix + "XXXXXX");
    static std::atomic<int> count;
    if (!root.isValid())
        throw Error(Text::tr("The embedded inputs cannot be extracted: %1.").arg(root.errorString().toStdString()),
                    ErrorCode::WriteFailed);
    const fs::path directory = root.filePath(QString::number(++count)).toStdU16String();
    fs::create_directory(directory);
    return directory;
}

/// A bundled resource may change between releases, and an extracted file is deleted at exit.
bool isTransient(const fs::path& path)
{
    return toQtPath(path).startsWith(":/") ||
           toQtPath(path.parent_path().parent_path().filename()).startsWith(extractionPrefix);
}

QJsonObject makeFileLink(const fs::path& file, const fs::path& projectDirectory)
{
    QJsonObject link{{"relative", toQtPath(file.lexically_proximate(projectDirectory))}, {"absolute", toQtPath(file)}};
    if (toUtf8(file) != file.native())
        link["escaped"] = true;
    return link;
}

fs::path getLinkedPath(const QJsonValue& link, const char* key)
{
    const std::string text = link[key].toString().toStdString();
    return link["escaped"].toBool() ? pathFromUtf8(text) : fs::path(text);
}

/// Cached by modification time, because autosave writes the same project repeatedly.
std::string getCachedFingerprint(const fs::path& path)
{
    static std::mutex mutex;
    static std::map<fs::path, std::pair<fs::file_time_type, std::string>> cache;
    const std::scoped_lock lock(mutex);
    std::error_code missing;
    const fs::file_time_type modified = fs::last_write_time(path, missing);
    if (missing || fs::is_empty(path, missing))
        return {};
    auto& [time, fingerprint] = cache[path];
    if (fingerprint.empty() || time != modified)
        fingerprint = computeFileFingerprint(path);
    time = modified;
    return fingerprint;
}

void editScenes(Project& project, const std::function<void(Scene&)>& edit)
{
    edit(project.scene);
    if (!project.scenes)
        return;
    auto scenes = std::make_shared<SceneList>();
    for (const auto& original : *project.scenes) {
        const auto scene = std::make_shared<Scene>(*original);
        edit(*scene);
        scenes->push_back(scene);
    }
    project.scenes = std::move(scenes);
}

/// Fingerprints only scenes that have been loaded, so that saving does not read every file.
void prepareForSaving(Scene& scene, Inputs inputs)
{
    const bool wasLoaded = !scene.image.name.empty();
    if (std::vector<Text> warnings;
        !wasLoaded && inputs == Inputs::Embedded &&
        std::ranges::any_of(getSourcePaths(scene), [](const fs::path& path) { return path.extension() == ".json"; }))
        scene = loadScene(scene, warnings);  // Records the ids of labelme's classes, which depend on neighbouring files
    scene = unloadScene(scene);
    for (Source* source : getSources(scene))
        if (wasLoaded && source->fingerprint.empty() && !isTransient(source->path))
            source->fingerprint = getCachedFingerprint(source->path);
}

}  // namespace

bool isProjectFile(const fs::path& path)
{
    return getLowerCaseExtension(path) == projectExtension;
}

void rejectProjectInput(const Project& project, const fs::path& output)
{
    OutputPolicy policy;
    policy.addInputs(getSourcePaths(project));
    policy.rejectInput(output);
}

void writeProject(const fs::path& path, const Project& project, Inputs inputs)
{
    rejectProjectInput(project, path);
    Project prepared = project;
    prepared.settings = encodeConfiguration(project.getConfiguration());
    if (project.scenes) {
        auto scenes = std::make_shared<SceneList>(*project.scenes);
        scenes->at(project.sceneIndex) = std::make_shared<Scene>();
        prepared.scenes = std::move(scenes);
    }
    editScenes(prepared, [&](Scene& scene) { prepareForSaving(scene, inputs); });

    std::vector<ZipMember> members{{indexName, {}}};
    std::map<fs::path, QString> embedded;
    double totalBytes = 0;
    const auto addMember = [&](const std::string& directory, const std::string& name, std::string bytes) {
        requireMemory(2 * (totalBytes += static_cast<double>(bytes.size())), Text::tr("Saving this project"));
        members.push_back({directory + std::to_string(members.size()) + name, std::move(bytes)});
        return QString::fromStdString(members.back().name);
    };
    const fs::path projectDirectory = normalizePath(path).parent_path();
    const saved::JsonWriter writer{
        .storeFile = [&](const fs::path& file) -> QJsonValue {
            if (inputs == Inputs::Linked && !isTransient(file))
                return makeFileLink(normalizePath(file), projectDirectory);
            if (!embedded.contains(file))
                embedded[file] = addMember("inputs/", toUtf8("/" / file.filename()), readBytes(file));
            return QJsonObject{{"embedded", embedded[file]}};
        },
        .storeRaster = [&](std::string bytes) { return addMember("rasters/", ".npy", std::move(bytes)); }};

    QJsonObject index = writer.writeFields(prepared);
    index["version"] = projectVersion;
    members[0].bytes =
        QJsonDocument(index).toJson(project.scenes ? QJsonDocument::Compact : QJsonDocument::Indented).toStdString();
    writeBytes(path, makeZip(members));
}

Project readProject(const fs::path& path)
{
    return runWithFileContext(path, [&] {
        const io::Bytes file = io::mapFile(path);
        const ZipReader archive(file.view);
        std::map<std::string, const ZipReader::Entry*> entries;
        for (const ZipReader::Entry& entry : archive.getEntries())
            entries[entry.name] = &entry;
        const auto readMember = [&](const QJsonValue& name) {
            const auto found = entries.find(name.toString().toStdString());
            if (found == entries.end())
                throw io::makeCorruptFileError(Text::tr("it lacks %1").arg(name.toString().toStdString()).str());
            return archive.read(*found->second);
        };

        const QJsonObject index = io::parseJsonObject(readMember(indexName));
        saved::JsonReader::require(index["version"].isDouble());
        requireKnownVersion(index["version"], projectVersion);

        const fs::path projectDirectory = normalizePath(path).parent_path();
        std::map<QString, fs::path> extracted;
        const auto findFile = [&](const QJsonValue& stored) {
            if (const QString name = stored["embedded"].toString(); !name.isEmpty()) {
                // Only the file name is used, which prevents path traversal.
                if (!extracted.contains(name))
                    writeBytes(extracted[name] =
                                   createExtractionDirectory() / pathFromUtf8(name.toStdString()).filename(),
                               readMember(name));
                return extracted[name];
            }
            const fs::path relativeCandidate =
                (projectDirectory / getLinkedPath(stored, "relative")).lexically_normal();
            const fs::path absoluteCandidate = getLinkedPath(stored, "absolute");
            return relativeCandidate == absoluteCandidate || isPresent(relativeCandidate) ||
                           !isPresent(absoluteCandidate)
                       ? relativeCandidate
                       : absoluteCandidate;
        };

        Project project;
        saved::JsonReader{findFile, readMember}.read(index, project);
        saved::JsonReader::require(project.sceneIndex >= 0 && project.sceneIndex < getSceneCount(project));
        // A project does not record which sources got their variable from one flag.
        editScenes(project, [](Scene& scene) {
            for (Source* source : getSources(scene))
                source->options.isVariableShared = !source->options.variable.empty();
        });
        project.setConfiguration(decodeReadableConfiguration(project.settings));
        migrateProject(project, index["version"].toDouble());
        return project;
    });
}

std::vector<InputProblem> findInputProblems(Scene scene)
{
    std::vector<InputProblem> problems;
    for (const Source* source : getSources(scene)) {
        const bool isMissing = !isPresent(source->path);
        const bool hasChanged =
            !source->fingerprint.empty() && source->fingerprint != getCachedFingerprint(source->path);
        if ((isMissing || hasChanged) && !std::ranges::contains(problems, source->path, &InputProblem::path))
            problems.push_back({source->path, isMissing});
    }
    return problems;
}

Project removeFileReferences(Project project, const fs::path& file)
{
    editScenes(project, [&](Scene& scene) {
        if (scene.input.source.path == file)
            scene.input = {};
        if (scene.strokesSource.path == file)
            scene.strokesSource = {};
        if (scene.stereo.right.source.path == file)
            scene.stereo.right = {};
        if (scene.stereo.disparitySource.path == file)
            scene.stereo.disparitySource = {};
        for (auto* segmentations : {&scene.groundTruths, &scene.results})
            std::erase_if(*segmentations,
                          [&](const Segmentation& segmentation) { return segmentation.source.path == file; });
    });
    return project;
}

Project relocateFile(Project project, const fs::path& from, const fs::path& to)
{
    editScenes(project, [&](Scene& scene) {
        for (Source* source : getSources(scene)) {
            const fs::path moved =
                (to.parent_path() / source->path.lexically_relative(from.parent_path())).lexically_normal();
            if (source->path == from)
                source->path = to;
            else if (!isPresent(source->path) && isPresent(moved))
                source->path = moved;
        }
    });
    return project;
}

}  // namespace segscope
