#include "core/base/parameter.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace segscope {
namespace {

bool isValidValue(const Parameter& parameter, const SettingValue& value)
{
    if (parameter.kind == Parameter::Kind::Switch)
        return std::holds_alternative<bool>(value);
    if (parameter.kind == Parameter::Kind::Choice)
        return std::holds_alternative<std::string>(value) &&
               parameter.getChoiceIndex(value) < std::ssize(parameter.choices);
    const double* number = std::get_if<double>(&value);
    return number != nullptr && *number >= parameter.limits.low && *number <= parameter.limits.high &&
           (parameter.kind == Parameter::Kind::Real || *number == std::floor(*number));
}

}  // namespace

void Parameter::validate(const SettingValue& value) const
{
    if (isValidValue(*this, value))
        return;
    if (const auto* text = std::get_if<std::string>(&value);
        text != nullptr && kind != Kind::Choice && parseNumber(*text))
        throw Error(Text::tr("%1 must be %2, written without quotation marks.").arg(key, describeValidValues()));
    throw Error(Text::tr("%1 must be %2, not \"%3\".").arg(key, describeValidValues(), toString(value)));
}

SettingValue Parameter::parse(std::string_view text) const
{
    SettingValue value = std::string(text);
    if (kind == Kind::Switch && (text == "true" || text == "false"))
        value = text == "true";
    else if (const auto number = parseNumber(text); number && kind != Kind::Choice)
        value = *number;
    validate(value);
    return value;
}

const SettingValue& Parameter::getValue(const Settings& settings) const
{
    const auto found = settings.find(key);
    return found == settings.end() ? defaultValue : found->second;
}

int Parameter::getChoiceIndex(const SettingValue& value) const
{
    return static_cast<int>(std::ranges::find(choices, std::get<std::string>(value), &Choice::key) - choices.begin());
}

Text Parameter::describeValidValues() const
{
    if (kind == Kind::Switch)
        return Text::tr("true or false");
    if (kind == Kind::Real)
        return Text::tr("a number from %1 to %2").arg(limits.low, limits.high);
    if (kind == Kind::Integer)
        return Text::tr("an integer from %1 to %2").arg(std::llround(limits.low), std::llround(limits.high));
    return Text::tr("one of %1").arg(joinStrings(choices | std::views::transform(&Choice::key)));
}

std::string toString(const SettingValue& value)
{
    if (const bool* isEnabled = std::get_if<bool>(&value))
        return *isEnabled ? "true" : "false";
    if (const double* number = std::get_if<double>(&value))
        return formatNumber(*number);
    return std::get<std::string>(value);
}

Settings getValues(std::span<const Parameter> parameters, const Settings& settings)
{
    Settings values;
    for (const Parameter& parameter : parameters)
        values[parameter.key] = parameter.getValue(settings);
    return values;
}

void appendNewParameters(std::vector<Parameter>& parameters, std::span<const Parameter> additional)
{
    for (const Parameter& parameter : additional)
        if (!std::ranges::contains(parameters, parameter.key, &Parameter::key))
            parameters.push_back(parameter);
}

Settings mergeSettings(Settings base, const Settings& overrides)
{
    for (const auto& [key, value] : overrides)
        base[key] = value;
    return base;
}

}  // namespace segscope
