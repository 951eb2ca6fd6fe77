#pragma once

#include "core/base/error.h"
#include "core/base/parameter.h"

#include <filesystem>
#include <optional>
#include <span>

namespace CLI {
class App;
}

namespace segscope {

/// Declares one command's arguments. CLI11 stays behind it, because its header takes long to compile.
/// A name without dashes is positional; several spellings are separated by commas: "-o,--output".
class Arguments {
public:
    enum class Presence { Optional, Required };

    explicit Arguments(CLI::App& parser) : parser_(parser) {}

    /// For int, double, std::string, std::filesystem::path, and vectors of strings or paths. A path is an input.
    template <class T>
    void add(const std::string& name, T& value, const std::string& help, Presence presence = Presence::Optional);
    /// For std::filesystem::path, or a vector of them.
    template <class T>
    void addOutput(const std::string& name, T& value, const std::string& help, Presence presence = Presence::Optional);
    /// Declares an input path, which is passed to `read` as soon as it is parsed.
    void addParsedInput(const std::string& name, const std::function<void(const std::filesystem::path&)>& read,
                        const std::string& help);
    /// Accepts 1 to `maxValue`. The help shows `value` as the default unless it is 0.
    void addCount(const std::string& name, int& value, const std::string& help, int maxValue = 1'000'000);
    void addSwitch(const std::string& name, bool& value, const std::string& help);
    /// `parse` throws an Error for text that it does not accept.
    void addParsed(const std::string& name, const std::function<void(const std::string&)>& parse,
                   const std::string& help);
    /// Declares one flag per parameter, and stores the validated values in `settings`.
    void addParameters(std::span<const Parameter> parameters, Settings& settings);

    /// `name` has two words for a command within a group. `onSelected` runs if the command line names this command.
    Arguments addCommand(const std::string& name, const std::string& summary,
                         const std::function<void(const Arguments&)>& onSelected);

    bool hasFlag(const std::string& key) const;
    /// Valid after parsing.
    std::vector<std::filesystem::path> getInputPaths() const;
    std::vector<std::filesystem::path> getOutputPaths() const;

private:
    CLI::App& parser_;
};

inline constexpr int usageStatus = 2;

/// Returns the exit status if the program should end, as after --help.
std::optional<int> parseArguments(int argumentCount, char** argumentValues, const std::string& description,
                                  const std::function<void(Arguments&)>& declare);

}  // namespace segscope
