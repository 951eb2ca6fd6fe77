#include "core/io/internal/formats.h"

#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <array>

namespace segscope::io {
namespace {

[[noreturn]] void throwError(j_common_ptr decoder)
{
    std::array<char, JMSG_LENGTH_MAX> message{};
    decoder->err->format_message(decoder, message.data());
    throw makeCorruptFileError(message.data());
}

/// Whether the bytes that libjpeg skipped before a marker are padding, as some cameras write, and not image data that
/// a desynchronised decoder left over. Padding is a run of zeros of which the decoder consumed none.
bool isJpegPadding(const jpeg_decompress_struct& decoder)
{
    if (decoder.input_scan_number == 0)
        return true;
    // A few zero bytes can encode the whole remainder of a progressive scan.
    if (decoder.progressive_mode != 0)
        return false;
    // The Huffman decoder's prefetch of 8 bytes is not counted as skipped, and valid data may end in a zero too.
    constexpr size_t maxUncountedBytes = 9;
    const std::string_view preceding(static_cast<const char*>(decoder.client_data),
                                     reinterpret_cast<const char*>(decoder.src->next_input_byte));
    const size_t zeroCount = preceding.size() - preceding.find_last_not_of('\0') - 1;
    const auto skippedCount = static_cast<size_t>(decoder.err->msg_parm.i[0]);
    return zeroCount >= skippedCount && zeroCount <= skippedCount + maxUncountedBytes;
}

/// libjpeg only warns about missing or corrupt data, and substitutes pixels.
void throwIfCorrupt(j_common_ptr decoder, int level)
{
    constexpr std::array corruptionCodes{JWRN_JPEG_EOF,       JWRN_HIT_MARKER,  JWRN_HUFF_BAD_CODE,
                                         JWRN_ARITH_BAD_CODE, JWRN_MUST_RESYNC, JWRN_BOGUS_PROGRESSION};
    const int code = decoder->err->msg_code;
    if (level < 0 && (std::ranges::contains(corruptionCodes, code) ||
                      (code == JWRN_EXTRANEOUS_DATA && !isJpegPadding(*reinterpret_cast<j_decompress_ptr>(decoder)))))
        throwError(decoder);
}

struct Decoder : jpeg_decompress_struct {
    Decoder() : jpeg_decompress_struct{}
    {
        err = jpeg_std_error(&errors);
        errors.error_exit = throwError;
        errors.emit_message = throwIfCorrupt;
        jpeg_create_decompress(this);
    }
    ~Decoder() { jpeg_destroy_decompress(this); }

    jpeg_error_mgr errors{};
};

/// Adobe's files, the only common CMYK JPEGs, store inverted values.
void convertCmykToRgb(const JSAMPLE* cmyk, size_t width, JSAMPLE* rgb)
{
    for (size_t x = 0; x < width; ++x)
        for (int channel = 0; channel < 3; ++channel)
            rgb[3 * x + channel] = static_cast<JSAMPLE>((cmyk[4 * x + channel] * cmyk[4 * x + 3] + 127) / 255);
}

}  // namespace

int parseExifOrientation(std::string_view block)
{
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < 2)
        return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

StoredArray decodeJpeg(std::string_view bytes)
{
    Decoder decoder;
    decoder.client_data = const_cast<char*>(bytes.data());
    jpeg_mem_src(&decoder, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&decoder, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&decoder, TRUE);

    StoredArray image{.isLossy = true};
    for (jpeg_saved_marker_ptr marker = decoder.marker_list; marker != nullptr; marker = marker->next)
        if (const std::string_view block(reinterpret_cast<char*>(marker->data), marker->data_length);
            block.starts_with("Exif"))
            image.orientation = parseExifOrientation(block);

    const size_t width = decoder.image_width;
    const int channels = decoder.out_color_space == JCS_GRAYSCALE ? 1 : 3;
    auto* pixels = reinterpret_cast<JSAMPLE*>(
        image.allocateImage(Element::UInt8, decoder.image_width, decoder.image_height, channels));
    jpeg_start_decompress(&decoder);
    if (decoder.output_components != channels && decoder.out_color_space != JCS_CMYK)
        throw Error(Text::tr("This JPEG is neither grey, RGB nor CMYK."), ErrorCode::UnsupportedFormat);
    std::vector<JSAMPLE> cmyk(decoder.out_color_space == JCS_CMYK ? 4 * width : 0);
    while (decoder.output_scanline < decoder.output_height) {
        JSAMPLE* row = pixels + decoder.output_scanline * width * channels;
        JSAMPLE* target = cmyk.empty() ? row : cmyk.data();
        jpeg_read_scanlines(&decoder, &target, 1);
        if (!cmyk.empty())
            convertCmykToRgb(cmyk.data(), width, row);
    }
    // Reads on to the end marker, where leftover data and a missing end are reported.
    jpeg_finish_decompress(&decoder);
    return image;
}

}  // namespace segscope::io
