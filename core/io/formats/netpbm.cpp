#include "core/io/internal/formats.h"

#include <QtEndian>

#include <algorithm>
#include <charconv>

// Qt's reader would truncate 16-bit samples to 8 bits and rescale label ids.
namespace segscope::io {
namespace {

int takeNumber(std::string_view& rest)
{
    for (;;) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t\r\n")));
        if (!rest.starts_with('#'))
            break;
        rest.remove_prefix(std::min(rest.size(), rest.find_first_of("\r\n")));
    }
    int number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc() || number < 0)
        throw makeCorruptFileError(Text::tr("a number is missing").str());
    rest.remove_prefix(end - rest.data());
    return number;
}

}  // namespace

StoredArray decodeNetpbm(std::string_view bytes)
{
    const char variant = bytes[1];
    bytes.remove_prefix(2);
    const int width = takeNumber(bytes);
    const int height = takeNumber(bytes);
    const int maxValue = takeNumber(bytes);
    const bool isWide = maxValue > 255;

    StoredArray image;
    char* pixels = image.allocateImage(isWide ? Element::UInt16 : Element::UInt8, width, height,
                                       variant == '3' || variant == '6' ? 3 : 1);
    const int64_t count = image.getValueCount();
    if (variant == '2' || variant == '3') {
        const auto takeSample = [&] {
            const int sample = takeNumber(bytes);
            if (sample > (isWide ? UINT16_MAX : UINT8_MAX))
                throw makeCorruptFileError(
                    Text::tr("the sample %1 is out of range for maxval %2").arg(sample, maxValue).str());
            return sample;
        };
        if (isWide)
            std::generate_n(reinterpret_cast<uint16_t*>(pixels), count, takeSample);
        else
            std::generate_n(pixels, count, takeSample);
        return image;
    }
    if (std::ssize(bytes) < 1 + count * getByteSize(image.element))
        throw makeTruncatedFileError();
    if (isWide)
        qFromBigEndian<uint16_t>(&bytes[1], count, pixels);
    else
        bytes.copy(pixels, count, 1);
    return image;
}

/// Rows run from the bottom up, and the sign of the header's last number gives the byte order.
StoredArray decodePfm(std::string_view bytes)
{
    const int channels = bytes[1] == 'F' ? 3 : 1;
    bytes.remove_prefix(2);
    const int width = takeNumber(bytes);
    const int height = takeNumber(bytes);
    const size_t scale = bytes.find_first_not_of(" \r\n");
    const size_t lineEnd = bytes.find('\n', scale);

    StoredArray image;
    char* pixels = image.allocateImage(Element::Float32, width, height, channels);
    const size_t rowLength = static_cast<size_t>(width) * channels;
    const size_t rowBytes = rowLength * sizeof(float);
    if (lineEnd == std::string_view::npos || bytes.size() - lineEnd <= rowBytes * height)
        throw makeTruncatedFileError();
    for (int y = 0; y < height; ++y) {
        const char* stored = &bytes[lineEnd + 1 + (height - 1 - y) * rowBytes];
        if (bytes[scale] == '-')
            qFromLittleEndian<uint32_t>(stored, static_cast<qsizetype>(rowLength), pixels + y * rowBytes);
        else
            qFromBigEndian<uint32_t>(stored, static_cast<qsizetype>(rowLength), pixels + y * rowBytes);
    }
    return image;
}

}  // namespace segscope::io
