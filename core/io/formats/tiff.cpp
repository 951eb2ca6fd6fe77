#include "core/io/internal/formats.h"
#include "core/io/internal/zlib_reader.h"

#include <QBuffer>
#include <QFloat16>
#include <QtEndian>

#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace segscope::io {
namespace {

/// An in-memory TIFF handle that captures libtiff's messages.
class Tiff {
public:
    Tiff(QBuffer& buffer, const char* mode)
    {
        TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
        TIFFOpenOptionsSetErrorHandlerExtR(options, onError, this);
        TIFFOpenOptionsSetWarningHandlerExtR(options, onWarning, this);
        tiff_ = TIFFClientOpenExt(
            "TIFF", mode, &buffer, read, write, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr, options);
        TIFFOpenOptionsFree(options);
        check(tiff_ != nullptr);
    }
    Tiff(const Tiff&) = delete;
    ~Tiff() { TIFFClose(tiff_); }

    operator TIFF*() const { return tiff_; }
    void check(bool succeeded) const
    {
        if (!codecMessage_.empty())
            throw makeCorruptFileError(codecMessage_);
        if (!succeeded)
            throw makeCorruptFileError(error_.empty() ? warning_ : error_);
    }
    template <class T>
    T getField(ttag_t tag, T value = {}) const
    {
        TIFFGetFieldDefaulted(tiff_, tag, &value);
        return value;
    }

private:
    static QBuffer& getBuffer(thandle_t handle) { return *static_cast<QBuffer*>(handle); }
    static toff_t size(thandle_t handle) { return getBuffer(handle).size(); }
    static tmsize_t read(thandle_t handle, void* data, tmsize_t count)
    {
        return getBuffer(handle).read(static_cast<char*>(data), count);
    }
    static tmsize_t write(thandle_t handle, void* data, tmsize_t count)
    {
        return getBuffer(handle).write(static_cast<char*>(data), count);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int origin)
    {
        QBuffer& buffer = getBuffer(handle);
        offset += origin == SEEK_CUR ? buffer.pos() : origin == SEEK_END ? buffer.size() : 0;
        return (buffer.isWritable() || offset <= size(handle)) && buffer.seek(static_cast<qint64>(offset)) ? offset
                                                                                                           : -1;
    }
    static int onError(TIFF*, void* self, const char* module, const char* format, va_list arguments)
    {
        return static_cast<Tiff*>(self)->recordMessage(&Tiff::error_, module, format, arguments);
    }
    static int onWarning(TIFF*, void* self, const char* module, const char* format, va_list arguments)
    {
        return static_cast<Tiff*>(self)->recordMessage(&Tiff::warning_, module, format, arguments);
    }
    /// The PackBits, fax and JPEG codecs log corrupt data, substitute pixels and return success.
    int recordMessage(std::string Tiff::* target, const char* module, const char* format, va_list arguments)
    {
        const std::string& message = this->*target = QString::vasprintf(format, arguments).toStdString();
        const std::string_view source = module != nullptr ? module : "";
        const bool isCodec = source == "PackBitsDecode" || source.starts_with("Fax3Decode") || source == "Fax4Decode";
        if (isCodec || message.starts_with("Corrupt JPEG data") || message.starts_with("Premature end of JPEG"))
            codecMessage_ = message;
        return 1;
    }

    std::string error_;
    std::string warning_;
    std::string codecMessage_;
    TIFF* tiff_ = nullptr;
};

struct PageFormat {
    uint32_t width;
    uint32_t height;
    uint16_t channels;
    uint16_t bits;
    uint16_t sampleFormat;

