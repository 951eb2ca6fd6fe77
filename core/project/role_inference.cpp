#include "core/project/importing.h"
#include "core/project/loading.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace segscope {
namespace {

namespace fs = std::filesystem;

QString toLowerCase(const fs::path& path)
{
    return QString::fromStdString(toUtf8(path)).toLower();
}

/// Searches the file's stem, then its directory's name, then the parent directory's.
std::optional<Role> findRoleInName(const fs::path& file)
{
    const auto makeWordPattern = [](const QString& choices) {
        return QRegularExpression("(?<![a-z])(" + choices + ")(?![a-z])");
    };
    static const std::vector<std::pair<QRegularExpression, Role>> patterns = {
        {makeWordPattern("logits?"), Role::Logits},
        {makeWordPattern("probs?|probability|probabilities|softmax|saliency"), Role::Probabilities},
        {makeWordPattern("costs?|unary|unaries"), Role::Costs},
        {makeWordPattern("strokes?|scribbles?|seeds"), Role::Strokes},
        {makeWordPattern("rough|coarse"), Role::Labels},
        {makeWordPattern("preds?|predictions?|results?|outputs?|segs|ucm|expected"), Role::Result},
        {makeWordPattern("gt|truths?|groundtruth|targets?|masks?|labels?|manual|annotations?|segmentationclass"),
         Role::GroundTruth},
        {makeWordPattern("images?|imgs?|jpegimages|photos?"), Role::Image}};
    for (const fs::path& name :
         {file.stem(), file.parent_path().filename(), file.parent_path().parent_path().filename()})
        for (const auto& [pattern, role] : patterns)
            if (toLowerCase(name).contains(pattern))
                return role;
    return std::nullopt;
}

/// A low-contrast micrograph has as few distinct values as a label map, but no constant areas.
bool isNoisy(const LabelMap& map)
{
    constexpr size_t minPixelCount = size_t{64} * 64;
    size_t equalCount = 0;
    for (size_t i = 1; i < map.pixelCount(); ++i)
        equalCount += map[i] == map[i - 1] ? 1 : 0;
    return map.pixelCount() > minPixelCount && 3 * equalCount < map.pixelCount();
}

bool containsLabels(const fs::path& file, bool isNamedLabels)
{
    try {
        const auto maps = readLabels(file, {.plane = 0}).value;
        return !maps.empty() && (isNamedLabels || !isNoisy(maps[0].labels));
    } catch (const Error&) {
        return false;
    }
}

bool isScoreRole(std::optional<Role> role)
{
    return role && getScoreKind(getInputKind(*role));
}

Role inferNumericRole(const fs::path& file, std::optional<Role> namedRole)
{
    const bool isNamedScores = isScoreRole(namedRole);
    try {
        const auto [values, warnings, metadata] = readScores(file, ScoreKind::Logits);
        if (!metadata.isFloat || namedRole == Role::Costs)
            return isNamedScores ? *namedRole : Role::Image;
        const auto [low, high] = std::ranges::minmax(values.values());
        const bool looksLikeImage =
            !metadata.sumsToOne && low >= 0 && (values.channels() == 1 || values.channels() == 3);
        if (!isNamedScores && (namedRole == Role::Image || (looksLikeImage && (high > 1 || values.channels() == 3))))
            return Role::Image;
        return low >= 0 && high <= 1.01F && namedRole != Role::Logits ? Role::Probabilities : Role::Logits;
    } catch (const Error&) {
        // Return the most likely role; the preview then shows the error or the ambiguity.
        const std::string extension = getLowerCaseExtension(file);
        const bool isArray = extension == ".npy" || extension == ".npz" || extension == ".mat";
        return namedRole.value_or(isArray ? Role::Logits : Role::Image);
    }
}

/// Files in one group share a directory, an extension and the part of the stem that is not the image's name.
QString getGroupKey(const fs::path& file, const std::set<QString>& stems)
{
    static const QRegularExpression separator("[-_. ]");
    const QString stem = toLowerCase(file.stem());
    QString groupKey = toLowerCase(file.extension()) +
                       QString::number(static_cast<int>(findRoleInName(file.filename()).value_or(Role::Unused)));
    for (qsizetype end = stem.lastIndexOf(separator); end > 0; end = stem.lastIndexOf(separator, end - 1))
        if (stems.contains(stem.left(end)))
            return groupKey + "+";
    return groupKey;
}

void addGroups(const fs::path& directory, const Paths& files, std::vector<Import>& imports)
{
    std::set<QString> stems;
    for (const fs::path& file : files)
        stems.insert(toLowerCase(file.stem()));
    std::map<std::pair<fs::path, QString>, Paths> groups;
    for (const fs::path& file : files) {
        const fs::path relativePath = file.lexically_relative(directory);
        groups[{relativePath.has_parent_path() ? directory / *relativePath.begin() : directory,
                getGroupKey(file, stems)}]
            .push_back(file);
    }
    for (auto& [key, group] : groups)
        imports.push_back({inferRole(group[0]), {key.first}, std::move(group)});
}

/// Recognises two images named as left and right views, optionally with disparity maps. Returns nothing otherwise.
std::vector<Import> inferStereoPair(std::span<const fs::path> paths)
{
    static const std::vector<std::pair<QString, QString>> sides = {
        {"left", "right"}, {"im0", "im1"}, {"im2", "im6"}, {"view1", "view5"}, {"_l", "_r"}};
    Paths files = paths.size() == 1 ? listFiles(paths[0]) : Paths(paths.begin(), paths.end());
    const auto disparities = std::ranges::stable_partition(
        files, [](const fs::path& file) { return !toLowerCase(file.stem()).contains("disp"); });
    if (disparities.begin() - files.begin() != 2 || fs::is_directory(files[0]))
        return {};
    std::ranges::sort(files.begin(), disparities.begin());
    std::ranges::sort(disparities);
    if (std::ranges::none_of(sides, [&](const auto& side) {
            return toLowerCase(files[0]) != toLowerCase(files[1]) &&
                   toLowerCase(files[0].stem()).contains(side.first) &&
                   toLowerCase(files[0].stem()).replace(side.first, side.second) == toLowerCase(files[1].stem());
        }))
        return {};
    constexpr std::array roles{Role::Image, Role::RightView, Role::Disparity, Role::Unused};
    std::vector<Import> imports;
    for (const fs::path& file : files)
        imports.push_back({roles[std::min(imports.size(), roles.size() - 1)], Source{file}, {file}});
    return imports;
}

/// A scene has one input and one stroke map, so later directories for a filled slot become Role::Unused.
void disableConflictingImports(std::vector<Import>& imports)
{
    size_t imageCount = 0;
    std::set<Role> filledSlots;
    for (Import& import : imports) {
        const Role slot = getSceneSlot(import.role);
        if (slot == Role::Image)
            imageCount += import.files.size();
        else if ((slot == Role::Labels || slot == Role::Strokes) && import.files.size() == imageCount &&
                 !filledSlots.insert(slot).second)
            import.role = Role::Unused;
    }
}

}  // namespace

