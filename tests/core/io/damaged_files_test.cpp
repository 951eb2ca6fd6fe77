#include "core/io/internal/formats.h"
#include "core/io/raster_bytes.h"
#include "core/io/write.h"
#include "core/io/zip_archive.h"
#include "tests/core/io/mat_files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"

#include <QBuffer>
#include <QTest>
#include <QtEndian>
#include <QtGui/QImage>
#include <QtGui/QImageWriter>

#include <tiffio.h>
#include <zlib.h>

#include <format>
#include <fstream>

using namespace segscope;
using namespace segscope::test;
using namespace std::string_literals;

namespace {

std::string encodeWithQt(const char* format, bool isProgressive = false)
{
    Random random(1);
    QImage image(64, 48, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgb(3 * x + random.drawIndex(60), 4 * y, random.drawIndex(256)));
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setProgressiveScanWrite(isProgressive);
    writer.write(image);
    return buffer.data().toStdString();
}

std::string zeroBytes(std::string bytes, size_t offset, size_t count)
{
    return bytes.replace(offset, count, count, '\0');
}

std::string replaceWord(std::string bytes, size_t offset, uint32_t word)
{
    qToLittleEndian(word, &bytes.at(offset));
    return bytes;
}

}  // namespace

class DamagedFilesTest : public QObject {
    Q_OBJECT

    TemporaryDirectory directory_;
    const std::filesystem::path path_ = directory_ / "file";
    const LabelMap labels_ = [] {
        Random random(1);
        return makeRandomLabels({24, 16}, 60, random);
    }();

    /// Returns the shape, metadata and values of every array in a file of `bytes`, or nothing if it is refused.
    std::optional<std::string> decode(std::string_view bytes)
    {
        std::filesystem::remove(path_);  // Truncating a file makes ext4 flush it
        std::ofstream(path_, std::ios::binary) << bytes;
        std::string decoded;
        const QString message = captureErrorMessage([&] {
            for (const io::StoredArray& array : io::decodeFile(path_, {}).arrays) {
                decoded += std::format("{} {} ", io::toString(array.shape), array.declaredIgnored.value_or(-2));
                decoded.append(array.data, array.getValueCount() * io::getByteSize(array.element));
            }
        });
        return message.isEmpty() ? std::optional(decoded) : std::nullopt;
    }

    /// Flips one bit of each byte in [begin, end). Each variant must be refused or decode to the original values.
    void verifyBitFlipsAreDetected(const std::string& bytes, size_t begin, size_t end)
    {
        const auto expected = decode(bytes);
        QVERIFY(expected);
        size_t refusedCount = 0;
        for (size_t offset = begin; offset < end; ++offset) {
            std::string variant = bytes;
            variant[offset] ^= static_cast<char>(1 << offset % 8);
            const auto actual = decode(variant);
            QVERIFY2(!actual || actual == expected, std::format("offset {}", offset).c_str());
            refusedCount += actual ? 0 : 1;
        }
        QVERIFY(refusedCount > (end - begin) / 2);
    }

    std::string makeCellMat(matio_compression compression, mat_ft version = MAT_FT_MAT5)
    {
        writeMat(path_, {makeMatCell("maps", {makeMatArray("", labels_), makeMatArray("", labels_)})}, version,
                 compression);
        return readBytes(path_);
    }

    struct TiffFile {
        std::string bytes;
        size_t stripOffset = 0;
        size_t stripSize = 0;
    };

    TiffFile makeTiff(uint16_t compression, uint16_t predictor = PREDICTOR_NONE)
    {
        const bool isBilevel = compression == COMPRESSION_CCITTFAX4;
        std::vector<uint8_t> pixels(64 * 48 / (isBilevel ? 8 : 1));
        Random random(1);
        for (size_t index = 0; index < pixels.size(); index += 4)
            std::fill_n(&pixels[index], 4, 85 * random.drawIndex(4));
        TIFF* tiff = TIFFOpen(path_.c_str(), "w");
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 64);
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 48);
        TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 48);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, isBilevel ? 1 : 8);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression);
        if (predictor != PREDICTOR_NONE)
            TIFFSetField(tiff, TIFFTAG_PREDICTOR, predictor);
        TIFFWriteEncodedStrip(tiff, 0, pixels.data(), std::ssize(pixels));
        const size_t offset = TIFFGetStrileOffset(tiff, 0);
        const size_t size = TIFFGetStrileByteCount(tiff, 0);
        TIFFClose(tiff);
        return {readBytes(path_), offset, size};
    }

