#include "core/io/internal/formats.h"
#include "core/io/internal/layout.h"
#include "core/io/internal/values.h"
#include "core/io/read.h"

#include <algorithm>
#include <cmath>

namespace segscope {
namespace {

using namespace io;

Raster<float> expandPalette(const ArrayView& view, std::vector<uint32_t> palette)
{
    const bool isGray = std::ranges::all_of(palette, [](uint32_t color) { return color == (color & 0xff) * 0x010101; });
    const LabelMap indices = view.toRaster<Label>();
    Raster<float> colors(view.size, isGray ? 1 : 3);
    palette.resize(1 << 16);
    for (size_t i = 0; i < indices.pixelCount(); ++i)
        for (int channel = 0; channel < colors.channels(); ++channel)
            colors.pixel(i)[channel] = static_cast<float>(palette[indices[i] & 0xffff] >> (16 - 8 * channel) & 0xff);
    return colors;
}

/// Infers the bit depth from the values: cameras store 10, 12 or 14 bits in 16, some with an offset.
IntensityScale inferIntegerScale(const Raster<float>& values, ValueRange range, int bits)
{
    if (bits == 16 && range.low >= 0 &&
        std::ranges::all_of(values.values(), [](float value) { return static_cast<int>(value) % 257 == 0; }))
        return {0, 257, bits};
    const auto getFullScale = [](double maxValue) {
        return std::max(255.0, std::exp2(std::ceil(std::log2(maxValue + 1))) - 1);
    };
    const double span = double{range.high} - range.low;
    const bool isOffset = range.low < 0 || (range.high > 255 && span < getFullScale(range.high) / 8);
    const double offset = isOffset ? range.low : 0;
    return {offset, getFullScale(range.high - offset) / 255, bits};
}

IntensityScale inferFloatScale(ValueRange range, int bits)
{
    const double span = double{range.high} - range.low;
    for (const double fullScale : {1.0, 255.0})
        if (range.low >= 0 && range.high <= fullScale && (span == 0 || span > fullScale / 32))
            return {0, fullScale / 255, bits, true};
    return {range.low, span > 0 ? span / 255 : 1, bits, true};
}

void applyScale(Image& image)
{
    const IntensityScale scale = image.scale;
    transformValues(image, [&](float stored) {
        const auto value = static_cast<float>((stored - scale.offset) / scale.step);
        // Snapping restores 8-bit data that was divided by 255 exactly.
        const auto rounded =
            static_cast<float>(static_cast<int>(value + 0.5F));  // NOLINT(bugprone-incorrect-roundings)
        return std::abs(value - rounded) < 1e-4F ? rounded : value;
    });
}

Image toImage(const ArrayView& view, const StoredArray& array, std::vector<Text>& warnings)
{
    if (!array.palette.empty())
        return Image(expandPalette(view, array.palette));
    Image image(view.toRaster<float>());
    if (array.element == Element::UInt8 && array.bits == 0)
        return image;

    const int bits = array.bits != 0 ? array.bits : 8 * getByteSize(array.element);
    const ValueRange range = computeFiniteRange(image);
    if (array.bits != 0)
        image.scale = {0, ((1 << bits) - 1) / 255.0, bits};
    else
        image.scale = isFloat(array.element) ? inferFloatScale(range, bits) : inferIntegerScale(image, range, bits);
    applyScale(image);
    if (bits > 8 && (image.scale.step != 1 || image.scale.offset != 0))
        warnings.push_back(
            Text::tr("Stored values from %1 to %2 are scaled to intensities 0 to 255, at full precision.")
                .arg(image.scale.offset, image.scale.offset + 255 * image.scale.step));
    return image;
}

}  // namespace

ReadResult<Image> readImage(const std::filesystem::path& path, const ReadOptions& options)
{
    return runWithFileContext(path, [&] {
        ReadResult<Image> result;
        const FileContents contents = decodeFile(path, options);
        const StoredArray& array = selectSingleArray(contents, Purpose::Image, options, result.metadata);
        ArrayView view =
            makeViews(array, Purpose::Image, options, result.metadata)[0].applyOrientation(array.orientation);
        result.metadata.orientation = array.orientation;
        if (array.hasAlpha && view.channels > 1) {
            --view.channels;
            if (const ValueRange alpha = computeFiniteRange(view.getChannel(view.channels).toRaster<float>());
                alpha.low < alpha.high)
                result.warnings.push_back(Text::tr("The alpha channel is ignored."));
        }
        if (options.imageSize && view.size != *options.imageSize)
            throw Error(
                Text::tr("Its size is %1, but the image's is %2.").arg(view.size.str(), options.imageSize->str()),
                ErrorCode::SizeMismatch);
        result.value = toImage(view, array, result.warnings);
        return result;
    });
}

}  // namespace segscope
