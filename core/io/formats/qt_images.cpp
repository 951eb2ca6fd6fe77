#include "core/io/internal/formats.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <cstring>

namespace segscope::io {
namespace {

/// Qt silently fills in the missing rows of a truncated BMP.
void requireCompleteBmp(std::string_view bytes, QSize size)
{
    const bool isCoreHeader = bytes.size() >= 26 && qFromLittleEndian<uint32_t>(&bytes[14]) == 12;
    if (!isCoreHeader && bytes.size() < 54)
        throw makeTruncatedFileError();
    const uint32_t compression = isCoreHeader ? 0 : qFromLittleEndian<uint32_t>(&bytes[30]);
    const size_t pixelBits = qFromLittleEndian<uint16_t>(&bytes[isCoreHeader ? 24 : 28]);
    const size_t rowBytes = (pixelBits * size.width() + 31) / 32 * 4;
    const bool isRunLength = compression == 1 || compression == 2;
    const size_t pixelBytes = isRunLength ? qFromLittleEndian<uint32_t>(&bytes[34]) : rowBytes * size.height();
    if (qFromLittleEndian<uint32_t>(&bytes[10]) + pixelBytes > bytes.size())
        throw makeTruncatedFileError();
}

}  // namespace

StoredArray decodeWithQt(std::string_view bytes, const char* format)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader reader(&buffer, format);
    // Qt reports a BMP of more than 2²⁸ pixels as corrupt, so check the size limit first.
    if (bytes.starts_with("BM") && bytes.size() >= 26 && qFromLittleEndian<uint32_t>(&bytes[14]) >= 40)
        validateImageSize(qFromLittleEndian<int32_t>(&bytes[18]),
                          std::abs(int64_t{qFromLittleEndian<int32_t>(&bytes[22])}));
    const QSize size = reader.size();
    if (!size.isValid())
        throw makeCorruptFileError(reader.errorString().toStdString());
    validateImageSize(size.width(), size.height());
    validateArraySize({size.height(), size.width(), 4}, 2);
    if (bytes.starts_with("BM"))
        requireCompleteBmp(bytes, size);

    // Qt's default limit of 128 MB is too low; the size was validated above.
    [[maybe_unused]] static const bool isUnlimited = (QImageReader::setAllocationLimit(0), true);
    QImage image = reader.read();
    if (image.isNull())
        throw makeCorruptFileError(reader.errorString().toStdString());

    StoredArray stored{.hasAlpha = image.depth() > 8 && image.hasAlphaChannel(),
                       .isLossy = bytes.starts_with("RIFF") && bytes.substr(0, 64).contains("VP8 ")};
    if (image.format() == QImage::Format_Indexed8) {
        for (const QRgb color : image.colorTable())
            stored.palette.push_back(color & 0xffffff);
    } else if (image.depth() <= 8) {
        // Qt renumbers the two colours of a 1-bit image, so only their brightness is reliable.
        image.convertTo(QImage::Format_Grayscale8);
    } else {
        image.convertTo(stored.hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    }
    const int channels = image.depth() / 8;
    const size_t rowBytes = static_cast<size_t>(image.width()) * channels;
    char* pixels = stored.allocateImage(Element::UInt8, image.width(), image.height(), channels);
    for (int y = 0; y < image.height(); ++y)
        std::memcpy(pixels + y * rowBytes, image.constScanLine(y), rowBytes);
    return stored;
}

}  // namespace segscope::io
