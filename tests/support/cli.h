#pragma once

#include <QJsonObject>
#include <QString>

#include <filesystem>
#include <string>
#include <vector>

namespace segscope::test {

struct CliRun {
    int status = -1;  ///< -1 after a crash
    QString output;
    QString errors;
    QJsonObject json;  ///< `output`, if it is JSON
};

CliRun runCli(const std::vector<std::string>& arguments);
/// Runs a bash script in `directory`, in which `cli` is the command line.
CliRun runShell(const std::string& script, const std::filesystem::path& directory);

}  // namespace segscope::test
