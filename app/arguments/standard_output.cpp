#include "app/arguments/standard_output.h"

#include "core/base/text.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>

namespace segscope {
namespace {

std::error_code firstWriteFailure;

}  // namespace

void ignoreWriteSignals()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void writeStandardOutput(std::string_view text)
{
    if (!firstWriteFailure &&
        (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0))
        firstWriteFailure.assign(errno, std::generic_category());
}

int finishStandardOutput(int status)
{
    if (!firstWriteFailure)
        return status;
    std::println(std::cerr, "error: {}",
                 Text::tr("Standard output cannot be written: %1.").arg(firstWriteFailure.message()).str());
    return 1;
}

}  // namespace segscope
