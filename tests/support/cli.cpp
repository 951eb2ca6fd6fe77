#include "tests/support/cli.h"

#include "tests/support/files.h"

#include <QJsonDocument>
#include <QProcess>

namespace segscope::test {
namespace {

CliRun runProcess(const QString& program, const std::vector<std::string>& arguments)
{
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    QProcess process;
    process.start(program, words);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    const QByteArray output = process.readAllStandardOutput();
    return {exited ? process.exitCode() : -1, QString::fromUtf8(output),
            QString::fromUtf8(process.readAllStandardError()), QJsonDocument::fromJson(output).object()};
}

}  // namespace

CliRun runCli(const std::vector<std::string>& arguments)
{
    return runProcess(QString::fromStdString(getProgramPath("segscope-cli")), arguments);
}

CliRun runShell(const std::string& script, const std::filesystem::path& directory)
{
    return runProcess("bash", {"-c", R"(cli() { "$0" "$@"; }; cd "$1" || exit; )" + script,
                               getProgramPath("segscope-cli"), directory});
}

}  // namespace segscope::test
