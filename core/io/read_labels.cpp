#include "core/base/numbers.h"
#include "core/image/hierarchy.h"
#include "core/io/internal/formats.h"
#include "core/io/internal/label_values.h"
#include "core/io/internal/layout.h"
#include "core/io/internal/values.h"
#include "core/io/read.h"

#include <algorithm>
#include <set>

namespace segscope {
namespace {

using namespace io;

bool isBoundaries(const StoredArray* array)
{
    return array->name.contains("oundaries");
}

/// A BSDS ground truth is a struct with the fields Segmentation and Boundaries.
const StoredArray* findBoundaries(const StoredArray& array, const FileContents& contents)
{
    constexpr std::string_view field = "Segmentation";
    if (!array.name.ends_with(field))
        return nullptr;
    const std::string name = array.name.substr(0, array.name.size() - field.size()) + "Boundaries";
    const auto found = std::ranges::find(contents.arrays, name, &StoredArray::name);
    return found != contents.arrays.end() && found->shape == array.shape ? &*found : nullptr;
}

Mask toMask(const StoredArray& array, const ReadOptions& options)
{
    FileMetadata metadata;
    std::vector<Text> warnings;
    const ArrayView view = makeViews(array, Purpose::Labels, options, metadata)[0];
    const Raster<float> values = fitToImage(view, array, Purpose::Labels, options, warnings).toRaster<float>();
    Mask mask(values.size());
    std::ranges::transform(values.values().first(mask.pixelCount()), mask.data(),
                           [](float value) { return value != 0; });
    return mask;
}

/// Returns the regions of a BSDS hierarchy at the thresholds 0.1 to 0.9.
std::vector<StoredArray> cutHierarchy(const StoredArray& ucm)
{
    FileMetadata metadata;
    const Hierarchy hierarchy(makeViews(ucm, Purpose::Scores, {}, metadata)[0].getChannel(0).toRaster<double>());
    std::vector<StoredArray> cuts;
    for (int tenths = 1; tenths <= 9; ++tenths) {
        LabelMap regions = decodeRuns(hierarchy.computeRegions(tenths / 10.0));
        // BSDS numbers regions from 1.
        transformValues(regions, [](Label region) { return region + 1; });
        cuts.push_back(toStoredArray(std::move(regions), "ucm2 ≤ " + formatNumber(tenths / 10.0)));
    }
    return cuts;
}

void removeDuplicateWarnings(std::vector<Text>& warnings)
{
    constexpr size_t maxWarningCount = 8;
    std::set<std::string> seen;
    std::erase_if(warnings, [&](const Text& warning) {
        return seen.size() >= maxWarningCount || !seen.insert(warning.str()).second;
    });
}

}  // namespace

ReadResult<std::vector<StoredLabels>> readLabels(const std::filesystem::path& path, const ReadOptions& options)
{
    return runWithFileContext(path, [&] {
        FileContents contents = decodeFile(path, options);
        ReadResult<std::vector<StoredLabels>> result{
            .warnings = contents.warnings,
            .metadata =
                FileMetadata{.classNames = contents.classNames, .hasInferredClassIds = contents.hasInferredClassIds}};
        const auto ucm = std::ranges::find(contents.arrays, "ucm2", &StoredArray::name);
        const bool isHierarchy =
            ucm != contents.arrays.end() && ucm->shape.size() == 2 &&
            (options.variable.empty() || options.variable == "ucm2" || options.variable.starts_with("ucm2 ≤ "));
        if (isHierarchy) {
            contents.arrays = cutHierarchy(*ucm);
            if (options.variable == "ucm2")
                contents.variableCount = 0;  // Select all cuts, whose names differ from "ucm2"
            result.warnings.push_back(Text::tr("This is a hierarchy, cut at the thresholds 0.1 to 0.9."));
        }
        std::vector<const StoredArray*> arrays = findCandidateArrays(contents, options, result.metadata);
        if (!std::ranges::all_of(arrays, isBoundaries))
            std::erase_if(arrays, isBoundaries);
        result.metadata.description = describeArray(contents, *arrays[0]);

        for (const StoredArray* array : arrays) {
            const StoredArray* boundaries = findBoundaries(*array, contents);
            const std::vector<ArrayView> views = makeViews(*array, Purpose::Labels, options, result.metadata);
            // In BSDS, 255 is an ordinary region id, not void.
            StoredArray annotated = *array;
            if (array->name.starts_with("groundTruth") || array->name.starts_with("segs"))
                annotated.declaredIgnored = noLabel;
            for (const ArrayView& view : views) {
                const ArrayView fitted = fitToImage(view, *array, Purpose::Labels, options, result.warnings);
                result.value.push_back({interpretLabels(fitted, annotated, options, result.metadata, result.warnings),
                                        boundaries != nullptr ? toMask(*boundaries, options) : Mask(), array->name});
            }
        }
        if (!isHierarchy && result.value.size() > 1 &&
            (result.metadata.variables.size() > 1 || arrays[0]->isImageFormat))
            result.warnings.insert(
                result.warnings.begin(),
                Text::tr("Its %1 pages or arrays are read as separate maps; --plane or --variable selects one.")
                    .arg(result.value.size()));
        removeDuplicateWarnings(result.warnings);
        return result;
    });
}

std::vector<std::string> readClassNames(const std::filesystem::path& path)
{
    std::vector<std::string> names;
    for (const QString& line : decodeText(readBytes(path)).replace('\r', '\n').split('\n'))
        if (const QString name = line.trimmed(); !name.isEmpty() && name != "__ignore__")
            names.push_back(name.toStdString());
    return names;
}

}  // namespace segscope
