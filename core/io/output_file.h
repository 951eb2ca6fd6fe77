#pragma once

#include "core/base/error.h"

#include <filesystem>
#include <string_view>

namespace segscope {

class WriteError : public Error {
public:
    WriteError(const std::filesystem::path& path, std::error_code reason);
};

/// The destination of a writer. Any path converts to one; `OutputPolicy` makes those of generated files.
struct OutputTarget {
    template <std::convertible_to<std::filesystem::path> Path>
    OutputTarget(const Path& filePath) : path(filePath)
    {
    }

    std::filesystem::path path;
    /// Receives the fingerprint of the complete new file, and may throw to preserve the old one.
    std::function<void(const std::string&)> beforeReplace;
};

/// Whether `path` is a pipe, a device or an open descriptor such as /dev/stdout. These are written to, never replaced.
bool isStream(const std::filesystem::path& path);

/// Creates `directory` and its parents, even concurrently, or throws an Error with the system's reason.
void createDirectories(const std::filesystem::path& directory);

/// Replaces a regular file atomically at `commit`, following symbolic links and keeping its permissions, or writes
/// directly to a stream. Every failure throws an Error with the system's reason.
class OutputFile {
public:
    /// Whether `commit` waits until the data is on the storage device.
    enum class Sync { No, Yes };

    explicit OutputFile(OutputTarget target);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void rewind();
    void commit(Sync sync = Sync::Yes);

private:
    std::string computeWrittenFingerprint() const;
    void throwUnless(bool succeeded) const;

    OutputTarget target_;
    std::filesystem::path resolvedPath_;   ///< With links followed; empty for a stream
    std::filesystem::path temporaryPath_;  ///< Empty while the file has no name
    int descriptor_ = -1;
};

}  // namespace segscope
