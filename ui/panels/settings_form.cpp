#include "ui/panels/settings_form.h"

#include "ui/widgets/strings.h"

#include <algorithm>

namespace segscope {

SettingsForm::SettingsForm(Document& document, std::span<const Parameter> parameters, const Defaults& defaults)
    : ParameterForm(parameters)
{
    const auto updateValues = [this, &document, defaults] {
        setValues(document.getProject().settings, defaults ? defaults(document.getProject()) : Settings());
    };
    updateValues();
    connect(&document, &Document::changed, this, updateValues);
    connect(this, &ParameterForm::dragStarted, &document, &Document::beginGesture);
    connect(this, &ParameterForm::dragEnded, &document, &Document::endGesture);
    connect(this, &ParameterForm::edited, &document,
            [&document](const Parameter& parameter, const SettingValue& value) {
                document.setSettings(tr("Change “%1”").arg(toQString(parameter.name)), {{parameter.key, value}});
            });
}

bool hasChangedValues(const Settings& first, const Settings& second, std::span<const Parameter> parameters)
{
    return std::ranges::any_of(parameters, [&](const Parameter& parameter) {
        return first.contains(parameter.key) != second.contains(parameter.key) ||
               parameter.getValue(first) != parameter.getValue(second);
    });
}

}  // namespace segscope
