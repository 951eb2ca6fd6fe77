#pragma once

#include "core/base/text.h"

#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace segscope {

/// A boolean, a number or the key of a choice.
using SettingValue = std::variant<bool, double, std::string>;
/// Values by parameter key. Keys are globally unique; an absent key means the default.
using Settings = std::map<std::string, SettingValue, std::less<>>;

struct Range {
    double low = 0;
    double high = 0;
};

struct Choice {
    std::string key;
    Text name;
};

/// Describes one option for its slider, command-line flag, JSON key and documentation.
struct Parameter {
    enum class Kind { Real, Integer, Switch, Choice };

    std::string key;  ///< The flag without its dashes, and the JSON key
    std::string symbol;
    Text name;
    Text unit;
    Text help;
    Range limits;  ///< Values outside are rejected
    Range slider;  ///< The slider's range; defaults to `limits`
    bool logarithmic = false;
    bool advanced = false;        ///< Collapsed by default in the window
    std::vector<Choice> choices;  ///< In the order of the enumeration

    // Filled in by ParameterTable.
    Kind kind = Kind::Real;
    SettingValue defaultValue;

    /// Throws an Error that names `key` and the valid values.
    void validate(const SettingValue& value) const;
    /// Parses and validates a command-line value.
    SettingValue parse(std::string_view text) const;
    const SettingValue& getValue(const Settings& settings) const;
    /// Returns the index of a valid `value` in `choices`.
    int getChoiceIndex(const SettingValue& value) const;
    /// Returns a phrase such as "a number from 0 to 30".
    Text describeValidValues() const;
};

/// Formats `value` as on the command line.
std::string toString(const SettingValue& value);

/// Returns the value or default of each of `parameters`, and no other setting.
Settings getValues(std::span<const Parameter> parameters, const Settings& settings);
/// Appends those of `additional` whose key `parameters` lacks.
void appendNewParameters(std::vector<Parameter>& parameters, std::span<const Parameter> additional);

/// Returns `base` with each value of `overrides` inserted or replaced.
Settings mergeSettings(Settings base, const Settings& overrides);

}  // namespace segscope
