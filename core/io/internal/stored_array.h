#pragma once

#include "core/io/read.h"

#include <memory>

namespace segscope::io {

enum class Element { UInt8, Int8, UInt16, Int16, UInt32, Int32, UInt64, Int64, Float32, Float64 };

int getByteSize(Element element);
std::string getElementName(Element element);
inline bool isFloat(Element element)
{
    return element >= Element::Float32;
}

using Shape = std::vector<int64_t>;
/// Such as "21×375×500".
std::string toString(const Shape& shape);
/// Throws unless an array of `shape` and its raster are within the limits and fit in memory.
void validateArraySize(const Shape& shape, int bytesPerValue);
/// Throws unless the size is positive and within the pixel limit.
Size validateImageSize(int64_t width, int64_t height);

/// A decoded array, not yet interpreted as an image, labels or scores.
struct StoredArray {
    std::string name;
    Element element = Element::UInt8;
    Shape shape;
    bool columnMajor = false;
    const char* data = nullptr;
    std::shared_ptr<const void> owner;

    // For image formats, whose shape is always pages × height × width × channels.
    bool isImageFormat = false;
    int bits = 0;        ///< Significant bits, if fewer than the element's; otherwise 0
    int stackDepth = 1;  ///< The file's page count; `shape` may hold only the selected page
    bool hasAlpha = false;
    bool isLossy = false;
    int orientation = 1;
    std::vector<uint32_t> palette;  ///< 0xRRGGBB
    /// The ignored value that the file declares; `noLabel` if it declares that there is none.
    std::optional<Label> declaredIgnored;

    /// Validates the size, and returns the buffer to fill.
    char* allocate(Element type, Shape dimensions);
    char* allocateImage(Element type, int64_t width, int64_t height, int channels, int64_t pages = 1);
    int64_t getValueCount() const;
    /// In elements.
    Shape getStrides() const;
};

StoredArray toStoredArray(LabelMap labels, std::string name = {});

struct FileContents {
    std::string format;
    std::vector<StoredArray> arrays;
    std::map<Label, std::string> classNames;
    std::vector<Text> warnings;
    /// The variables of a .npz or .mat file, including those that are not numeric; 0 in other formats.
    size_t variableCount = 0;
    bool hasInferredClassIds = false;
};

/// A height × width × channels view of a StoredArray. Slicing, transposing and rotating only change the strides.
struct ArrayView {
    const char* data = nullptr;
    Element element = Element::UInt8;
    Size size;
    int channels = 1;
    int64_t rowStride = 0;
    int64_t columnStride = 0;
    int64_t channelStride = 0;

    ArrayView getChannel(int index) const;
    /// `orientation` is an EXIF code.
    ArrayView applyOrientation(int orientation) const;
    /// For Label, float and double.
    template <class T>
    Raster<T> toRaster() const;
};

}  // namespace segscope::io
