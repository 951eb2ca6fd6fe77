#pragma once

#include "core/io/output_file.h"
#include "core/io/pairing.h"

#include <set>

// The rules for what a run may replace or delete. A named file is one whose path the user gave. A generated file is
// one that segscope names inside an output directory; its checksum is recorded in the subdirectory .segscope.
namespace segscope {

enum class OutputState {
    Absent,
    Stream,
    Unchanged,  ///< A generated file, as segscope wrote it
    Modified,   ///< A generated file that was changed afterwards
    Foreign     ///< Any other file
};

OutputState getOutputState(const std::filesystem::path& path);
/// Whether segscope generated a file at `path`, changed since or not. Does not read the file.
bool hasOutputRecord(const std::filesystem::path& path);

/// The run would replace or delete files that are Modified or Foreign.
class OverwriteError : public Error {
public:
    explicit OverwriteError(Paths conflictingFiles);

    Paths files;
};

class OutputPolicy {
public:
    /// Allows replacing and deleting Modified and Foreign files. Inputs are never replaced.
    bool overwrite = false;

    void addInputs(std::span<const std::filesystem::path> inputs);
    /// Throws an Error if `output` is an input, under whatever name.
    void rejectInput(const std::filesystem::path& output);

    /// Throws an Error if `path` is an input, another output or a directory, or if its directory is missing. An empty
    /// path is an output that was not requested.
    void reserveNamedFile(const std::filesystem::path& path);
    /// Throws an Error if one of `paths` is an input or another output, and then as `requireReplaceable` does.
    void reserveGeneratedFiles(std::span<const std::filesystem::path> paths);
    /// Likewise, but Modified files alone do not stop a batch: each fails its own image later.
    void reserveBatchFiles(std::span<const std::filesystem::path> paths);

    bool canReplace(const std::filesystem::path& path) const;
    /// Throws an OverwriteError that lists those of `paths` for which `canReplace` is false.
    void requireReplaceable(std::span<const std::filesystem::path> paths) const;
    /// Returns false if `path` is unchanged and was written with `runKey`. Otherwise throws as `requireReplaceable`
    /// does.
    bool needsUpdate(const std::filesystem::path& path, const std::string& runKey) const;

    /// Creates the directory of `path`, and returns a target that records what is written to it. Unless
    /// `canReplace(path)`, writing throws an OverwriteError. May be called from several threads.
    OutputTarget makeGeneratedTarget(const std::filesystem::path& path, const std::string& runKey = {}) const;
    /// Deletes the output of an earlier run. Throws an OverwriteError unless `canReplace(path)`.
    void removeGeneratedFile(const std::filesystem::path& path) const;

private:
    void reservePaths(std::span<const std::filesystem::path> paths);

    Paths pendingInputs_;  ///< Resolved only when an output exists
    std::set<std::pair<uint64_t, uint64_t>> inputIdentities_;
    std::set<std::filesystem::path> canonicalOutputs_;
};

}  // namespace segscope
