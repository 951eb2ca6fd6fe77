#include "core/io/raster_bytes.h"

#include "core/io/internal/formats.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace segscope {
namespace {

template <class T>
constexpr io::Element elementType = std::is_same_v<T, float>   ? io::Element::Float32
                                    : std::is_same_v<T, Label> ? io::Element::Int32
                                                               : io::Element::UInt8;

}  // namespace

template <class T>
std::string encodeRaster(const Raster<T>& raster)
{
    return io::encodeNpy({.element = elementType<T>,
                          .shape = {raster.height(), raster.width(), raster.channels()},
                          .data = reinterpret_cast<const char*>(raster.data())});
}

template <class T>
Raster<T> decodeRaster(std::string_view bytes)
{
    const io::StoredArray array = io::decodeNpy({bytes, nullptr});
    const int64_t maxChannelCount = std::is_same_v<T, float> ? INT32_MAX : 1;
    if (array.element != elementType<T> || array.columnMajor || array.shape.size() != 3 || array.shape[2] < 1 ||
        array.shape[2] > maxChannelCount)
        throw io::makeCorruptFileError(Text::tr("a raster has the wrong type or shape").str());
    Raster<T> raster(io::validateImageSize(array.shape[1], array.shape[0]), static_cast<int>(array.shape[2]));
    std::memcpy(raster.data(), array.data, raster.byteCount());
    if (std::ranges::any_of(raster.values(), [](T value) {
            return std::is_same_v<T, Label> ? int64_t(value) < noLabel : !std::isfinite(value);
        }))
        throw io::makeCorruptFileError(Text::tr("a raster contains non-finite values or labels below −1").str());
    return raster;
}

template std::string encodeRaster(const LabelMap&);
template std::string encodeRaster(const Mask&);
template std::string encodeRaster(const Raster<float>&);
template LabelMap decodeRaster(std::string_view);
template Mask decodeRaster(std::string_view);
template Raster<float> decodeRaster(std::string_view);

}  // namespace segscope
