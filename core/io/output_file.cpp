#include "core/io/output_file.h"

#include "core/io/fingerprint.h"

#include <QUuid>

#include <cerrno>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace segscope {
namespace {

namespace fs = std::filesystem;

constexpr mode_t newFileMode = 0666;
constexpr const char* descriptorDirectory = "/proc/self/fd";

bool isDescriptorLink(const fs::path& path)
{
    std::error_code error;
    return fs::is_symlink(path, error) && fs::equivalent(path.parent_path(), descriptorDirectory, error);
}

/// Follows links to a file that need not exist, or to an entry of `descriptorDirectory`.
fs::path resolveLinks(fs::path path)
{
    constexpr int maxLinkCount = 40;
    std::error_code error;
    for (int count = 0; count < maxLinkCount && fs::is_symlink(path, error) && !isDescriptorLink(path); ++count)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

/// A file without a name leaves nothing behind if the process is killed. Returns -1 where there are none, as on NFS.
int openUnnamedFile([[maybe_unused]] const fs::path& directory)
{
#ifdef O_TMPFILE
    if (access(descriptorDirectory, X_OK) == 0)
        return open((directory / ".").c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, newFileMode);
#endif
    return -1;
}

/// Returns a hidden path in `directory` that no other thread, process or host uses.
fs::path makeTemporaryPath(const fs::path& directory)
{
    return directory / (".segscope-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
}

}  // namespace

WriteError::WriteError(const fs::path& path, std::error_code reason)
    : Error(Text::tr("%1 cannot be written: %2.").arg(path, reason.message()), ErrorCode::WriteFailed, path)
{
}

bool isStream(const fs::path& path)
{
    std::error_code error;
    return fs::is_other(path, error) || isDescriptorLink(resolveLinks(path));
}

void createDirectories(const fs::path& directory)
{
    // libstdc++'s create_directories crashes if another thread or process creates the directory during the call.
    std::error_code error;
    if (directory.empty() || fs::is_directory(directory, error))
        return;
    if (directory.has_relative_path())
        createDirectories(directory.parent_path());
    fs::create_directory(directory, error);
    if (error)
        throw Error(Text::tr("The directory %1 cannot be created: %2.").arg(directory, error.message()),
                    ErrorCode::WriteFailed, directory);
}

OutputFile::OutputFile(OutputTarget target) : target_(std::move(target))
{
    const fs::path path = resolveLinks(target_.path);
    std::error_code error;
    if (isDescriptorLink(path)) {
        // A duplicate shares the offset and append mode that the shell gave the descriptor.
        descriptor_ = dup(std::stoi(path.filename()));
    } else if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
        descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        throwUnless(access(path.c_str(), W_OK) == 0 || errno == ENOENT);
        resolvedPath_ = path;
        descriptor_ = openUnnamedFile(path.parent_path());
        if (descriptor_ < 0) {
            temporaryPath_ = makeTemporaryPath(path.parent_path());
            descriptor_ = open(temporaryPath_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, newFileMode);
        }
    }
    throwUnless(descriptor_ >= 0);
}

OutputFile::~OutputFile()
{
    if (descriptor_ >= 0)
        close(descriptor_);
    if (!temporaryPath_.empty())
        unlink(temporaryPath_.c_str());
}

void OutputFile::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t writtenCount = ::write(descriptor_, bytes.data(), bytes.size());
        throwUnless(writtenCount >= 0 || errno == EINTR);
        bytes.remove_prefix(std::max<ssize_t>(writtenCount, 0));
    }
}

void OutputFile::rewind()
{
    throwUnless(lseek(descriptor_, 0, SEEK_SET) == 0);
}

void OutputFile::commit(Sync sync)
{
    if (resolvedPath_.empty())
        return throwUnless(close(std::exchange(descriptor_, -1)) == 0);
    // File systems such as exFAT have no permissions, so a failure here is no error.
    if (struct stat previous{}; stat(resolvedPath_.c_str(), &previous) == 0)
        fchmod(descriptor_, previous.st_mode & ACCESSPERMS);
    throwUnless(sync == Sync::No || fsync(descriptor_) == 0);
    if (target_.beforeReplace)
        target_.beforeReplace(computeWrittenFingerprint());
    if (temporaryPath_.empty()) {
        temporaryPath_ = makeTemporaryPath(resolvedPath_.parent_path());
        const fs::path descriptorLink = fs::path(descriptorDirectory) / std::to_string(descriptor_);
        throwUnless(linkat(AT_FDCWD, descriptorLink.c_str(), AT_FDCWD, temporaryPath_.c_str(), AT_SYMLINK_FOLLOW) == 0);
    }
    throwUnless(close(std::exchange(descriptor_, -1)) == 0);
    throwUnless(rename(temporaryPath_.c_str(), resolvedPath_.c_str()) == 0);
    temporaryPath_.clear();
}

std::string OutputFile::computeWrittenFingerprint() const
{
    const off_t size = lseek(descriptor_, 0, SEEK_END);
    if (size == 0)
        return computeFingerprint({});
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor_, 0);
    throwUnless(bytes != MAP_FAILED);
    const std::string fingerprint = computeFingerprint({static_cast<const char*>(bytes), static_cast<size_t>(size)});
    munmap(bytes, size);
    return fingerprint;
}

void OutputFile::throwUnless(bool succeeded) const
{
    if (const std::error_code error(errno, std::generic_category()); !succeeded)
        throw WriteError(target_.path, error);
}

}  // namespace segscope
