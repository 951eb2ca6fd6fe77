#include "core/io/internal/stored_array.h"

#include "core/base/parallel.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <ranges>

namespace segscope::io {
namespace {

constexpr double maxPixelCount = 500e6;
constexpr double maxValueCount = 1e11;

template <class Visitor>
auto visitType(Element element, Visitor visit)
{
    switch (element) {
    case Element::UInt8:
        return visit(uint8_t{});
    case Element::Int8:
        return visit(int8_t{});
    case Element::UInt16:
        return visit(uint16_t{});
    case Element::Int16:
        return visit(int16_t{});
    case Element::UInt32:
        return visit(uint32_t{});
    case Element::Int32:
        return visit(int32_t{});
    case Element::UInt64:
        return visit(uint64_t{});
    case Element::Int64:
        return visit(int64_t{});
    case Element::Float32:
        return visit(float{});
    default:
        return visit(double{});
    }
}

/// Data in a memory-mapped file may be unaligned.
template <class Stored>
Stored load(const char* data, int64_t index)
{
    Stored value;
    std::memcpy(&value, data + index * static_cast<int64_t>(sizeof value), sizeof value);
    return value;
}

template <class Stored, class T>
void copyRows(const ArrayView view, int top, int bottom, Raster<T>& raster)
{
    const int width = view.size.width;
    const int64_t channels = view.channels;
    if (view.columnStride == channels && (channels == 1 || view.channelStride == 1)) {
        for (int y = top; y < bottom; ++y) {
            T* row = raster.row(y);
            for (int64_t i = 0; i < width * channels; ++i)
                row[i] = static_cast<T>(load<Stored>(view.data, y * view.rowStride + i));
        }
        return;
    }
    // In tiles, so that both sides of a transposition stay in the cache.
    constexpr int tileWidth = 64;
    for (int left = 0; left < width; left += tileWidth) {
        const int right = std::min(width, left + tileWidth);
        for (int y = top; y < bottom; ++y) {
            T* row = raster.row(y);
            for (int64_t channel = 0; channel < channels; ++channel) {
                const int64_t start = y * view.rowStride + channel * view.channelStride;
                for (int x = left; x < right; ++x)
                    row[x * channels + channel] =
                        static_cast<T>(load<Stored>(view.data, start + x * view.columnStride));
            }
        }
    }
}

}  // namespace

int getByteSize(Element element)
{
    return visitType(element, [](auto value) { return static_cast<int>(sizeof value); });
}

std::string getElementName(Element element)
{
    static constexpr std::array names = {"uint8", "int8",   "uint16", "int16",   "uint32",
                                         "int32", "uint64", "int64",  "float32", "float64"};
    return names.at(static_cast<size_t>(element));
}

std::string toString(const Shape& shape)
{
    return joinStrings(shape | std::views::transform([](int64_t extent) { return std::to_string(extent); }), "×");
}

void validateArraySize(const Shape& shape, int bytesPerValue)
{
    double count = 1;
    for (const int64_t extent : shape)
        count *= static_cast<double>(std::max<int64_t>(extent, 1));
    const Text operation = Text::tr("Reading %1 values").arg(toString(shape));
    requireMemory(count * (bytesPerValue + static_cast<int>(sizeof(float))), operation);
    if (count > maxValueCount || std::ranges::any_of(shape, [](int64_t extent) { return extent < 0; }))
        throw Error(Text::tr("The file declares the shape %1, which is negative or exceeds the limit of 10¹¹ values.")
                        .arg(toString(shape)),
                    ErrorCode::LimitExceeded);
}

Size validateImageSize(int64_t width, int64_t height)
{
    if (width <= 0 || height <= 0)
        throw Error(Text::tr("Width and height must be positive; got %1×%2.").arg(width, height),
                    ErrorCode::CorruptFile);
    if (const double pixelCount = static_cast<double>(width) * static_cast<double>(height); pixelCount > maxPixelCount)
        throw Error(
            Text::tr("%1×%2 is too large: it has %3 megapixels and needs at least %4 GB of memory. The limit is "
                     "%5 megapixels.")
                .arg(width, height, pixelCount / 1e6, pixelCount * sizeof(float) / 1e9, maxPixelCount / 1e6),
            ErrorCode::LimitExceeded);
    return {static_cast<int>(width), static_cast<int>(height)};
}

char* StoredArray::allocate(Element type, Shape dimensions)
{
    validateArraySize(dimensions, getByteSize(type));
    element = type;
    shape = std::move(dimensions);
    const auto buffer = std::make_shared<Buffer<char>>(getValueCount() * getByteSize(type));
    owner = buffer;
    data = buffer->data();
    return buffer->data();
}

char* StoredArray::allocateImage(Element type, int64_t width, int64_t height, int channels, int64_t pages)
{
    validateImageSize(width, height);
    isImageFormat = true;
    return allocate(type, {pages, height, width, channels});
}

int64_t StoredArray::getValueCount() const
{
    return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies<>());
}

Shape StoredArray::getStrides() const
{
    Shape result(shape.size());
    if (columnMajor)
        std::exclusive_scan(shape.begin(), shape.end(), result.begin(), int64_t{1}, std::multiplies<>());
    else
        std::exclusive_scan(shape.rbegin(), shape.rend(), result.rbegin(), int64_t{1}, std::multiplies<>());
    return result;
}

StoredArray toStoredArray(LabelMap labels, std::string name)
{
    const auto owner = std::make_shared<LabelMap>(std::move(labels));
    return {.name = std::move(name),
            .element = Element::Int32,
            .shape = {owner->height(), owner->width()},
            .data = reinterpret_cast<const char*>(owner->data()),
            .owner = owner,
            .declaredIgnored = noLabel};
}

ArrayView ArrayView::getChannel(int index) const
{
    ArrayView view = *this;
    view.data += index * channelStride * getByteSize(element);
    view.channels = 1;
    return view;
}

ArrayView ArrayView::applyOrientation(int orientation) const
{
    ArrayView view = *this;
    if (orientation >= 5 && orientation <= 8) {
        std::swap(view.size.width, view.size.height);
        std::swap(view.rowStride, view.columnStride);
    }
    const auto flip = [&](int extent, int64_t& stride) {
        view.data += (extent - 1) * stride * getByteSize(element);
        stride = -stride;
    };
    if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7)
        flip(view.size.width, view.columnStride);
    if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8)
        flip(view.size.height, view.rowStride);
    return view;
}

template <class T>
Raster<T> ArrayView::toRaster() const
{
    Raster<T> raster(size, channels);
    const size_t rowsPerChunk = std::max<size_t>(16, 4 * pixelsPerChunk / size.width / channels);
    visitType(element, [&](auto stored) {
        parallelForChunks(size.height, rowsPerChunk, [&](size_t top, size_t bottom) {
            copyRows<decltype(stored)>(*this, static_cast<int>(top), static_cast<int>(bottom), raster);
        });
    });
    return raster;
}

template Raster<Label> ArrayView::toRaster() const;
template Raster<float> ArrayView::toRaster() const;
template Raster<double> ArrayView::toRaster() const;

}  // namespace segscope::io
