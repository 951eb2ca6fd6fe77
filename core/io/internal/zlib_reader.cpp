#include "core/io/internal/zlib_reader.h"

#include "core/io/internal/formats.h"

namespace segscope::io {

ZlibReader::ZlibReader(std::string_view compressed)
    : chunk_(1 << 18), endsWithFlush_(compressed.ends_with(std::string_view("\0\0\xff\xff", 4)))
{
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(compressed.data()));
    stream_.avail_in = static_cast<uInt>(compressed.size());
    if (inflateInit(&stream_) != Z_OK)
        throw std::bad_alloc();
}

ZlibReader::~ZlibReader()
{
    inflateEnd(&stream_);
}

std::string_view ZlibReader::readChunk()
{
    if (isAtEnd_)
        return {};
    stream_.next_out = reinterpret_cast<Bytef*>(chunk_.data());
    stream_.avail_out = static_cast<uInt>(chunk_.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
        throw makeCorruptFileError(stream_.msg != nullptr ? stream_.msg : zError(status));
    isAtEnd_ = status == Z_STREAM_END || stream_.avail_out > 0;
    if (isAtEnd_ && status != Z_STREAM_END && !endsWithFlush_)
        throw makeTruncatedFileError();
    return {chunk_.data(), chunk_.size() - stream_.avail_out};
}

void ZlibReader::skipToEnd()
{
    while (!isAtEnd_)
        readChunk();
}

}  // namespace segscope::io
