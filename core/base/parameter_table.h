#pragma once

#include "core/base/numbers.h"
#include "core/base/parameter.h"

#include <functional>
#include <type_traits>

namespace segscope {

/// Binds parameters to the members of a plain options struct, whose initialisers are the defaults.
template <class Options>
class ParameterTable {
public:
    /// A bool is a switch and an enumeration is a choice.
    template <class Member>
    ParameterTable& add(Member Options::* member, Parameter parameter)
    {
        using Kind = Parameter::Kind;
        parameter.kind = std::is_same_v<Member, bool> ? Kind::Switch
                         : std::is_enum_v<Member>     ? Kind::Choice
                         : std::is_integral_v<Member> ? Kind::Integer
                                                      : Kind::Real;
        if (parameter.slider.low == parameter.slider.high)
            parameter.slider = parameter.limits;
        bindings_.push_back(
            {[member](const Parameter& row, const Options& options) { return toSetting(row, options.*member); },
             [member](const Parameter& row, const SettingValue& value, Options& options) {
                 options.*member = fromSetting<Member>(row, value);
             }});
        parameter.defaultValue = bindings_.back().get(parameter, Options{});
        parameters_.push_back(std::move(parameter));
        return *this;
    }

    const std::vector<Parameter>& getParameters() const { return parameters_; }

    /// Returns `options` updated from `settings`. Throws an Error for a value outside its limits.
    Options read(const Settings& settings, Options options = {}) const
    {
        for (size_t index = 0; index < parameters_.size(); ++index) {
            if (const auto found = settings.find(parameters_[index].key); found != settings.end()) {
                parameters_[index].validate(found->second);
                bindings_[index].set(parameters_[index], found->second, options);
            }
        }
        return options;
    }

    Settings write(const Options& options) const
    {
        Settings settings;
        for (size_t index = 0; index < parameters_.size(); ++index)
            settings[parameters_[index].key] = bindings_[index].get(parameters_[index], options);
        return settings;
    }

private:
    struct Binding {
        std::function<SettingValue(const Parameter&, const Options&)> get;
        std::function<void(const Parameter&, const SettingValue&, Options&)> set;
    };

    template <class Member>
    static SettingValue toSetting(const Parameter& parameter, Member value)
    {
        if constexpr (std::is_same_v<Member, bool>)
            return value;
        else if constexpr (std::is_enum_v<Member>)
            return parameter.choices.at(static_cast<size_t>(value)).key;
        else if constexpr (std::is_same_v<Member, float>)
            return convertToShortestDouble(value);
        else
            return static_cast<double>(value);
    }

    template <class Member>
    static Member fromSetting(const Parameter& parameter, const SettingValue& value)
    {
        if constexpr (std::is_same_v<Member, bool>)
            return std::get<bool>(value);
        else if constexpr (std::is_enum_v<Member>)
            return static_cast<Member>(parameter.getChoiceIndex(value));
        else
            return static_cast<Member>(std::get<double>(value));
    }

    std::vector<Parameter> parameters_;
    std::vector<Binding> bindings_;
};

}  // namespace segscope
