#pragma once

#include "core/base/parameter.h"

#include <QWidget>

#include <span>

namespace segscope {

/// One control for each parameter, whose object name is its key. Advanced parameters are in a collapsed section.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(std::span<const Parameter> parameters, QWidget* parent = nullptr);

    /// Emits no signal. A parameter absent from `values` shows its value in `defaults`, or else its own default.
    void setValues(const Settings& values, const Settings& defaults = {});
    const Settings& getValues() const { return values_; }
    void setRowVisible(std::string_view key, bool visible);

Q_SIGNALS:
    void edited(const segscope::Parameter& parameter, const segscope::SettingValue& value);
    void dragStarted();
    void dragEnded();

private:
    struct Row {
        Parameter parameter;
        QWidget* widget = nullptr;
        std::function<void(const SettingValue& value, const SettingValue& defaultValue)> showValue;
    };

    Row makeSliderRow(const Parameter& parameter);
    Row makeSwitchRow(const Parameter& parameter);
    Row makeChoiceRow(const Parameter& parameter);
    void editValue(const Parameter& parameter, const SettingValue& value);

    std::vector<Row> rows_;
    Settings values_;
};

}  // namespace segscope
