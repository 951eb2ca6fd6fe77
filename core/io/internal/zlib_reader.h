#pragma once

#include "core/base/memory.h"

#include <zlib.h>

#include <string_view>

namespace segscope::io {

/// Decompresses a zlib stream in chunks. Throws if it is malformed, ends early or fails its Adler-32 checksum.
class ZlibReader {
public:
    explicit ZlibReader(std::string_view compressed);
    ZlibReader(const ZlibReader&) = delete;
    ~ZlibReader();

    /// Returns the next chunk, which is valid until the next call, or an empty view after the last.
    std::string_view readChunk();
    /// Discards the remaining chunks, so that the checksum is verified.
    void skipToEnd();

private:
    z_stream stream_{};
    Buffer<char> chunk_;
    /// Some MAT-file writers flush the stream and never finish it. It then has no checksum, but is complete.
    bool endsWithFlush_;
    bool isAtEnd_ = false;
};

}  // namespace segscope::io
