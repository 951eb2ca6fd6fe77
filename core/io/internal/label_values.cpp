#include "core/io/internal/label_values.h"

#include "core/image/labels.h"
#include "core/io/internal/color_labels.h"
#include "core/io/internal/values.h"

#include <cmath>
#include <cstdlib>

namespace segscope::io {
namespace {

using Ignore = ReadOptions::Ignore;

constexpr int midGray = 128;
constexpr size_t maxBlendedColorCount = 100;

LabelMap readIntegers(const ArrayView& view)
{
    if (getByteSize(view.element) <= 2 || view.element == Element::Int32)
        return view.toRaster<Label>();
    const Raster<double> values = view.toRaster<double>();
    LabelMap labels(view.size);
    for (size_t i = 0; i < labels.pixelCount(); ++i) {
        const bool isInRange = std::abs(values[i]) < INT32_MAX - 1;
        if (isInRange)
            labels[i] = static_cast<Label>(values[i]);
        if (!isInRange || labels[i] != values[i])
            throw Error(
                Text::tr(
                    "Labels must be integers below 2³¹; got %3 at row %1, column %2. Pass class scores with --probabilities or --logits.")
                    .arg(i / labels.width(), i % labels.width(), values[i]));
    }
    return labels;
}

bool isLocallyConstant(const LabelMap& map, int x, int y)
{
    return map.at(x, y) == map.at(std::min(x + 1, map.width() - 1), y) &&
           map.at(x, y) == map.at(x, std::min(y + 1, map.height() - 1));
}

Error makePhotoError(size_t colorCount)
{
    return Error(
        Text::tr(
            "This appears to be a photo or an overlay, not a label map: it has hundreds of colours or more (%1). A label map has one constant colour or value per region.")
            .arg(colorCount));
}

/// A superpixel map has thousands of colours too, but each is locally constant.
void rejectColorPhoto(const LabelMap& colors)
{
    const CompactLabels compact = compactLabels(colors);
    if (compact.ids.size() <= maxBlendedColorCount)
        return;
    std::vector<int64_t> flatness(compact.ids.size());
    for (int y = 0; y < colors.height(); ++y)
        for (int x = 0; x < colors.width(); ++x)
            flatness[compact.indices.at(x, y)] += isLocallyConstant(colors, x, y) ? 3 : -1;
    const auto blendedCount = static_cast<size_t>(std::ranges::count_if(flatness, [](int64_t sum) { return sum < 0; }));
    if (blendedCount > std::max(maxBlendedColorCount, compact.ids.size() / 2))
        throw makePhotoError(compact.ids.size());
}

/// In a photo, neighbours differ by small steps of both signs. Regions are constant, per-pixel ids are monotonic, and
/// random labels have large steps.
void rejectGrayPhoto(const LabelMap& map, const std::vector<Label>& values)
{
    constexpr size_t minPixelCount = 64 * 64;
    if (values.size() <= maxBlendedColorCount || map.pixelCount() <= minPixelCount)
        return;
    const int64_t smallStep = (int64_t{values.back()} - values.front()) / 16;
    size_t equalCount = 0;
    size_t smallStepCount = 0;
    size_t signChangeCount = 0;
    for (size_t i = 2; i < map.pixelCount(); ++i) {
        const int64_t step = int64_t{map[i]} - map[i - 1];
        equalCount += step == 0 ? 1 : 0;
        smallStepCount += std::abs(step) <= smallStep ? 1 : 0;
        signChangeCount += step * (int64_t{map[i - 1]} - map[i - 2]) < 0 ? 1 : 0;
    }
    const size_t pixelCount = map.pixelCount();
    if (equalCount < pixelCount * 3 / 5 && smallStepCount > pixelCount / 2 && signChangeCount > pixelCount / 20)
        throw makePhotoError(values.size());
}

/// Whether the map is nearly all 0 or 255, with intermediate values only along edges.
bool isSoftBinaryMask(const LabelMap& map, const std::vector<Label>& values, bool isLossy)
{
    constexpr int margin = 32;
    const auto isGray = [](Label value) { return value >= margin && value < 256 - margin; };
    const bool hasGraysOnBothSides = std::ranges::any_of(values, [&](Label v) { return isGray(v) && v < midGray; }) &&
                                     std::ranges::any_of(values, [&](Label v) { return isGray(v) && v > midGray; });
    if (values.size() < 3 || values.front() >= margin || values.back() < 256 - margin ||
        !(isLossy || hasGraysOnBothSides))
        return false;
    size_t grayCount = 0;
    size_t intermediateCount = 0;
    size_t constantCount = 0;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            if (const Label value = map.at(x, y); value != 0 && value != 255) {
                grayCount += isGray(value) ? 1 : 0;
                ++intermediateCount;
                constantCount += isLocallyConstant(map, x, y) ? 1 : 0;
            }
        }
    }
    return isLossy ? grayCount < map.pixelCount() / 20 + map.width()
                   : intermediateCount < map.pixelCount() / 3 && constantCount < intermediateCount / 4;
}