    explicit PageFormat(const Tiff& tiff)
        : width(tiff.getField<uint32_t>(TIFFTAG_IMAGEWIDTH)), height(tiff.getField<uint32_t>(TIFFTAG_IMAGELENGTH)),
          channels(tiff.getField<uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
          bits(tiff.getField<uint16_t>(TIFFTAG_BITSPERSAMPLE)),
          sampleFormat(tiff.getField<uint16_t>(TIFFTAG_SAMPLEFORMAT))
    {
    }
    bool operator==(const PageFormat&) const = default;

    bool isHalf() const { return sampleFormat == SAMPLEFORMAT_IEEEFP && bits == 16; }
    Element getElement() const
    {
        const int isSigned = sampleFormat == SAMPLEFORMAT_INT ? 1 : 0;
        if (sampleFormat == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32 || bits == 64))
            return bits == 64 ? Element::Float64 : Element::Float32;
        if (sampleFormat > SAMPLEFORMAT_INT || bits == 0 || (bits > 16 && bits != 32 && bits != 64))
            throw Error(Text::tr("TIFF samples of %1 bits in format %2 cannot be read.").arg(bits, sampleFormat),
                        ErrorCode::UnsupportedFormat);
        const Element unsignedElement = bits <= 8    ? Element::UInt8
                                        : bits <= 16 ? Element::UInt16
                                        : bits == 32 ? Element::UInt32
                                                     : Element::UInt64;
        return static_cast<Element>(static_cast<int>(unsignedElement) + isSigned);
    }
};

/// Copies `count` samples, widening those that do not fill an element, to every `step`th element of `target`.
void copySamples(const PageFormat& format, const uint8_t* source, size_t count, char* target, size_t step)
{
    const size_t size = getByteSize(format.getElement());
    if (format.bits == 8 * size && step == 1) {
        std::memcpy(target, source, count * size);
        return;
    }
    for (size_t i = 0; i < count; ++i, target += step * size) {
        if (format.isHalf()) {
            *reinterpret_cast<float*>(target) = reinterpret_cast<const qfloat16*>(source)[i];
        } else if (format.bits == 8 * size) {
            std::memcpy(target, source + i * size, size);
        } else {
            uint16_t value = 0;
            for (size_t bit = i * format.bits; bit < (i + 1) * format.bits; ++bit)
                value = value << 1 | (source[bit / 8] >> (7 - bit % 8) & 1);
            if (size == 1)
                *target = static_cast<char>(value);
            else
                *reinterpret_cast<uint16_t*>(target) = value;
        }
    }
}

/// libtiff stops inflating once the strip or tile is full, and then never compares the checksum.
void verifyDeflateChecksum(const Tiff& tiff, std::string_view file, uint32_t strile, std::span<const uint8_t> decoded)
{
    const std::string_view stream = file.substr(std::min<uint64_t>(TIFFGetStrileOffset(tiff, strile), file.size()),
                                                TIFFGetStrileByteCount(tiff, strile));
    // Without a predictor or a byte swap, `decoded` is what the checksum covers, which saves inflating it again.
    if (stream.size() < 4 || qFromBigEndian<uint32_t>(stream.end() - 4) != adler32_z(1, decoded.data(), decoded.size()))
        ZlibReader(stream).skipToEnd();
}

/// A strip is read as a tile as wide as the page.
void readPage(const Tiff& tiff, std::string_view file, const PageFormat& format, char* pixels)
{
    const auto compression = tiff.getField<uint16_t>(TIFFTAG_COMPRESSION);
    const bool isDeflated = (compression == COMPRESSION_ADOBE_DEFLATE || compression == COMPRESSION_DEFLATE) &&
                            tiff.getField<uint16_t>(TIFFTAG_FILLORDER) == FILLORDER_MSB2LSB;
    if (compression == COMPRESSION_JPEG)
        TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const size_t tileWidth = isTiled ? tiff.getField<uint32_t>(TIFFTAG_TILEWIDTH) : format.width;
    const size_t tileHeight = tiff.getField<uint32_t>(isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
    const size_t planes = tiff.getField<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? format.channels : 1;
    const size_t rowBytes = (tileWidth * format.channels / planes * format.bits + 7) / 8;
    const tmsize_t tileBytes = isTiled ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
    tiff.check(tileBytes > 0 && tileWidth > 0 && tileHeight > 0);
    validateArraySize({tileBytes}, 1);
    Buffer<uint8_t> tile(tileBytes);

    const size_t size = getByteSize(format.getElement());
    for (size_t plane = 0; plane < planes; ++plane) {
        for (size_t top = 0; top < format.height; top += tileHeight) {
            const size_t rows = std::min(tileHeight, format.height - top);
            for (size_t left = 0; left < format.width; left += tileWidth) {
                const uint32_t strile =
                    isTiled ? TIFFComputeTile(tiff, left, top, 0, plane) : TIFFComputeStrip(tiff, top, plane);
                const tmsize_t decoded = isTiled ? TIFFReadEncodedTile(tiff, strile, tile.data(), tileBytes)
                                                 : TIFFReadEncodedStrip(tiff, strile, tile.data(), tileBytes);
                tiff.check(decoded > 0 && static_cast<size_t>(decoded) >= rows * rowBytes);
                if (isDeflated)
                    verifyDeflateChecksum(tiff, file, strile, std::span(tile).first(decoded));
                const size_t samples = std::min(tileWidth, format.width - left) * format.channels / planes;
                for (size_t y = 0; y < rows; ++y)
                    copySamples(format, &tile[y * rowBytes], samples,
                                pixels + (((top + y) * format.width + left) * format.channels + plane) * size, planes);
            }
        }
    }
}

std::vector<uint32_t> readTiffPalette(const Tiff& tiff, int bits)
{
    std::array<uint16_t*, 3> ramps{};
    std::vector<uint32_t> palette;
    if (bits <= 16 && TIFFGetField(tiff, TIFFTAG_COLORMAP, &ramps[0], &ramps[1], &ramps[2]) != 0)
        for (int i = 0; i < 1 << bits; ++i)
            palette.push_back(ramps[0][i] >> 8 << 16 | ramps[1][i] >> 8 << 8 | ramps[2][i] >> 8);
    return palette;
}

StoredArray describePage(const Tiff& tiff, const PageFormat& format)
{
    const auto photometric = tiff.getField<uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    const bool isJpeg = tiff.getField<uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG;
    if (photometric > PHOTOMETRIC_MASK && !(photometric == PHOTOMETRIC_YCBCR && isJpeg))
        throw Error(
            Text::tr(
                "The TIFF colour space must be RGB, grey or palette. Convert CMYK, Lab and other colour spaces first."),
            ErrorCode::UnsupportedFormat);
    uint16_t extraCount = 0;
    uint16_t* extras = nullptr;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    StoredArray image{.bits = format.bits % 8 != 0 ? format.bits : 0,
                      .hasAlpha = extraCount == 1 && extras[0] != EXTRASAMPLE_UNSPECIFIED &&
                                  (format.channels == 2 || format.channels == 4),
                      .isLossy = isJpeg,
                      .orientation = tiff.getField<uint16_t>(TIFFTAG_ORIENTATION)};
    if (photometric == PHOTOMETRIC_PALETTE && format.channels == 1)
        image.palette = readTiffPalette(tiff, format.bits);
    // An inverted palette displays the image correctly and preserves label ids.
    if (photometric == PHOTOMETRIC_MINISWHITE && format.bits <= 8 && format.channels == 1)
        for (int last = (1 << format.bits) - 1, i = last; i >= 0; --i)
            image.palette.push_back(0x010101 * (255 * i / last));
    return image;
}

}  // namespace

StoredArray decodeTiff(std::string_view bytes, std::optional<int> plane)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    buffer.open(QIODevice::ReadOnly);
    const Tiff tiff(buffer, "rm");