private Q_SLOTS:
    void testRejectsTruncationAtAnyLength()
    {
        std::vector<std::string> files{makeCellMat(MAT_COMPRESSION_NONE),
                                       makeCellMat(MAT_COMPRESSION_ZLIB),
                                       encodeWithQt("jpeg"),
                                       encodeWithQt("jpeg", true),
                                       encodeWithQt("webp"),
                                       encodeWithQt("pbm"),
                                       makeTiff(COMPRESSION_LZW).bytes};
        // A 2×2 BMP with the 12-byte header of OS/2.
        files.push_back("BM\x2a\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0\2\0\2\0\1\0\x18\0abcdef\0\0ghijkl\0\0"s);
        for (const char* name : {"labels-palette.gif", "labels-palette.bmp", "labels-voc-colours.webp", "labels.npz",
                                 "labels-grey.png", "labels-sbd.mat"})
            files.push_back(readBytes(getSourcePath("tests/core/io/samples") / name));
        for (const std::string& bytes : files) {
            const auto expected = decode(bytes);
            QVERIFY2(expected, bytes.substr(0, 4).c_str());
            for (size_t length = 1; length < bytes.size(); length += 1 + bytes.size() / 300) {
                // The header of a MAT-file alone is a valid file without variables.
                const auto actual = decode(bytes.substr(0, length));
                QVERIFY2(!actual || actual == expected || (length == 128 && actual->empty()),
                         std::format("{} bytes of {}", length, bytes.substr(0, 4)).c_str());
            }
        }
    }

    void testRejectsCorruptCompressedMat()
    {
        const std::string bytes = makeCellMat(MAT_COMPRESSION_ZLIB);
        verifyBitFlipsAreDetected(bytes, 128, bytes.size());
        for (const size_t zeroCount : {4, 20, 100})
            QVERIFY(!decode(zeroBytes(bytes, bytes.size() - zeroCount, zeroCount)));
    }

    void testReadsMatWithUnfinishedStream()
    {
        const std::string plain = makeCellMat(MAT_COMPRESSION_NONE);
        std::string variable = plain.substr(128);
        std::string compressed(2 * variable.size(), 0);
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(variable.data()),
                        .avail_in = static_cast<uInt>(variable.size()),
                        .next_out = reinterpret_cast<Bytef*>(compressed.data()),
                        .avail_out = static_cast<uInt>(compressed.size())};
        deflateInit(&stream, Z_DEFAULT_COMPRESSION);
        deflate(&stream, Z_SYNC_FLUSH);
        compressed.resize(stream.total_out);
        deflateEnd(&stream);
        const std::string header = replaceWord(plain.substr(0, 136), 128, MAT_T_COMPRESSED);
        QVERIFY(decode(plain) && decode(replaceWord(header, 132, compressed.size()) + compressed) == decode(plain));
    }

    void testRejectsMatWhoseDimensionsDoNotMatchItsData()
    {
        const std::string bytes = makeCellMat(MAT_COMPRESSION_NONE);
        constexpr size_t cellColumnsOffset = 164;
        constexpr size_t firstMapRowsOffset = 208;
        QCOMPARE(qFromLittleEndian<int32_t>(&bytes[cellColumnsOffset]), 2);
        QCOMPARE(qFromLittleEndian<int32_t>(&bytes[firstMapRowsOffset]), labels_.height());
        for (const size_t offset : {cellColumnsOffset, firstMapRowsOffset})
            for (const uint32_t extent : {0U, 1U, 17U, 100'000'000U, UINT32_MAX})
                QVERIFY2(!decode(replaceWord(bytes, offset, extent)), std::format("{} at {}", extent, offset).c_str());
        constexpr size_t firstMapNameTypeOffset = 216;
        QVERIFY(!decode(replaceWord(bytes, firstMapNameTypeOffset, MAT_T_UTF8)));
        QVERIFY(!decode(zeroBytes(bytes, bytes.size() / 2, bytes.size() / 2)));
    }

    void testRejectsCorruptHdf5Mat()
    {
        const std::string bytes = makeCellMat(MAT_COMPRESSION_ZLIB, MAT_FT_MAT73);
        QVERIFY(decode(bytes));
        QVERIFY(!decode(bytes.substr(0, bytes.size() - 10)));
        const size_t zlibHeader = bytes.find("\x78\xda");
        QVERIFY(zlibHeader != std::string::npos);
        QVERIFY(!decode(zeroBytes(bytes, zlibHeader + 20, 8)));
    }

    void testRejectsJpegWithZeroedData()
    {
        for (const bool isProgressive : {false, true}) {
            const std::string bytes = encodeWithQt("jpeg", isProgressive);
            const size_t size = bytes.size();
            QVERIFY(decode(bytes));
            QVERIFY(!decode(zeroBytes(bytes, size - 600, 400)));
            QVERIFY(!decode(zeroBytes(bytes, size - 600, 600)));
            QVERIFY(!decode(zeroBytes(bytes, size - 600, 598)));
        }
    }

    void testReadsJpegWithHarmlessWarnings()
    {
        const std::string bytes = encodeWithQt("jpeg");
        const auto expected = decode(bytes);
        QVERIFY(expected);
        const size_t scanOffset = bytes.find("\xff\xda");
        QVERIFY(decode(std::string(bytes).insert(scanOffset, "between two segments")) == expected);
        for (const size_t paddingSize : {1, 7, 30, 4096})
            QVERIFY(decode(std::string(bytes).insert(bytes.size() - 2, paddingSize, '\0')) == expected);
        QVERIFY(decode(bytes + "after the end marker") == expected);
        QVERIFY(decode(zeroBytes(bytes, bytes.find("JFIF") + 5, 1)) == expected);  // An unknown JFIF version
        QVERIFY(decode(zeroBytes(bytes, scanOffset + 12, 1)) == expected);  // Spectral selection in a baseline scan
    }

    void testRejectsCorruptPng()
    {
        LabelMap labels = labels_;
        labels[0] = noLabel;
        writeLabels(directory_ / "labels.png", labels);
        const std::string bytes = readBytes(directory_ / "labels.png");
        QVERIFY(bytes.contains("tEXt"));
        verifyBitFlipsAreDetected(bytes, 0, bytes.size());

        // A wrong Adler-32 under a valid CRC.
        const size_t typeOffset = bytes.find("IDAT");
        const size_t crcOffset = typeOffset + 4 + qFromBigEndian<uint32_t>(&bytes[typeOffset - 4]);
        std::string variant = zeroBytes(bytes, crcOffset - 4, 4);
        qToBigEndian<uint32_t>(crc32_z(0, reinterpret_cast<Bytef*>(&variant[typeOffset]), crcOffset - typeOffset),
                               &variant[crcOffset]);
        QVERIFY(!decode(variant));
    }

    void testReadsPngWithCorruptColorProfile()
    {
        const std::string bytes = encodeWithQt("png");
        constexpr size_t firstChunkEnd = 33;
        QVERIFY(decode(bytes) &&
                decode(std::string(bytes).insert(firstChunkEnd, "\0\0\0\4iCCPjunkCRC!"s)) == decode(bytes));
    }

    void testRejectsCorruptDeflateTiff()
    {
        for (const uint16_t predictor : {PREDICTOR_NONE, PREDICTOR_HORIZONTAL}) {
            const auto [bytes, offset, size] = makeTiff(COMPRESSION_ADOBE_DEFLATE, predictor);
            verifyBitFlipsAreDetected(bytes, offset, offset + size);
        }
    }

    void testRejectsTiffWhoseCodecReportsCorruption()
    {
        for (const uint16_t compression :
             {COMPRESSION_JPEG, COMPRESSION_CCITTFAX4, COMPRESSION_PACKBITS, COMPRESSION_LZW}) {
            auto [bytes, offset, size] = makeTiff(compression);
            QVERIFY(decode(bytes));
            // In PackBits, each pair of these bytes is a run of 126, which overflows the strip.
            bytes.replace(offset + size / 2, size / 4, size / 4, compression == COMPRESSION_PACKBITS ? '\x83' : '\0');
            QVERIFY2(!decode(bytes), std::format("compression {}", compression).c_str());
        }
    }

    void testRejectsCorruptNpz()
    {
        // The second array is long, so that its header can be inflated without reaching the CRC.
        const std::vector<ZipMember> members{{"a.npy", encodeRaster(labels_)},
                                             {"b.npy", encodeRaster(LabelMap({100, 100}, 1, 3))}};
        const std::string bytes = makeZip(members);
        verifyBitFlipsAreDetected(bytes, 0, bytes.find("PK\1\2"));
    }

    void testRejectsGifWithInvalidCodes()
    {
        std::string bytes = readBytes(getSourcePath("tests/core/io/samples/labels-palette.gif"));
        QVERIFY(!decode(bytes.replace(bytes.size() - 12, 6, 6, '\xff')));
    }

    void testRejectsTextFormatsWithImpossibleValues()
    {
        QVERIFY(decode("P2 2 1 255 7 255") && !decode("P2 2 1 255 7 256") && !decode("P2 1 1 65535 65536"));
        const std::string segHeader = "format ascii cr\nwidth 2\nheight 2\ndata\n0 0 0 1\n";
        QVERIFY(decode(segHeader + "1 1 0 1\n") && !decode(segHeader + "1 0 0 1\n"));
        std::string npy = encodeRaster(labels_);
        QVERIFY(decode(npy) && !decode(npy.replace(npy.find("False"), 5, "Trve ")));
    }
};

QTEST_GUILESS_MAIN(DamagedFilesTest)
#include "damaged_files_test.moc"
