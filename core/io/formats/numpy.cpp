#include "core/io/internal/formats.h"
#include "core/io/zip_archive.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <format>
#include <utility>

namespace segscope::io {
namespace {

/// In the order of Element.
constexpr std::array<std::string_view, 10> typeCodes = {"u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f4", "f8"};

struct Header {
    std::string type;                ///< Such as "<f4"
    std::optional<Element> element;  ///< Empty for text, records and objects
    bool isHalf = false;             ///< float16, held as UInt16 until it is widened
    bool columnMajor = false;
    Shape shape;
    size_t dataOffset = 0;
};

/// Returns the text after `key` and its colon in the header's Python dictionary.
std::string_view getHeaderValue(std::string_view dictionary, std::string_view key)
{
    const size_t start = dictionary.find_first_not_of(" \t", dictionary.find(':', dictionary.find(key)) + 1);
    if (dictionary.find(key) == std::string_view::npos || start == std::string_view::npos)
        throw makeCorruptFileError(Text::tr("its header has no %1").arg(std::string(key)).str());
    return dictionary.substr(start);
}

Shape parseShape(std::string_view tuple)
{
    tuple = tuple.substr(0, tuple.find(')'));
    Shape shape;
    for (size_t start = 0; (start = tuple.find_first_not_of("(, L", start)) != std::string_view::npos;) {
        const auto [end, error] = std::from_chars(&tuple[start], tuple.data() + tuple.size(), shape.emplace_back());
        if (error != std::errc() || shape.back() < 0)
            throw makeCorruptFileError(Text::tr("its shape is not a list of sizes").str());
        start = end - tuple.data();
    }
    return shape;
}

Header parseHeader(std::string_view bytes)
{
    if (bytes.size() < 12)
        throw makeTruncatedFileError();
    const size_t start = bytes[6] == 1 ? 10 : 12;
    const size_t length =
        bytes[6] == 1 ? qFromLittleEndian<uint16_t>(&bytes[8]) : qFromLittleEndian<uint32_t>(&bytes[8]);
    if (!bytes.starts_with("\x93NUMPY") || start + length > bytes.size())
        throw makeTruncatedFileError();
    const std::string_view dictionary = bytes.substr(start, length);
    const std::string_view type = getHeaderValue(dictionary, "descr").substr(1);

    Header header{.type = std::string(type.substr(0, type.find_first_of("'\""))),
                  .columnMajor = getHeaderValue(dictionary, "fortran_order").starts_with("True"),
                  .shape = parseShape(getHeaderValue(dictionary, "shape")),
                  .dataOffset = start + length};
    if (!header.columnMajor && !getHeaderValue(dictionary, "fortran_order").starts_with("False"))
        throw makeCorruptFileError(Text::tr("fortran_order is neither True nor False").str());
    const std::string code = header.type.find_first_of("<>|=") == 0 ? header.type.substr(1) : "";
    header.isHalf = code == "f2";
    const auto* found = std::ranges::find(typeCodes, code == "b1" ? "u1" : header.isHalf ? "u2" : code);
    if (found != typeCodes.end()) {
        header.element = static_cast<Element>(found - typeCodes.begin());
        validateArraySize(header.shape, getByteSize(*header.element));
    }
    return header;
}

void swapBytes(StoredArray& array)
{
    const StoredArray swapped = array;
    char* target = array.allocate(array.element, array.shape);
    const int64_t size = getByteSize(array.element);
    for (int64_t offset = 0, end = array.getValueCount() * size; offset < end; offset += size)
        std::reverse_copy(swapped.data + offset, swapped.data + offset + size, target + offset);
}

void widenHalves(StoredArray& array)
{
    Buffer<qfloat16> halves(array.getValueCount());
    std::copy_n(array.data, halves.size() * sizeof(qfloat16), reinterpret_cast<char*>(halves.data()));
    qFloatFromFloat16(reinterpret_cast<float*>(array.allocate(Element::Float32, array.shape)), halves.data(),
                      std::ssize(halves));
}

}  // namespace

StoredArray decodeNpy(const Bytes& bytes)
{
    const Header header = parseHeader(bytes.view);
    if (!header.element)
        throw Error(Text::tr("The array's dtype must be numeric; got \"%1\". Save it again after .astype(\"float32\").")
                        .arg(header.type),
                    ErrorCode::UnsupportedFormat);
    StoredArray array{.element = *header.element,
                      .shape = header.shape,
                      .columnMajor = header.columnMajor,
                      .data = bytes.view.data() + header.dataOffset,
                      .owner = bytes.owner};
    if (header.dataOffset + array.getValueCount() * getByteSize(array.element) > bytes.view.size())
        throw makeTruncatedFileError();
    if (header.type.starts_with('>'))
        swapBytes(array);
    if (header.isHalf)
        widenHalves(array);
    return array;
}

FileContents decodeNpz(const Bytes& bytes)
{
    const ZipReader archive(bytes.view);
    FileContents contents{.format = "NumPy"};
    for (const ZipReader::Entry& entry : archive.getEntries()) {
        if (!entry.name.ends_with(".npy") || entry.name.starts_with("__MACOSX"))
            continue;
        ++contents.variableCount;
        // Read the entire entry first: only its CRC distinguishes a corrupt dtype from a non-numeric one.
        const auto buffer = std::make_shared<Buffer<char>>(entry.size);
        archive.read(entry, *buffer);
        const Bytes npy{std::string_view(*buffer), buffer};
        if (!parseHeader(npy.view).element)
            continue;
        contents.arrays.push_back(decodeNpy(npy));
        contents.arrays.back().name = entry.name.substr(0, entry.name.size() - 4);
    }
    return contents;
}

std::string makeNpyHeader(Element element, const Shape& shape)
{
    constexpr size_t length = 128;
    std::string header("\x93NUMPY\x01\x00\x76\x00", 10);
    header +=
        std::format("{{'descr': '<{}', 'fortran_order': False, 'shape': (", typeCodes.at(std::to_underlying(element)));
    for (const int64_t extent : shape)
        header += std::format("{}, ", extent);
    header += "), }";
    header.resize(length - 1, ' ');
    return header + '\n';
}

std::string encodeNpy(const StoredArray& array)
{
    return makeNpyHeader(array.element, array.shape)
        .append(array.data, array.getValueCount() * getByteSize(array.element));
}

}  // namespace segscope::io