Role inferRole(const fs::path& file)
{
    const std::optional<Role> namedRole = findRoleInName(file);
    const std::string extension = getLowerCaseExtension(file);
    if (findRoleInName(file.filename()) == Role::Image)
        return Role::Image;
    if (extension == ".json" || extension == ".seg" ||
        (!isScoreRole(namedRole) && containsLabels(file, namedRole && namedRole != Role::Image)))
        return namedRole == Role::Image && findRoleInName(file.parent_path().filename()) != Role::Image
                   ? Role::GroundTruth
                   : namedRole.value_or(Role::GroundTruth);
    return extension == ".jpg" || extension == ".jpeg" ? Role::Image : inferNumericRole(file, namedRole);
}

std::vector<Import> inferImports(std::span<const fs::path> paths)
{
    constexpr size_t maxUngroupedFileCount = 8;
    std::vector<Import> imports = inferStereoPair(paths);
    if (!imports.empty())
        return imports;
    Paths individualFiles;
    for (const fs::path& path : paths) {
        if (!fs::is_directory(path)) {
            individualFiles.push_back(path);
        } else if (const DatasetLayout layout = findDatasetLayout(path);
                   !layout.groundTruthDirectory.empty() && layout.imageDirectory.parent_path() != path) {
            std::ranges::move(inferImports(Paths{layout.imageDirectory.parent_path()}), std::back_inserter(imports));
        } else {
            const size_t first = imports.size();
            addGroups(path, listFiles(path), imports);
            for (Import& import : std::span(imports).subspan(first)) {
                if (import.source.path == layout.imageDirectory && layout.imageDirectory != path)
                    import.role = Role::Image;
                else if (import.role == Role::GroundTruth && !layout.groundTruthDirectory.empty() &&
                         import.source.path != layout.groundTruthDirectory)
                    import.role = Role::Unused;  // Such as VOC's object masks beside its class masks
            }
        }
    }
    if (individualFiles.size() <= maxUngroupedFileCount) {
        for (const fs::path& file : individualFiles)
            imports.push_back({inferRole(file), Source{file}, {file}});
    } else {
        addGroups(individualFiles[0].parent_path(), individualFiles, imports);
    }
    std::ranges::stable_sort(imports, {}, &Import::role);
    disableConflictingImports(imports);
    return imports;
}

}  // namespace segscope
