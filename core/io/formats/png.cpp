#include "core/base/numbers.h"
#include "core/io/internal/formats.h"

#include <png.h>

#include <bit>
#include <cstring>

namespace segscope::io {
namespace {

constexpr std::string_view ignoredKey = "segscope ignored value";

/// libpng allows its error handler to throw instead of calling longjmp.
[[noreturn]] void throwPngError(png_structp, const char* message)
{
    throw makeCorruptFileError(message);
}

void ignoreWarning(png_structp, const char*) {}

/// libpng only warns if the pixels fail their Adler-32 checksum. It also only warns about an ancillary chunk that fails
/// its CRC, and drops it, with any ignored value or orientation. A bad colour profile is common, and is never used.
void throwIfChecksumFails(png_structp png, const char* warning)
{
    const std::string_view text(warning);
    const bool isChecksum =
        text.ends_with("incorrect data check") || text.ends_with("checksum mismatch") || text.ends_with("CRC error");
    if (isChecksum && !text.starts_with("iCCP"))
        throwPngError(png, warning);
}

struct Reader {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, throwPngError, throwIfChecksumFails);
    png_infop info = png_create_info_struct(png);
    ~Reader() { png_destroy_read_struct(&png, &info, nullptr); }
};

struct Writer {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, throwPngError, ignoreWarning);
    png_infop info = png_create_info_struct(png);
    ~Writer() { png_destroy_write_struct(&png, &info); }
};

void readPngBytes(png_structp png, png_bytep target, size_t count)
{
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size())
        throw makeTruncatedFileError();
    std::memcpy(target, rest.data(), count);
    rest.remove_prefix(count);
}

void appendBytes(png_structp png, png_bytep source, size_t count)
{
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(source), count);
}

std::vector<png_bytep> getRowPointers(const StoredArray& image)
{
    std::vector<png_bytep> rows(image.shape[1]);
    const int64_t rowBytes = image.getStrides()[1] * getByteSize(image.element);
    for (int64_t y = 0; y < std::ssize(rows); ++y)
        rows[y] = reinterpret_cast<png_bytep>(const_cast<char*>(image.data)) + y * rowBytes;
    return rows;
}

void readPngMetadata(const Reader& reader, StoredArray& image)
{
    png_colorp colors = nullptr;
    int count = 0;
    if (png_get_color_type(reader.png, reader.info) == PNG_COLOR_TYPE_PALETTE)
        png_get_PLTE(reader.png, reader.info, &colors, &count);
    for (const png_color& color : std::span(colors, count))
        image.palette.push_back(color.red << 16 | color.green << 8 | color.blue);

    png_textp texts = nullptr;
    count = png_get_text(reader.png, reader.info, &texts, nullptr);
    for (const png_text& text : std::span(texts, count))
        if (const auto value = parseNumber(text.text); text.key == ignoredKey && value >= -1 && value <= 65535)
            image.declaredIgnored = static_cast<Label>(*value);

    png_bytep exif = nullptr;
    if (png_uint_32 size = 0; png_get_eXIf_1(reader.png, reader.info, &size, &exif) != 0)
        image.orientation = parseExifOrientation(std::string("Exif\0\0", 6).append(exif, exif + size));
}

}  // namespace

StoredArray decodePng(std::string_view bytes)
{
    const Reader reader;
    png_set_read_fn(reader.png, &bytes, readPngBytes);
    png_set_user_limits(reader.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(reader.png, reader.info);

    StoredArray image;
    const int depth = png_get_bit_depth(reader.png, reader.info);
    image.bits = depth < 8 ? depth : 0;
    image.hasAlpha = (png_get_color_type(reader.png, reader.info) & PNG_COLOR_MASK_ALPHA) != 0;
    image.allocateImage(depth == 16 ? Element::UInt16 : Element::UInt8, png_get_image_width(reader.png, reader.info),
                        png_get_image_height(reader.png, reader.info), png_get_channels(reader.png, reader.info));
    png_set_packing(reader.png);
    if (std::endian::native == std::endian::little)
        png_set_swap(reader.png);
    png_read_image(reader.png, getRowPointers(image).data());
    png_read_end(reader.png, reader.info);
    readPngMetadata(reader, image);
    return image;
}

std::string encodePng(const StoredArray& image)
{
    std::string bytes;
    const Writer writer;
    png_set_write_fn(writer.png, &bytes, appendBytes, [](png_structp) {});
    png_set_user_limits(writer.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    const int plainType = image.shape[3] == 3 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY;
    png_set_IHDR(writer.png, writer.info, image.shape[2], image.shape[1], 8 * getByteSize(image.element),
                 image.palette.empty() ? plainType : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);

    std::vector<png_color> colors;
    for (const uint32_t color : image.palette)
        colors.push_back({png_byte(color >> 16), png_byte(color >> 8), png_byte(color)});
    if (!colors.empty())
        png_set_PLTE(writer.png, writer.info, colors.data(), static_cast<int>(colors.size()));
    if (image.declaredIgnored) {
        std::string key(ignoredKey);
        std::string value = std::to_string(*image.declaredIgnored);
        const png_text text{.compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = value.data()};
        png_set_text(writer.png, writer.info, &text, 1);
    }

    png_set_filter(writer.png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(writer.png, 2);
    png_write_info(writer.png, writer.info);
    if (std::endian::native == std::endian::little)
        png_set_swap(writer.png);
    png_write_image(writer.png, getRowPointers(image).data());
    png_write_end(writer.png, nullptr);
    return bytes;
}

}  // namespace segscope::io
