#pragma once

#include <QTemporaryDir>

#include <filesystem>

namespace segscope::test {

/// Returns a path in the real data, which is in $SEGSCOPE_TEST_DATA or in ../shared/data beside the checkout.
std::filesystem::path getDataPath(const std::string& relative = {});
/// For benchmarks: exits with status 1 and a message if `getDataPath(relative)` is absent.
void exitIfDataIsAbsent(const std::string& relative);
/// Returns a path in the checkout.
std::filesystem::path getSourcePath(const std::string& relative);
/// Returns the path of a built program.
std::filesystem::path getProgramPath(const std::string& name);

/// Removed, with its contents, at the end of the scope.
class TemporaryDirectory {
public:
    /// QTemporaryDir alone cannot remove names that are not UTF-8.
    ~TemporaryDirectory() { std::filesystem::remove_all(getPath()); }

    std::filesystem::path operator/(const std::filesystem::path& name) const { return getPath() / name; }
    std::filesystem::path getPath() const { return directory_.path().toStdU16String(); }

private:
    QTemporaryDir directory_;
};

}  // namespace segscope::test

/// Must be the first statement of a test function or of `init`, which tests/CMakeLists.txt then registers on its own.
#define SKIP_WITHOUT_REAL_DATA()                                                                                       \
    if (!std::filesystem::exists(segscope::test::getDataPath()))                                                       \
    QSKIP("The real data is absent; set SEGSCOPE_TEST_DATA.")
