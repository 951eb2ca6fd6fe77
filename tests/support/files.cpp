#include "tests/support/files.h"

#include <cstdlib>
#include <print>

namespace segscope::test {

std::filesystem::path getDataPath(const std::string& relative)
{
    const char* overridePath = std::getenv("SEGSCOPE_TEST_DATA");
    return (overridePath != nullptr ? overridePath : getSourcePath("../shared/data")) / relative;
}

void exitIfDataIsAbsent(const std::string& relative)
{
    if (std::filesystem::exists(getDataPath(relative)))
        return;
    std::println(stderr, "The benchmark data {} is absent; set SEGSCOPE_TEST_DATA.", getDataPath(relative).string());
    std::exit(EXIT_FAILURE);
}

std::filesystem::path getSourcePath(const std::string& relative)
{
    return std::filesystem::path(SEGSCOPE_SOURCE_DIR) / relative;
}

std::filesystem::path getProgramPath(const std::string& name)
{
    return std::filesystem::path(SEGSCOPE_BINARY_DIR) / "bin" / name;
}

}  // namespace segscope::test
