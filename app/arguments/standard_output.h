#pragma once

#include <string_view>

namespace segscope {

/// Ignores SIGPIPE and SIGXFSZ, so that the write fails instead of killing the process. Call first in `main`.
void ignoreWriteSignals();

/// Writes and flushes. A failure is recorded, and the run continues to write its files.
void writeStandardOutput(std::string_view text);

/// Returns `status`, or prints the system's reason and returns 1 if a write to standard output has failed.
int finishStandardOutput(int status);

}  // namespace segscope
