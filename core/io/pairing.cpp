#include "core/io/pairing.h"

#include "core/base/error.h"
#include "core/base/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace segscope {
namespace {

namespace fs = std::filesystem;

QString foldCase(const fs::path& name)
{
    // macOS stores accented letters decomposed.
    return QString::fromStdString(toUtf8(name)).normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool isReadable(const fs::path& file)
{
    return std::ranges::contains(readableExtensions, getLowerCaseExtension(file));
}

/// Zero-pads each number, so that lexicographic comparison gives the natural order in every locale.
QString makeNaturalSortKey(const fs::path& path)
{
    constexpr qsizetype paddedDigits = 20;
    QString key;
    QString digits;
    for (const QChar character : foldCase(path) + QChar(0)) {
        if (character.isDigit()) {
            digits += character;
            continue;
        }
        key += (digits.isEmpty() ? digits : digits.rightJustified(paddedDigits, '0')) + character;
        digits.clear();
    }
    return key;
}

/// Removes affixes that name a file's role, such as "_mask".
QString removeRoleAffixes(QString stem)
{
    static const QString words = "(images?|img|im|rgb|raw|leftimg8bit|training|test|masks?|gt|truth|groundtruth|target|"
                                 "labels?|lbl|anno|annotation|seg|segmentation|manual|pred|prediction|result|probs?|"
                                 "probabilities|logits?|strokes|scribbles?)";
    static const QRegularExpression affix("^" + words + "[-_. ]|^" + words + "(?=\\d)|[-_. ]" + words + "$");
    return stem.remove(affix);
}

int countCommonDirectories(const fs::path& first, const fs::path& second)
{
    const fs::path directory = second.parent_path();
    int count = 0;
    for (const fs::path& part : first.parent_path())
        count += std::ranges::contains(directory, part) ? 1 : 0;
    return count;
}

class PrimaryFileIndex {
public:
    explicit PrimaryFileIndex(std::span<const fs::path> primaryFiles) : primaryFiles_(primaryFiles)
    {
        for (size_t primaryIndex = 0; primaryIndex < primaryFiles.size(); ++primaryIndex) {
            const QString stem = foldCase(primaryFiles[primaryIndex].stem());
            byStem_[stem].push_back(primaryIndex);
            byStrippedStem_[removeRoleAffixes(stem)].push_back(primaryIndex);
            byDirectoryAndStem_[foldCase(primaryFiles[primaryIndex].parent_path().filename() /
                                         primaryFiles[primaryIndex].stem())]
                .push_back(primaryIndex);
        }
    }

    /// Tries the full stem first, then ever shorter prefixes, so that a_1_mask matches a_1 and not a.
    std::vector<size_t> findPrimaryIndices(const fs::path& file) const
    {
        static const QRegularExpression separator("[-_. ]");
        if (const auto found = byDirectoryAndStem_.find(foldCase(file.parent_path().filename() / file.stem()));
            found != byDirectoryAndStem_.end())
            return selectNearest(found->second, file);
        for (QString stem = foldCase(file.stem()); !stem.isEmpty(); stem.truncate(stem.lastIndexOf(separator))) {
            if (const auto found = byStem_.find(stem); found != byStem_.end())
                return selectNearest(found->second, file);
            if (const auto found = byStrippedStem_.find(removeRoleAffixes(stem)); found != byStrippedStem_.end())
                return selectNearest(found->second, file);
        }
        return {};
    }

private:
    std::vector<size_t> selectNearest(std::vector<size_t> indices, const fs::path& file) const
    {
        if (indices.size() == 1)
            return indices;
        const auto getProximity = [&](size_t primaryIndex) {
            return countCommonDirectories(primaryFiles_[primaryIndex], file);
        };
        const int best = getProximity(std::ranges::max(indices, {}, getProximity));
        std::erase_if(indices, [&](size_t primaryIndex) { return getProximity(primaryIndex) < best; });
        return indices;
    }

    using Index = std::unordered_map<QString, std::vector<size_t>>;
    std::span<const fs::path> primaryFiles_;
    Index byDirectoryAndStem_;
    Index byStem_;
    Index byStrippedStem_;
};

fs::path findSubdirectory(const fs::path& root, std::initializer_list<const char*> names)
{
    std::error_code error;
    for (const char* name : names)
        for (const fs::directory_entry& entry : fs::directory_iterator(root, error))
            if (entry.is_directory(error) && foldCase(entry.path().filename()) == name)
                return entry.path();
    return {};
}

}  // namespace

Paths listFiles(const fs::path& directory)
{
    std::error_code error;
    if (!fs::is_directory(directory, error))
        return {directory};
    std::vector<std::pair<QString, fs::path>> found;
    const auto options =
        fs::directory_options::skip_permission_denied | fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(directory, options, error); entry != end(entry);
         entry.increment(error)) {
        constexpr int maxDepth = 8;
        std::error_code entryError;
        if (const std::string name = toUtf8(entry->path().filename());
            name.starts_with('.') || name == "__MACOSX" || entry.depth() > maxDepth)
            entry.disable_recursion_pending();
        else if (isReadable(entry->path()) && !entry->is_directory(entryError))
            found.emplace_back(makeNaturalSortKey(entry->path().lexically_relative(directory)), entry->path());
    }
    if (error)
        throw Error(Text::tr("%1 cannot be listed: %2.").arg(directory, error.message()), ErrorCode::ReadFailed,
                    directory);
    if (found.empty())
        throw Error(Text::tr("%1 contains no images, arrays or annotations.").arg(directory), ErrorCode::InvalidInput,
                    directory);
    std::ranges::sort(found);
    return found | std::views::values | std::views::as_rvalue | std::ranges::to<Paths>();
}

Pairing pairByName(std::span<const fs::path> primaryFiles, std::span<const fs::path> files)
{
    const PrimaryFileIndex index(primaryFiles);
    Pairing pairing{std::vector<Paths>(primaryFiles.size()), {}};
    for (const fs::path& file : files) {
        const std::vector<size_t> primaryIndices = index.findPrimaryIndices(file);
        for (const size_t primaryIndex : primaryIndices)
            pairing.matches[primaryIndex].push_back(file);
        if (primaryIndices.empty())
            pairing.unpaired.push_back(file);
    }
    if (files.size() == 1 && !pairing.unpaired.empty() && foldCase(files[0].extension()) == ".json")
        return {std::vector<Paths>(primaryFiles.size(), {files[0]}), {}};
    return pairing;
}

Text describeUnpaired(std::span<const fs::path> files)
{
    constexpr size_t maxNamedFiles = 20;
    if (files.empty())
        return {};
    return Text::tr("Unpaired files that were skipped (%1): %2")
        .arg(files.size(), abbreviateList(files | std::views::transform(getShortName), maxNamedFiles));
}

DatasetLayout findDatasetLayout(const fs::path& root)
{
    const fs::path images = findSubdirectory(root, {"images", "jpegimages", "image", "imgs", "img"});
    if (!images.empty())
        return {images, findSubdirectory(root, {"groundtruth", "segmentationclass", "human", "truth", "truths", "gt",
                                                "masks", "labels", "annotations", "cls"})};
    // The BSDS and VOC archives nest their data in further directories.
    const fs::path inner = findSubdirectory(root, {"bsds500", "vocdevkit", "voc2012", "voc2007", "data"});
    if (const DatasetLayout layout = inner.empty() ? DatasetLayout() : findDatasetLayout(inner);
        layout.imageDirectory != inner)
        return layout;
    return {root, {}};
}

}  // namespace segscope
