#include "core/io/formats/matlab_validation.h"

#include "core/base/numbers.h"
#include "core/io/internal/formats.h"
#include "core/io/internal/zlib_reader.h"

#include <matio.h>

#include <bit>

// Follows "MAT-File Format" by MathWorks, chapter 1.
namespace segscope::io {
namespace {

/// Checks the top-level data element at the start of `bytes`. Offsets count from there, in decompressed bytes.
class MatVariableValidator {
public:
    MatVariableValidator(std::string_view bytes, std::endian byteOrder) : chunk_(bytes), byteOrder_(byteOrder) {}

    /// Returns the number of bytes that the element occupies in the file.
    size_t validate()
    {
        const Tag variable = readTag(chunk_.size());
        if (variable.type != MAT_T_COMPRESSED) {
            validateMatrix(variable, 0);
            return variable.end;
        }
        zlib_.emplace(chunk_.substr(0, variable.size));
        chunk_ = {};
        // Like matio and SciPy, ignore the size in the inner tag: the stream delimits the matrix.
        Tag matrix = readTag(unbounded);
        matrix.end = unbounded;
        validateMatrix(matrix, 0);
        zlib_->skipToEnd();
        return variable.end;
    }

private:
    struct Tag {
        uint32_t type = 0;
        size_t size = 0;  ///< Of the data, without padding
        size_t end = 0;   ///< The offset after the data
    };

    static constexpr size_t wordBytes = 4;
    static constexpr size_t unbounded = SIZE_MAX;
    /// matio recurses once for each level of cells and structs.
    static constexpr int maxDepth = 256;

    static void require(bool isValid)
    {
        if (!isValid)
            throw makeCorruptFileError(Text::tr("the header of a variable does not match its data").str());
    }

    /// Advances to `end`, and copies the bytes before it to `target` unless that is null.
    void readUntil(size_t end, char* target = nullptr)
    {
        while (offset_ < end) {
            if (chunk_.empty() && (!zlib_ || (chunk_ = zlib_->readChunk()).empty()))
                throw makeTruncatedFileError();
            const size_t count = std::min(chunk_.size(), end - offset_);
            if (target != nullptr)
                target += chunk_.copy(target, count);
            chunk_.remove_prefix(count);
            offset_ += count;
        }
    }

    uint32_t readWord()
    {
        uint32_t word = 0;
        readUntil(offset_ + wordBytes, reinterpret_cast<char*>(&word));
        return byteOrder_ == std::endian::native ? word : std::byteswap(word);
    }

    size_t getNextTagOffset() const { return roundUp(offset_, 8); }

    Tag readTag(size_t parentEnd)
    {
        readUntil(getNextTagOffset());
        // An element of up to 4 bytes may have its size and type in one word.
        const uint32_t firstWord = readWord();
        const bool isSmall = firstWord > UINT16_MAX;
        const size_t size = isSmall ? firstWord >> 16 : readWord();
        require(!isSmall || size <= wordBytes);
        if (offset_ + size > parentEnd)
            throw makeTruncatedFileError();
        return {firstWord & UINT16_MAX, size, offset_ + size};
    }

    Tag skipElement(size_t parentEnd)
    {
        const Tag tag = readTag(parentEnd);
        readUntil(tag.end);
        return tag;
    }

    /// Returns the product of the dimensions.
    double readElementCount(size_t parentEnd)
    {
        const Tag dimensions = readTag(parentEnd);
        require(dimensions.type == MAT_T_INT32 && dimensions.size >= 2 * wordBytes && dimensions.size % wordBytes == 0);
        double count = 1;
        while (offset_ < dimensions.end)
            count *= readWord();
        return count;
    }

    uint32_t readFieldCount(size_t parentEnd)
    {
        require(readTag(parentEnd).size == wordBytes);
        const uint32_t nameLength = readWord();
        const Tag names = skipElement(parentEnd);
        require(names.type == MAT_T_INT8 && nameLength > 0 && names.size % nameLength == 0);
        return names.size / nameLength;
    }

    void validateMatrix(const Tag& matrix, int depth)
    {
        require(matrix.type == MAT_T_MATRIX && depth <= maxDepth);
        if (matrix.size == 0 && depth > 0)
            return;
        const Tag flagsTag = readTag(matrix.end);
        require((flagsTag.type == MAT_T_UINT32 || flagsTag.type == MAT_T_INT32) && flagsTag.size == 2 * wordBytes);
        const uint32_t flags = readWord();
        readUntil(flagsTag.end);
        const uint32_t arrayClass = flags & 0xff;
        if (arrayClass == MAT_C_OPAQUE)
            return;
        const double elementCount = readElementCount(matrix.end);
        // matio does not skip a name of any other type, and would read it as the values.
        require(skipElement(matrix.end).type == MAT_T_INT8);

        if (arrayClass >= MAT_C_DOUBLE && arrayClass <= MAT_C_UINT64) {
            for (int part = (flags & MAT_F_COMPLEX) != 0 ? 2 : 1; part > 0; --part) {
                const Tag values = skipElement(matrix.end);
                const size_t valueBytes = values.type <= MAT_T_UINT64 ? Mat_SizeOf(matio_types(values.type)) : 0;
                require(elementCount * valueBytes == values.size && (valueBytes > 0 || elementCount == 0));
            }
        } else if (arrayClass == MAT_C_CELL || arrayClass == MAT_C_STRUCT || arrayClass == MAT_C_FUNCTION) {
            const double memberCount = elementCount * (arrayClass == MAT_C_STRUCT ? readFieldCount(matrix.end) : 1);
            for (int64_t index = 0; index < memberCount; ++index) {
                const Tag member = readTag(matrix.end);
                validateMatrix(member, depth + 1);
                readUntil(member.end);
            }
            require(zlib_ || getNextTagOffset() >= matrix.end);
        } else if (arrayClass == MAT_C_CHAR) {
            const size_t textBytes = skipElement(matrix.end).size;
            require(textBytes == 0 || elementCount <= textBytes);
        } else {
            require(arrayClass == MAT_C_SPARSE || arrayClass == MAT_C_OBJECT || elementCount == 0);
            while (matrix.end != unbounded && getNextTagOffset() < matrix.end)
                skipElement(matrix.end);
        }
    }

    std::string_view chunk_;  ///< The unread bytes of the file, or of the last decompressed chunk
    std::endian byteOrder_;
    std::optional<ZlibReader> zlib_;
    size_t offset_ = 0;
};

}  // namespace

void validateMat5(std::string_view bytes)
{
    constexpr size_t headerBytes = 128;
    if (bytes.size() < headerBytes)
        throw makeTruncatedFileError();
    const std::endian byteOrder = bytes[126] == 'I' ? std::endian::little : std::endian::big;
    for (size_t offset = headerBytes; offset < bytes.size();)
        offset += MatVariableValidator(bytes.substr(offset), byteOrder).validate();
}

}  // namespace segscope::io
