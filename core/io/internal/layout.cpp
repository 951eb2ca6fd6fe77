#include "core/io/internal/layout.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace segscope::io {
namespace {

constexpr int64_t maxColorChannelCount = 4;
constexpr int64_t maxChannelCount = 1 << 20;

struct Dimension {
    int64_t extent = 1;
    int64_t stride = 0;
};

ArrayView makeView(const StoredArray& array, int64_t offset, Dimension rows, Dimension columns, Dimension channels)
{
    if (channels.extent > maxChannelCount)
        throw Error(Text::tr("The file has %1 classes or maps; the limit is %2.").arg(channels.extent, maxChannelCount),
                    ErrorCode::LimitExceeded);
    return {array.data + offset * getByteSize(array.element),
            array.element,
            validateImageSize(columns.extent, rows.extent),
            static_cast<int>(channels.extent),
            rows.stride,
            columns.stride,
            channels.stride};
}

/// Networks round each side independently, so the aspect ratios need to agree only to within a pixel.
bool isScaledDown(Size size, Size image)
{
    const int64_t skew = int64_t{size.width} * image.height - int64_t{size.height} * image.width;
    return size.width < image.width && size.height < image.height &&
           std::abs(skew) < std::max(image.width, image.height);
}

enum class SizeMatch { None, Scaled, Exact };

SizeMatch classifySizeMatch(Size size, Size image, Purpose purpose)
{
    if (size == image)
        return SizeMatch::Exact;
    return purpose == Purpose::Scores && isScaledDown(size, image) ? SizeMatch::Scaled : SizeMatch::None;
}

SizeMatch findBestSizeMatch(Dimension rows, Dimension columns, Purpose purpose, const ReadOptions& options)
{
    if (!options.imageSize || std::max(rows.extent, columns.extent) > INT32_MAX)
        return SizeMatch::None;
    const Size size{static_cast<int>(columns.extent), static_cast<int>(rows.extent)};
    const SizeMatch rotated = options.imageOrientation >= 5
                                  ? classifySizeMatch({size.height, size.width}, *options.imageSize, purpose)
                                  : SizeMatch::None;
    return std::max(classifySizeMatch(size, *options.imageSize, purpose), rotated);
}

/// Returns Axis::Automatic if the shape is ambiguous.
Axis inferChannelAxis(const StoredArray& array, std::span<const Dimension> axes, Purpose purpose,
                      const ReadOptions& options)
{
    const SizeMatch asFirst = findBestSizeMatch(axes[1], axes[2], purpose, options);
    const SizeMatch asLast = findBestSizeMatch(axes[0], axes[1], purpose, options);
    if (asFirst != asLast)
        return asFirst > asLast ? Axis::First : Axis::Last;
    const int64_t first = axes[0].extent;
    const int64_t last = axes[2].extent;
    const bool lastIsShortest = last < std::min(first, axes[1].extent);
    if (purpose == Purpose::Labels)
        return lastIsShortest && (last <= maxColorChannelCount || array.columnMajor) ? Axis::Last : Axis::First;
    if (lastIsShortest)
        return Axis::Last;
    return first < std::min(last, axes[1].extent) ? Axis::First : Axis::Automatic;
}

/// Returns the offset of the selected plane.
int64_t selectPlane(Dimension planes, const ReadOptions& options, FileMetadata& metadata)
{
    metadata.planeCount = static_cast<int>(std::min<int64_t>(planes.extent, INT32_MAX));
    if (planes.extent == 1)
        return 0;
    if (!(options.plane >= 0 && options.plane < planes.extent))
        throw AmbiguityError(
            Text::tr("The file is a stack of %1 planes (pages). Select one with --plane, from 0 to %2.")
                .arg(planes.extent, planes.extent - 1),
            metadata);
    return *options.plane * planes.stride;
}

std::vector<ArrayView> makeImageViews(const StoredArray& array, std::span<const Dimension> axes, Purpose purpose,
                                      const ReadOptions& options, FileMetadata& metadata)
{
    const Dimension pages = axes[0];
    metadata.planeCount = array.stackDepth;
    const bool pagesAreChannels =
        purpose == Purpose::Scores || (purpose == Purpose::Image && options.axis == Axis::First);
    if (pages.extent > 1 && axes[3].extent == 1 && pagesAreChannels && !options.plane)
        return {makeView(array, 0, axes[1], axes[2], pages)};
    if (pages.extent > 1 && (purpose != Purpose::Labels || options.plane))
        selectPlane(pages, options, metadata);
    std::vector<ArrayView> views;
    for (int64_t page = 0; page < pages.extent; ++page)
        views.push_back(makeView(array, page * pages.stride, axes[1], axes[2], axes[3]));
    return views;
}

std::vector<ArrayView> splitIntoMaps(const ArrayView& view, const ReadOptions& options, FileMetadata& metadata)
{
    if (metadata.axis == Axis::Last && view.element == Element::UInt8 && (view.channels == 3 || view.channels == 4))
        return {view};
    metadata.planeCount = std::max(metadata.planeCount, view.channels);
    if (options.plane)
        return {view.getChannel(static_cast<int>(selectPlane({view.channels, 1}, options, metadata)))};
    return {std::from_range,
            std::views::iota(0, view.channels) | std::views::transform(std::bind_front(&ArrayView::getChannel, view))};
}

std::vector<ArrayView> makeVolumeViews(const StoredArray& array, int64_t offset, std::span<const Dimension> axes,
                                       Purpose purpose, const ReadOptions& options, FileMetadata& metadata)
{
    metadata.axis = options.axis != Axis::Automatic ? options.axis : inferChannelAxis(array, axes, purpose, options);
    const bool isStack = purpose == Purpose::Image && options.axis == Axis::Automatic && metadata.planeCount == 1 &&
                         metadata.axis != Axis::Last && (options.plane || axes[0].extent > maxColorChannelCount);
    if (isStack) {
        metadata.axis = Axis::First;
        return {makeView(array, selectPlane(axes[0], options, metadata), axes[1], axes[2], {})};
    }
    if (metadata.axis == Axis::Automatic) {
        metadata.axis = Axis::First;
        throw AmbiguityError(
            Text::tr("The shape %1 is ambiguous: the class axis could be the first or the last. Pass %2 first or last.")
                .arg(toString(array.shape), purpose == Purpose::Image ? "--channel-axis" : "--class-axis"),
            metadata);
    }
    const ArrayView view = metadata.axis == Axis::First ? makeView(array, offset, axes[1], axes[2], axes[0])
                                                        : makeView(array, offset, axes[0], axes[1], axes[2]);
    return purpose == Purpose::Labels ? splitIntoMaps(view, options, metadata) : std::vector{view};
}

/// pydensecrf's layout: classes × pixels.
std::optional<ArrayView> makeFlatScoreView(const StoredArray& array, std::span<const Dimension> axes, Size image)
{
    for (const int pixelAxis : {1, 0})
        if (axes[pixelAxis].extent == static_cast<int64_t>(image.area()) && image.width > 1 && image.height > 1)
            return makeView(array, 0, {image.height, image.width * axes[pixelAxis].stride},
                            {image.width, axes[pixelAxis].stride}, axes[1 - pixelAxis]);
    return std::nullopt;
}

std::string getVariableName(const StoredArray& array)
{
    return array.name.substr(0, array.name.find_first_of("{("));
}

/// Retains the arrays that satisfy `predicate`, unless none does.
void filterIfAnyMatches(std::vector<const StoredArray*>& arrays,
                        const std::function<bool(const StoredArray*)>& predicate)
{
    if (std::ranges::any_of(arrays, predicate))
        std::erase_if(arrays, std::not_fn(predicate));
}

/// Keeps the array called `variable`, or else the members of the cell or struct of that name.
void selectVariable(std::vector<const StoredArray*>& arrays, const std::string& variable)
{
    std::erase_if(arrays, [&](const StoredArray* array) {
        return array->name != variable && getVariableName(*array) != variable &&
               !array->name.starts_with(variable + ".");
    });
    filterIfAnyMatches(arrays, [&](const StoredArray* array) { return array->name == variable; });
}

}  // namespace

