#include "core/io/fingerprint.h"

#include "core/io/internal/formats.h"

#include <zlib.h>

#include <format>

namespace segscope {

std::string computeFingerprint(std::string_view bytes)
{
    return std::format("{}-{}", bytes.size(), crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string computeFileFingerprint(const std::filesystem::path& path)
{
    if (std::error_code missing; std::filesystem::file_size(path, missing) == 0)
        return computeFingerprint({});
    return computeFingerprint(runWithFileContext(path, [&] { return io::mapFile(path); }).view);
}

}  // namespace segscope
