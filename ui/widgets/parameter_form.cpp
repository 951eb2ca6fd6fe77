#include "ui/widgets/parameter_form.h"

#include "ui/widgets/box_layout.h"
#include "ui/widgets/parameter_slider.h"
#include "ui/widgets/section.h"
#include "ui/widgets/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace segscope {

ParameterForm::ParameterForm(std::span<const Parameter> parameters, QWidget* parent) : QWidget(parent)
{
    auto* layout = makeBox<QVBoxLayout>(this, {}, 5);
    Section* advanced = nullptr;
    for (const Parameter& parameter : parameters) {
        rows_.push_back(parameter.kind == Parameter::Kind::Switch   ? makeSwitchRow(parameter)
                        : parameter.kind == Parameter::Kind::Choice ? makeChoiceRow(parameter)
                                                                    : makeSliderRow(parameter));
        QWidget* widget = rows_.back().widget;
        widget->setToolTip(toPlainToolTip(toQString(parameter.help)));
        if (parameter.advanced && advanced == nullptr)
            advanced = new Section(tr("More settings"), Section::State::Collapsed);
        if (parameter.advanced)
            advanced->addContent(widget);
        else
            layout->addWidget(widget);
    }
    if (advanced != nullptr)
        layout->addWidget(advanced);
    setValues({});
}

ParameterForm::Row ParameterForm::makeSliderRow(const Parameter& parameter)
{
    auto* slider = new ParameterSlider(parameter);
    connect(slider, &ParameterSlider::edited, this, [this, parameter](double value) { editValue(parameter, value); });
    connect(slider, &ParameterSlider::dragStarted, this, &ParameterForm::dragStarted);
    connect(slider, &ParameterSlider::dragEnded, this, &ParameterForm::dragEnded);
    return {parameter, slider, [slider](const SettingValue& value, const SettingValue& defaultValue) {
                slider->setDefault(std::get<double>(defaultValue));
                slider->setValue(std::get<double>(value));
            }};
}

ParameterForm::Row ParameterForm::makeSwitchRow(const Parameter& parameter)
{
    auto* checkBox = new QCheckBox(formatCaption(parameter));
    checkBox->setObjectName(toQString(parameter.key));
    connect(checkBox, &QCheckBox::clicked, this, [this, parameter](bool on) { editValue(parameter, on); });
    return {parameter, checkBox, [checkBox](const SettingValue& value, const SettingValue&) {
                checkBox->setChecked(std::get<bool>(value));
            }};
}

ParameterForm::Row ParameterForm::makeChoiceRow(const Parameter& parameter)
{
    auto* comboBox = new QComboBox;
    comboBox->setObjectName(toQString(parameter.key));
    comboBox->setAccessibleName(formatCaption(parameter));
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Choice& choice : parameter.choices)
        comboBox->addItem(toQString(choice.name));
    connect(comboBox, &QComboBox::activated, this,
            [this, parameter](int index) { editValue(parameter, parameter.choices[index].key); });

    auto* row = new QWidget;
    makeBox<QHBoxLayout>(row, {new QLabel(formatCaption(parameter)), {comboBox, 1}});
    return {parameter, row, [comboBox, parameter](const SettingValue& value, const SettingValue&) {
                comboBox->setCurrentIndex(parameter.getChoiceIndex(value));
            }};
}

void ParameterForm::setValues(const Settings& values, const Settings& defaults)
{
    for (const Row& row : rows_) {
        const SettingValue& defaultValue = row.parameter.getValue(defaults);
        const auto found = values.find(row.parameter.key);
        // A value of the wrong type, from a manually edited file, is reported by the computation that reads it.
        const bool isUsable = found != values.end() && found->second.index() == defaultValue.index();
        values_[row.parameter.key] = isUsable ? found->second : defaultValue;
        row.showValue(values_[row.parameter.key], defaultValue);
    }
}

void ParameterForm::setRowVisible(std::string_view key, bool visible)
{
    for (const Row& row : rows_)
        if (row.parameter.key == key)
            row.widget->setVisible(visible);
}

void ParameterForm::editValue(const Parameter& parameter, const SettingValue& value)
{
    values_[parameter.key] = value;
    Q_EMIT edited(parameter, value);
}

}  // namespace segscope