std::vector<const StoredArray*> findCandidateArrays(const FileContents& contents, const ReadOptions& options,
                                                    FileMetadata& metadata)
{
    std::vector<const StoredArray*> arrays;
    for (const StoredArray& array : contents.arrays)
        if (array.shape.size() >= 2 && array.getValueCount() > 0)
            arrays.push_back(&array);
    if (arrays.empty())
        throw Error(Text::tr("The file contains no numeric array with at least 2 dimensions."));
    std::vector<const StoredArray*> selected = arrays;
    const auto isMatrix = [](const StoredArray* array) {
        return std::ranges::count_if(array->shape, [](int64_t extent) { return extent > 1; }) >= 2;
    };
    filterIfAnyMatches(arrays, isMatrix);
    for (const StoredArray* array : arrays)
        if (!array->name.empty() &&
            (metadata.variables.empty() || metadata.variables.back() != getVariableName(*array)))
            metadata.variables.push_back(getVariableName(*array));
    if (options.variable.empty() || contents.variableCount == 0)
        return arrays;

    selectVariable(selected, options.variable);
    filterIfAnyMatches(selected, isMatrix);
    if (!selected.empty())
        return selected;
    if (!options.isVariableShared || contents.variableCount > 1)
        throw AmbiguityError(Text::tr("There is no array called %1. --variable must be one of: %2.")
                                 .arg(options.variable, joinStrings(metadata.variables)),
                             metadata);
    return arrays;
}