    const PageFormat format(tiff);
    StoredArray image = describePage(tiff, format);
    std::vector<uint64_t> pages;
    do {
        const bool isThumbnail = (tiff.getField<uint32_t>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0;
        if (PageFormat(tiff) == format)
            pages.push_back(TIFFCurrentDirOffset(tiff));
        else if (!isThumbnail && PageFormat(tiff).width >= format.width)
            throw Error(
                Text::tr("The pages of this TIFF differ in size or bit depth. Save one page as a separate file."),
                ErrorCode::UnsupportedFormat);
    } while (TIFFLastDirectory(tiff) == 0 && (tiff.check(TIFFReadDirectory(tiff) != 0), true));

    // A stack may exceed the available memory, so only the selected plane is decoded.
    image.stackDepth = static_cast<int>(pages.size());
    if (plane >= 0 && plane < image.stackDepth)
        pages = {pages[*plane]};
    char* pixels =
        image.allocateImage(format.getElement(), format.width, format.height, format.channels, std::ssize(pages));
    for (const uint64_t page : pages) {
        tiff.check(TIFFSetSubDirectory(tiff, page) != 0);
        readPage(tiff, bytes, format, pixels);
        pixels += image.getStrides()[0] * getByteSize(image.element);
    }
    return image;
}

std::string encodeTiff(const StoredArray& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    {
        const Tiff tiff(buffer, "wm");
        const auto height = static_cast<uint32_t>(image.shape[1]);
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, static_cast<uint32_t>(image.shape[2]));
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, height);
        TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, height);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * getByteSize(image.element));
        TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_INT);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
        tiff.check(TIFFWriteEncodedStrip(tiff, 0, const_cast<char*>(image.data),
                                         image.getValueCount() * getByteSize(image.element)) > 0);
    }
    return buffer.data().toStdString();
}

}  // namespace segscope::io
