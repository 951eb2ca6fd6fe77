#include "app/arguments/arguments.h"

#include "app/arguments/standard_output.h"

#include <CLI/CLI.hpp>

#include <sstream>

namespace segscope {
namespace {

using PathList = std::vector<std::filesystem::path>;

constexpr const char* inputTypeName = "PATH";
constexpr const char* outputTypeName = "OUTPUT";

template <class T>
CLI::Option* addValueOption(CLI::App& parser, const std::string& name, T& value, const std::string& help,
                            Arguments::Presence presence)
{
    CLI::Option* option = parser.add_option(name, value, help)->required(presence == Arguments::Presence::Required);
    // A repeated flag takes one value each time, so that it does not swallow the positional arguments after it.
    if (name.starts_with('-'))
        option->allow_extra_args(false);
    return option;
}

PathList getPathsOfType(const CLI::App& parser, const char* typeName)
{
    PathList paths;
    for (const CLI::Option* option : parser.get_options())
        if (option->get_type_name() == typeName)
            paths.append_range(option->results());
    return paths;
}

}  // namespace

template <class T>
void Arguments::add(const std::string& name, T& value, const std::string& help, Presence presence)
{
    CLI::Option* option = addValueOption(parser_, name, value, help, presence);
    if constexpr (std::is_arithmetic_v<T>)
        option->capture_default_str();
    else if constexpr (std::same_as<T, std::filesystem::path> || std::same_as<T, PathList>)
        option->type_name(inputTypeName);
}

template void Arguments::add(const std::string&, int&, const std::string&, Presence);
template void Arguments::add(const std::string&, double&, const std::string&, Presence);
template void Arguments::add(const std::string&, std::string&, const std::string&, Presence);
template void Arguments::add(const std::string&, std::filesystem::path&, const std::string&, Presence);
template void Arguments::add(const std::string&, std::vector<std::string>&, const std::string&, Presence);
template void Arguments::add(const std::string&, std::vector<std::filesystem::path>&, const std::string&, Presence);

template <class T>
void Arguments::addOutput(const std::string& name, T& value, const std::string& help, Presence presence)
{
    addValueOption(parser_, name, value, help, presence)->type_name(outputTypeName);
}

template void Arguments::addOutput(const std::string&, std::filesystem::path&, const std::string&, Presence);
template void Arguments::addOutput(const std::string&, PathList&, const std::string&, Presence);

void Arguments::addParsedInput(const std::string& name, const std::function<void(const std::filesystem::path&)>& read,
                               const std::string& help)
{
    addParsed(name, read, help);
    parser_.get_option(name)->type_name(inputTypeName);
}

void Arguments::addCount(const std::string& name, int& value, const std::string& help, int maxValue)
{
    CLI::Option* option = parser_.add_option(name, value, help)->check(CLI::Range(1, maxValue).description(""));
    if (value != 0)
        option->capture_default_str();
}

void Arguments::addSwitch(const std::string& name, bool& value, const std::string& help)
{
    parser_.add_flag(name, value, help);
}

void Arguments::addParsed(const std::string& name, const std::function<void(const std::string&)>& parse,
                          const std::string& help)
{
    parser_.add_option_function<std::string>(
        name,
        [parse](const std::string& text) {
            try {
                parse(text);
            } catch (const Error& error) {
                throw CLI::ValidationError(error.what());
            }
        },
        help);
}

void Arguments::addParameters(std::span<const Parameter> parameters, Settings& settings)
{
    for (const Parameter& parameter : parameters) {
        const std::string flag = "--" + parameter.key;
        if (parameter.kind == Parameter::Kind::Switch) {
            parser_.add_flag_function(
                flag + ",!--no-" + parameter.key,
                [&settings, key = parameter.key](int64_t count) { settings[key] = count > 0; }, parameter.help.str());
            continue;
        }
        addParsed(
            flag, [&settings, parameter](const std::string& text) { settings[parameter.key] = parameter.parse(text); },
            parameter.help.str() + " Takes " + parameter.describeValidValues().str() + ".");
        parser_.get_option(flag)
            ->type_name(parameter.kind == Parameter::Kind::Choice ? "NAME" : "NUMBER")
            ->default_str(toString(parameter.defaultValue));
    }
}

Arguments Arguments::addCommand(const std::string& name, const std::string& summary,
                                const std::function<void(const Arguments&)>& onSelected)
{
    CLI::App* parent = parser_.require_subcommand(1);
    const size_t space = name.find(' ');
    const std::string commandName = name.substr(space + 1);
    if (space != std::string::npos) {
        const std::string groupName = name.substr(0, space);
        const auto groups = parser_.get_subcommands([&](CLI::App* group) { return group->get_name() == groupName; });
        parent = groups.empty() ? parser_.add_subcommand(groupName)->require_subcommand(1) : groups.front();
        parent->description(parent->get_description() + (groups.empty() ? "One of: " : ", ") + commandName);
    }
    CLI::App* command = parent->add_subcommand(commandName, summary);
    command->callback([command, onSelected] { onSelected(Arguments(*command)); });
    return Arguments(*command);
}

bool Arguments::hasFlag(const std::string& key) const
{
    return parser_.get_option_no_throw("--" + key) != nullptr;
}

PathList Arguments::getInputPaths() const
{
    return getPathsOfType(parser_, inputTypeName);
}

PathList Arguments::getOutputPaths() const
{
    return getPathsOfType(parser_, outputTypeName);
}

std::optional<int> parseArguments(int argumentCount, char** argumentValues, const std::string& description,
                                  const std::function<void(Arguments&)>& declare)
{
    // Arguments refers to its parser, and may be kept.
    static CLI::App program(description, std::filesystem::path(argumentValues[0]).filename().string());
    program.set_version_flag("--version", SEGSCOPE_VERSION);
    Arguments arguments(program);
    declare(arguments);
    try {
        program.parse(argumentCount, argumentValues);
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        const int status = program.exit(error, help);
        writeStandardOutput(help.str());
        return status == 0 ? 0 : usageStatus;
    }
    return std::nullopt;
}

}  // namespace segscope
