#include "app/cli/command.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace segscope {
namespace {

constexpr int failureStatus = 1;

}  // namespace

std::vector<CommandEntry>& getRegisteredCommands()
{
    static std::vector<CommandEntry> entries;
    return entries;
}

int runCommandLine(int argumentCount, char** argumentValues)
{
    constexpr int maxThreadCount = 4096;
    int threads = 0;
    bool json = false;
    std::shared_ptr<Command> selectedCommand;
    const auto declareCommands = [&](Arguments& program) {
        std::ranges::sort(getRegisteredCommands(), {}, &CommandEntry::name);
        for (const CommandEntry& entry : getRegisteredCommands()) {
            const std::shared_ptr<Command> command = entry.make();
            const auto selectCommand = [&selectedCommand, command](const Arguments& parsed) {
                selectedCommand = command;
                command->outputPolicy.addInputs(parsed.getInputPaths());
            };
            Arguments arguments = program.addCommand(entry.name, entry.summary, selectCommand);
            command->declare(arguments);
            arguments.addCount("--threads", threads, "Use at most this many threads; all cores by default",
                               maxThreadCount);
            arguments.addSwitch("--json", json, "Print one JSON object and nothing else");
        }
    };
    if (const auto status =
            parseArguments(argumentCount, argumentValues,
                           "Segments images, samples their posteriors and scores the results.", declareCommands))
        return *status;

    setThreadLimit(threads);
    Report report(json);
    try {
        selectedCommand->run(report);
    } catch (const UsageError& error) {
        report.fail(error.what());
        return usageStatus;
    } catch (const std::exception& failure) {
        report.fail(describeException(failure));
    }
    report.finish();
    return report.hasFailed() ? failureStatus : 0;
}

}  // namespace segscope
