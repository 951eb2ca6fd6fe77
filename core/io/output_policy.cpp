#include "core/io/output_policy.h"

#include "core/base/strings.h"
#include "core/io/fingerprint.h"

#include <algorithm>
#include <format>
#include <fstream>
#include <sys/stat.h>
#include <utility>

namespace segscope {
namespace {

namespace fs = std::filesystem;

/// One record for each file, so that concurrent shards never write the same record. Each line is a fingerprint, a space
/// and a run key.
fs::path getRecordPath(const fs::path& file)
{
    return file.parent_path() / ".segscope" / file.filename();
}

/// Returns the line of the record that describes the file as it is now, or an empty string.
std::string findRecordLine(const fs::path& file)
{
    std::ifstream record(getRecordPath(file));
    if (std::error_code missing; !record || !fs::is_regular_file(fs::symlink_status(file, missing)))
        return {};
    const std::string prefix = computeFileFingerprint(file) + ' ';
    for (std::string line; std::getline(record, line);)
        if (line.starts_with(prefix))
            return line;
    return {};
}

/// A record that a power failure loses only causes a refusal, so it is not synchronised.
void writeOutputRecord(const fs::path& file, const std::string& lines)
{
    createDirectories(getRecordPath(file).parent_path());
    OutputFile record(getRecordPath(file));
    record.write(lines);
    record.commit(OutputFile::Sync::No);
}

fs::path resolveOutputPath(const fs::path& path)
{
    std::error_code failure;
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path), failure);
    return failure ? path : canonical;
}

/// Returns the device and inode, which all names of a file share; zeros if it is missing.
std::pair<uint64_t, uint64_t> getFileIdentity(const fs::path& path)
{
    struct stat status{};
    stat(path.c_str(), &status);
    return {status.st_dev, status.st_ino};
}

Text describeOverwrite(const Paths& files)
{
    constexpr size_t maxNamedFiles = 5;
    const Text message =
        files.size() > 1
            ? Text::tr(
                  "segscope did not write these files, or they were modified since: %1. They are kept. Pass --overwrite to replace them, or choose another output directory.")
        : hasOutputRecord(files.front())
            ? Text::tr(
                  "%1 was modified after segscope wrote it, and is kept. Pass --overwrite to replace it, or choose another output directory.")
            : Text::tr(
                  "%1 was not written by segscope, and is kept. Pass --overwrite to replace it, or choose another output directory.");
    return message.arg(abbreviateList(files | std::views::transform(toUtf8), maxNamedFiles));
}

}  // namespace

bool hasOutputRecord(const fs::path& path)
{
    std::error_code missing;
    return fs::is_regular_file(getRecordPath(path), missing);
}

OutputState getOutputState(const fs::path& path)
{
    if (std::error_code missing; !fs::exists(fs::symlink_status(path, missing)))
        return OutputState::Absent;
    if (isStream(path))
        return OutputState::Stream;
    if (!hasOutputRecord(path))
        return OutputState::Foreign;
    return findRecordLine(path).empty() ? OutputState::Modified : OutputState::Unchanged;
}

OverwriteError::OverwriteError(Paths conflictingFiles)
    : Error(describeOverwrite(conflictingFiles), ErrorCode::OverwriteRefused, conflictingFiles.front()),
      files(std::move(conflictingFiles))
{
}

void OutputPolicy::addInputs(std::span<const fs::path> inputs)
{
    pendingInputs_.append_range(inputs);
}

void OutputPolicy::rejectInput(const fs::path& output)
{
    std::error_code missing;
    if (!fs::is_regular_file(output, missing))
        return;
    for (const fs::path& input : std::exchange(pendingInputs_, {}))
        inputIdentities_.insert(getFileIdentity(input));
    if (inputIdentities_.contains(getFileIdentity(output)))
        throw Error(Text::tr("%1 is one of the inputs. Choose another name for the output.").arg(output),
                    ErrorCode::OverwriteRefused, output);
}

void OutputPolicy::reserveNamedFile(const fs::path& path)
{
    if (path.empty())
        return;
    reservePaths({&path, 1});
    std::error_code failure;
    if (fs::is_directory(path, failure))
        throw WriteError(path, std::make_error_code(std::errc::is_a_directory));
    if (!fs::is_directory(fs::status(path.parent_path() / ".", failure)))
        throw WriteError(path, failure);
}

void OutputPolicy::reserveGeneratedFiles(std::span<const fs::path> paths)
{
    reservePaths(paths);
    requireReplaceable(paths);
}

void OutputPolicy::reserveBatchFiles(std::span<const fs::path> paths)
{
    reservePaths(paths);
    if (!std::ranges::all_of(paths, [&](const fs::path& path) { return hasOutputRecord(path) || canReplace(path); }))
        requireReplaceable(paths);
}

void OutputPolicy::reservePaths(std::span<const fs::path> paths)
{
    for (const fs::path& path : paths) {
        rejectInput(path);
        // For example, the output directory's path is a regular file.
        if (std::error_code failure;
            !fs::exists(fs::status(path, failure)) && failure != std::errc::no_such_file_or_directory)
            throw WriteError(path, failure);
        if (!isStream(path) && !canonicalOutputs_.insert(resolveOutputPath(path)).second)
            throw Error(Text::tr("%1 is the path of two outputs. Give each output its own path.").arg(path),
                        ErrorCode::OverwriteRefused, path);
    }
}

bool OutputPolicy::canReplace(const fs::path& path) const
{
    return overwrite ||
           !std::ranges::contains(std::array{OutputState::Modified, OutputState::Foreign}, getOutputState(path));
}

void OutputPolicy::requireReplaceable(std::span<const fs::path> paths) const
{
    Paths conflicts(std::from_range, paths);
    std::erase_if(conflicts, [&](const fs::path& path) { return canReplace(path); });
    if (!conflicts.empty())
        throw OverwriteError(std::move(conflicts));
}

bool OutputPolicy::needsUpdate(const fs::path& path, const std::string& runKey) const
{
    const std::string line = findRecordLine(path);
    if (line.empty())
        requireReplaceable({&path, 1});
    return !line.ends_with(' ' + runKey);
}

OutputTarget OutputPolicy::makeGeneratedTarget(const fs::path& path, const std::string& runKey) const
{
    createDirectories(path.parent_path());
    OutputTarget target(path);
    target.beforeReplace = [path, runKey, overwrite = overwrite](const std::string& fingerprint) {
        // Checked again, because the user may have edited the file during the computation.
        const std::string previousLine = findRecordLine(path);
        if (!overwrite && previousLine.empty() && fs::exists(fs::symlink_status(path)))
            throw OverwriteError({path});
        // With both lines, the record is right whether or not the process lives to replace the file.
        writeOutputRecord(path, std::format("{} {}\n{}\n", fingerprint, runKey, previousLine));
    };
    return target;
}

void OutputPolicy::removeGeneratedFile(const fs::path& path) const
{
    requireReplaceable({&path, 1});
    if (isStream(path))
        return;
    fs::remove(path);
    fs::remove(getRecordPath(path));
}

}  // namespace segscope
