#pragma once

#include "core/base/path_text.h"
#include "core/base/text.h"

#include <stdexcept>

namespace segscope {

/// The cause of an Error, for callers to branch on. docs/install.md describes each.
enum class ErrorCode {
    InvalidInput,
    InvalidUsage,
    FileNotFound,
    ReadFailed,
    CorruptFile,
    UnsupportedFormat,
    AmbiguousFile,
    SizeMismatch,
    LimitExceeded,
    WriteFailed,
    OverwriteRefused
};

/// A failure the user can act on. Its message names the file or setting, the cause and the remedy.
class Error : public std::runtime_error {
public:
    /// `message` must name `path`, if there is one.
    explicit Error(const Text& message, ErrorCode code = ErrorCode::InvalidInput, std::filesystem::path path = {});

    ErrorCode getCode() const { return code_; }
    /// Returns the file that caused the error; empty if there is none.
    const std::filesystem::path& getPath() const { return path_; }
    /// Prefixes the message with `subject`, which is a file or an image's name. An existing path is retained.
    void addContext(std::string subject, const std::filesystem::path& path = {});

private:
    ErrorCode code_;
    std::filesystem::path path_;
};

/// The arguments of a run contradict each other. The command line exits with status 2.
class UsageError : public Error {
public:
    explicit UsageError(const Text& message) : Error(message, ErrorCode::InvalidUsage) {}
};

/// Thrown to unwind a computation after a stop request.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Returns a user-facing message for any exception.
std::string describeException(const std::exception& exception);

/// Returns `action()`, and adds `path` to any Error that it throws. A failed allocation becomes such an Error too.
auto runWithFileContext(const std::filesystem::path& path, auto action)
{
    try {
        return action();
    } catch (Error& error) {
        error.addContext(toUtf8(path), path);
        throw;
    } catch (const std::bad_alloc& exception) {
        throw Error(Text::fromVerbatim(describeException(exception)).withSubject(toUtf8(path)),
                    ErrorCode::LimitExceeded, path);
    }
}

}  // namespace segscope