bool isEvenlySpaced(const std::vector<Label>& values)
{
    const auto steps = static_cast<double>(values.size() - 1);
    for (size_t i = 0; steps > 0 && i < values.size(); ++i)
        if (std::abs(values[i] - 255 * static_cast<double>(i) / steps) > 1)
            return false;
    return true;
}

/// Also applies to wider types that hold a converted 8-bit map, such as PyTorch's int64 or MATLAB's double.
bool isLikelyVoid255(const std::vector<Label>& values, const StoredArray& array)
{
    if (values.empty() || values.back() != 255 || isEvenlySpaced(values))
        return false;
    if (array.element == Element::UInt8)
        return true;
    return getByteSize(array.element) > 2 && values[values.size() - 2] < 200;
}

std::optional<Label> selectIgnoredValue(const std::vector<Label>& values, const StoredArray& array,
                                        const ReadOptions& options)
{
    if (options.ignore != Ignore::Automatic)
        return options.ignore == Ignore::Value ? std::optional(options.ignoredValue) : std::nullopt;
    if (array.declaredIgnored)
        return array.declaredIgnored == noLabel ? std::nullopt : array.declaredIgnored;
    return isLikelyVoid255(values, array) ? std::optional(255) : std::nullopt;
}

void ignoreValue(Label ignored, LabelMap& map, FileMetadata& metadata, std::vector<Text>& warnings)
{
    const auto count = std::ranges::count(map.values(), ignored);
    if (count == 0 || ignored < 0)
        return;
    transformValues(map, [ignored](Label value) { return value == ignored ? noLabel : value; });
    metadata.ignoredValue = ignored;
    warnings.push_back(Text::tr("The value %1 is ignored (%2 pixels).").arg(ignored, count));
}

LabelMap convertValuesToLabels(LabelMap map, const StoredArray& array, const ReadOptions& options,
                               FileMetadata& metadata, std::vector<Text>& warnings)
{
    if (const Label minValue = std::ranges::min(map.values()); minValue < 0) {
        transformValues(map, [](Label value) { return std::max(value, noLabel); });
        metadata.ignoredValue = minValue;
        warnings.push_back(Text::tr("Negative values (%1) are ignored.").arg(minValue));
    }
    std::vector<Label> values = findDistinctLabels(map);
    if (array.isImageFormat && array.palette.empty() && !array.declaredIgnored) {
        if (array.element == Element::UInt8 && isSoftBinaryMask(map, values, array.isLossy)) {
            transformValues(map, [](Label value) { return value < midGray ? 0 : 255; });
            warnings.push_back(
                Text::tr(
                    "This is a binary mask with JPEG or anti-aliasing artefacts. Its %1 grey levels were thresholded at 128 into two labels.")
                    .arg(values.size()));
            values = {0, 255};
        }
        rejectGrayPhoto(map, values);
        if (array.isLossy && values.size() > 2)
            throw Error(Text::tr("This is a photo, or labels that JPEG compression has blended into %1 colours. Save "
                                 "labels as PNG.")
                            .arg(values.size()));
    }
    if (const auto ignored = selectIgnoredValue(values, array, options))
        ignoreValue(*ignored, map, metadata, warnings);
    for (const Label value : values)
        if (options.ignore != Ignore::None && value < std::ssize(array.palette) && array.palette[value] == vocVoidColor)
            ignoreValue(value, map, metadata, warnings);
    return map;
}