const StoredArray& selectSingleArray(const FileContents& contents, Purpose purpose, const ReadOptions& options,
                                     FileMetadata& metadata)
{
    std::vector<const StoredArray*> arrays = findCandidateArrays(contents, options, metadata);
    if (purpose == Purpose::Scores)
        filterIfAnyMatches(arrays, [](const StoredArray* array) { return isFloat(array->element); });
    if (arrays.size() > 1) {
        metadata.variables.clear();
        for (const StoredArray* array : arrays)
            metadata.variables.push_back(array->name);
        throw AmbiguityError(Text::tr("The file contains several arrays. Select one with --variable: %1.")
                                 .arg(joinStrings(metadata.variables)),
                             metadata);
    }
    metadata.description = describeArray(contents, *arrays[0]);
    metadata.isFloat = isFloat(arrays[0]->element);
    return *arrays[0];
}

std::string describeArray(const FileContents& contents, const StoredArray& array)
{
    Shape shape = array.shape;
    if (array.isImageFormat) {
        shape = {array.shape[2], array.shape[1]};
        if (array.shape[3] > 1)
            shape.push_back(array.shape[3]);
    }
    const std::string type = !array.palette.empty() ? Text::tr("palette").str()
                             : array.bits != 0      ? Text::tr("%1-bit").arg(array.bits).str()
                                                    : getElementName(array.element);
    return contents.format + ", " + type + ", " + toString(shape);
}

std::vector<ArrayView> makeViews(const StoredArray& array, Purpose purpose, const ReadOptions& options,
                                 FileMetadata& metadata)
{
    std::vector<Dimension> axes;
    for (const int64_t stride : array.getStrides())
        axes.push_back({array.shape[axes.size()], stride});
    if (array.isImageFormat)
        return makeImageViews(array, axes, purpose, options, metadata);

    while (axes.size() > 3 && axes[0].extent == 1)
        axes.erase(axes.begin());
    if (axes.size() == 4 && purpose == Purpose::Labels && (axes[1].extent == 1 || axes[3].extent == 1))
        axes.erase(axes.begin() + (axes[1].extent == 1 ? 1 : 3));
    if (axes.size() > 4)
        throw Error(Text::tr("An array may have at most 4 dimensions; got the shape %1.").arg(toString(array.shape)));
    if (axes.size() > 2) {
        const int64_t offset = axes.size() == 4 ? selectPlane(axes[0], options, metadata) : 0;
        ReadOptions remaining = options;
        if (axes.size() == 4)
            remaining.plane.reset();
        return makeVolumeViews(array, offset, std::span(axes).last(3), purpose, remaining, metadata);
    }
    if (purpose == Purpose::Scores && options.imageSize)
        if (const auto flat = makeFlatScoreView(array, axes, *options.imageSize))
            return {*flat};
    return {makeView(array, 0, axes[0], axes[1], {})};
}

ArrayView fitToImage(const ArrayView& view, const StoredArray& array, Purpose purpose, const ReadOptions& options,
                     std::vector<Text>& warnings)
{
    if (!options.imageSize)
        return view;
    const Size image = *options.imageSize;
    const int commonOrientation = array.orientation == options.imageOrientation ? array.orientation : 1;
    for (const int orientation : {commonOrientation, 1, options.imageOrientation, array.orientation}) {
        const ArrayView rotated = view.applyOrientation(orientation);
        if (classifySizeMatch(rotated.size, image, purpose) == SizeMatch::None)
            continue;
        if (orientation != 1)
            warnings.push_back(Text::tr("Rotated to match the image's EXIF orientation."));
        else if (options.imageOrientation != 1)
            warnings.push_back(Text::tr("Assumed to match the image after its EXIF rotation."));
        return rotated;
    }
    const Text mismatch = Text::tr("Its size is %1, but the image's is %2.").arg(view.size.str(), image.str());
    const bool isTransposed = Size{view.size.height, view.size.width} == image;
    throw Error(isTransposed ? Text::tr("%1 Width and height seem to be swapped.").arg(mismatch) : mismatch,
                ErrorCode::SizeMismatch);
}

}  // namespace segscope::io
