#include "core/io/write.h"

#include "core/image/palette.h"
#include "core/io/internal/color_labels.h"
#include "core/io/internal/formats.h"

#include <algorithm>

namespace segscope {
namespace {

using namespace io;

template <class T>
void narrowLabels(const LabelMap& labels, char* target)
{
    std::ranges::copy(labels.values(), reinterpret_cast<T*>(target));
}

/// In an unsigned type, `noLabel` becomes the largest value.
StoredArray toStoredImage(const LabelMap& labels, Element element)
{
    StoredArray image;
    char* target = image.allocateImage(element, labels.width(), labels.height(), 1);
    const int size = getByteSize(element);
    (size == 1 ? narrowLabels<uint8_t> : size == 2 ? narrowLabels<uint16_t> : narrowLabels<int32_t>)(labels, target);
    return image;
}

Element getSignedElement(Label maxLabel)
{
    return maxLabel <= INT16_MAX ? Element::Int16 : Element::Int32;
}

/// Uses 8 bits only if the label 255, which readers treat as void, cannot occur.
Element getStackElement(Label maxLabel)
{
    return maxLabel < 255 ? Element::UInt8 : getSignedElement(maxLabel);
}

StoredArray toColorImage(const LabelMap& labels, const std::filesystem::path& path)
{
    StoredArray image{.declaredIgnored = noLabel};
    char* target = image.allocateImage(Element::UInt8, labels.width(), labels.height(), 3);
    for (const Label label : labels.values()) {
        const std::optional<uint32_t> color = convertLabelToColor(label);
        if (!color)
            throw Error(
                Text::tr("%1: the label %2 has no colour code in an RGB PNG. Save as .tif or .npy.").arg(path, label),
                ErrorCode::UnsupportedFormat, path);
        for (const int shift : {16, 8, 0})
            *target++ = static_cast<char>(*color >> shift);
    }
    return image;
}

StoredArray toPngImage(const LabelMap& labels, const std::map<Label, uint32_t>& colors,
                       const std::filesystem::path& path)
{
    const auto [minLabel, maxLabel] = std::ranges::minmax(labels.values());
    const bool hasIgnored = minLabel == noLabel;
    const int64_t maxStoredValue = int64_t{maxLabel} + (hasIgnored ? 1 : 0);
    if (maxStoredValue > UINT16_MAX)
        return toColorImage(labels, path);
    const bool hasPalette = maxStoredValue <= UINT8_MAX;
    StoredArray image = toStoredImage(labels, hasPalette ? Element::UInt8 : Element::UInt16);
    image.declaredIgnored = !hasIgnored ? noLabel : hasPalette ? UINT8_MAX : UINT16_MAX;
    for (Label label = 0; hasPalette && label <= UINT8_MAX; ++label) {
        const uint32_t color = colors.contains(label) ? colors.at(label) : getLabelColor(label);
        // Only the ignored value may have exactly the void colour.
        image.palette.push_back(label == image.declaredIgnored ? vocVoidColor
                                                               : color + (color == vocVoidColor ? 1 : 0));
    }
    return image;
}

}  // namespace

void writeBytes(const OutputTarget& target, std::string_view bytes)
{
    OutputFile file(target);
    file.write(bytes);
    file.commit();
}

void writeLabels(const OutputTarget& target, const LabelMap& labels, const std::map<Label, uint32_t>& colors)
{
    const std::string format = getLowerCaseExtension(target.path);
    if (format == ".png")
        return writeBytes(target, encodePng(toPngImage(labels, colors, target.path)));
    if (format != ".npy" && format != ".tif" && format != ".tiff")
        throw Error(Text::tr("%1: the extension of a label map must be .png, .tif or .npy.").arg(target.path),
                    ErrorCode::UnsupportedFormat, target.path);
    StoredArray image = toStoredImage(labels, getSignedElement(std::ranges::max(labels.values())));
    if (format != ".npy")
        return writeBytes(target, encodeTiff(image));
    image.shape = {labels.height(), labels.width()};
    writeBytes(target, encodeNpy(image));
}

void writeArray(const OutputTarget& target, const Raster<float>& values)
{
    Shape shape{values.height(), values.width()};
    if (values.channels() > 1)
        shape.push_back(values.channels());
    OutputFile file(target);
    file.write(makeNpyHeader(Element::Float32, shape));
    file.write({reinterpret_cast<const char*>(values.data()), values.byteCount()});
    file.commit();
}

void writeBytePng(const OutputTarget& target, const Raster<uint8_t>& image)
{
    writeBytes(target, encodePng({.shape = {1, image.height(), image.width(), image.channels()},
                                  .data = reinterpret_cast<const char*>(image.data())}));
}

LabelStackWriter::LabelStackWriter(const OutputTarget& target, Size size, Label maxLabel)
    : size_(size), maxLabel_(maxLabel), file_(target)
{
    file_.write(makeHeader());
}

void LabelStackWriter::append(const LabelMap& labels)
{
    if (labels.size() != size_ || std::ranges::max(labels.values()) > maxLabel_)
        throw std::invalid_argument(
            "LabelStackWriter::append: labels must have the declared size and no value above maxLabel.");
    const StoredArray map = toStoredImage(labels, getStackElement(maxLabel_));
    file_.write({map.data, size_.area() * getByteSize(map.element)});
    ++count_;
}

void LabelStackWriter::finish()
{
    file_.rewind();
    file_.write(makeHeader());
    file_.commit();
}

std::string LabelStackWriter::makeHeader() const
{
    return makeNpyHeader(getStackElement(maxLabel_), {count_, size_.height, size_.width});
}

}  // namespace segscope