LabelMap convertColorsToLabels(LabelMap colors, const StoredArray& array, const ReadOptions& options,
                               FileMetadata& metadata, std::vector<Text>& warnings)
{
    if (!array.declaredIgnored)
        rejectColorPhoto(colors);
    if (array.isLossy && findDistinctLabels(colors).size() > 2)
        throw Error(Text::tr("JPEG compression has blended the colours of these labels. Save them as PNG."));
    const bool hasVoid = std::ranges::count(colors.values(), vocVoidColor) > 0;
    const Label voidLabel = options.ignore == Ignore::None ? 255 : noLabel;
    transformValues(colors,
                    [&](Label color) { return color == vocVoidColor ? voidLabel : convertColorToLabel(color); });
    warnings.push_back(Text::tr("Each colour is one class; PASCAL VOC's colours have VOC's ids."));
    if (hasVoid && voidLabel == noLabel) {
        metadata.ignoredValue = 255;
        warnings.push_back(Text::tr("VOC's void colour is ignored."));
    }
    if (options.ignore == Ignore::Value)
        ignoreValue(options.ignoredValue, colors, metadata, warnings);
    return colors;
}

/// Treats fully transparent pixels as black. If the colour is uniform, returns the alpha channel.
LabelMap applyAlpha(LabelMap colors, const LabelMap& alpha, bool& isGray)
{
    const auto isUniform = [](const LabelMap& map) {
        return std::ranges::count(map.values(), map[0]) == std::ssize(map.values());
    };
    if (isUniform(alpha))
        return colors;
    if (isUniform(colors)) {
        isGray = true;
        return alpha;
    }
    for (size_t i = 0; i < colors.pixelCount(); ++i)
        colors[i] = alpha[i] == 0 ? 0 : colors[i];
    return colors;
}

}  // namespace

LabelMap interpretLabels(const ArrayView& view, const StoredArray& array, const ReadOptions& options,
                         FileMetadata& metadata, std::vector<Text>& warnings)
{
    LabelMap map = readIntegers(view.getChannel(0));
    if (view.channels > 4 || (view.channels == 2 && !array.hasAlpha))
        throw Error(
            Text::tr(
                "A label map must be grey or colour-coded; got %1 channels. Pass class scores with --probabilities or --logits.")
                .arg(view.channels));
    bool isGray = true;
    if (view.channels >= 3) {
        const LabelMap green = readIntegers(view.getChannel(1));
        const LabelMap blue = readIntegers(view.getChannel(2));
        // Black with (128, 128, 128) is a VOC map whose only object class is car.
        isGray = map == green && map == blue && !array.declaredIgnored &&
                 !std::ranges::all_of(map.values(), [](Label value) { return value == 0 || value == midGray; });
        const int shift = getByteSize(view.element) == 2 ? 8 : 0;
        for (size_t i = 0; !isGray && i < map.pixelCount(); ++i)
            map[i] = (map[i] >> shift & 0xff) << 16 | (green[i] >> shift & 0xff) << 8 | (blue[i] >> shift & 0xff);
    }
    if (view.channels % 2 == 0)
        map = applyAlpha(std::move(map), readIntegers(view.getChannel(view.channels - 1)), isGray);
    return isGray ? convertValuesToLabels(std::move(map), array, options, metadata, warnings)
                  : convertColorsToLabels(std::move(map), array, options, metadata, warnings);
}

}  // namespace segscope::io
