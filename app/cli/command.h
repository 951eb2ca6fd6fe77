#pragma once

#include "app/arguments/arguments.h"
#include "app/cli/report.h"
#include "core/io/output_policy.h"

#include <memory>

namespace segscope {

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    virtual void run(Report& report) = 0;

    /// Holds the paths of all input flags before `run` starts.
    OutputPolicy outputPolicy;

protected:
    /// For a command that writes into a directory.
    void declareOverwrite(Arguments& arguments)
    {
        arguments.addSwitch(
            "--overwrite", outputPolicy.overwrite,
            "Also replace files in an output directory that segscope did not write, or that were modified since");
    }
};

struct CommandEntry {
    std::string name;  ///< Two words for a command within a group, such as "learn energy"
    std::string summary;
    std::function<std::unique_ptr<Command>()> make;
};

std::vector<CommandEntry>& getRegisteredCommands();

/// Each file in commands/ registers its command by defining one of these.
template <class Implementation>
struct CommandRegistration {
    CommandRegistration(const char* name, const char* summary)
    {
        getRegisteredCommands().push_back(
            {name, summary, []() -> std::unique_ptr<Command> { return std::make_unique<Implementation>(); }});
    }
};

/// Parses the arguments and runs the command they name. Returns the exit status.
int runCommandLine(int argumentCount, char** argumentValues);

}  // namespace segscope
