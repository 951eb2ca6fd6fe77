#pragma once

#include "ui/document/document.h"
#include "ui/widgets/parameter_form.h"

namespace segscope {

/// A parameter form that shows and edits the document's settings. One drag is one undo step.
class SettingsForm : public ParameterForm {
    Q_OBJECT

public:
    /// Returns defaults that depend on the project, such as on its input kind.
    using Defaults = std::function<Settings(const Project&)>;

    SettingsForm(Document& document, std::span<const Parameter> parameters, const Defaults& defaults = {});
};

/// Returns whether any of `parameters` differs between `first` and `second`.
bool hasChangedValues(const Settings& first, const Settings& second, std::span<const Parameter> parameters);

}  // namespace segscope
