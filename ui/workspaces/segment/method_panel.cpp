#include "ui/workspaces/segment/method_panel.h"

#include "core/engine/learned_cues.h"
#include "core/engine/methods/crf_method.h"
#include "core/engine/segmentation.h"
#include "core/unary/stroke_model.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>

namespace segscope {

MethodPanel::MethodPanel(Document& document, QMenu& menu)
    : document_(document), presets_(new QComboBox), presetRow_(makePresetRow(menu)), hints_(makeHint()),
      labelsForm_(new SettingsForm(document, getUnaryParameters().getParameters())),
      strokesForm_(new SettingsForm(document, getStrokeParameters().getParameters())),
      featuresForm_(new SettingsForm(document, {&getFeatureWeightParameter(), 1}))
{
    auto* layout = makeBox<QVBoxLayout>(
        this,
        {new SettingsForm(document, {&getMethodParameter(), 1}), presetRow_, labelsForm_, strokesForm_, featuresForm_},
        5);
    for (const Method& method : getMethods()) {
        const auto defaults = [&method](Project project) {
            project.settings = {{getMethodParameter().key, method.key}};
            return getSegmentDefaults(project);
        };
        layout->addWidget(methodForms_.emplace_back(new SettingsForm(document, method.parameters, defaults)));
    }
    layout->addWidget(hints_);
    addCompatibilityActions(menu);
    connect(&document, &Document::changed, this, &MethodPanel::onProjectChanged);
    onProjectChanged();
}

QWidget* MethodPanel::makePresetRow(QMenu& menu)
{
    QMenu* presetMenu = menu.addMenu(tr("CRF &Preset"));
    for (const Preset& preset : makeCrfMethod().presets) {
        presetMenu->addAction(toQString(preset.name), this, [this, index = presets_->count()] { applyPreset(index); });
        presets_->addItem(toQString(preset.name));
    }
    presets_->setAccessibleName(tr("Preset"));
    presets_->setPlaceholderText(tr("Custom"));
    presets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(presets_, &QComboBox::activated, this, &MethodPanel::applyPreset);
    auto* row = new QWidget;
    makeBox<QHBoxLayout>(row, {new QLabel(tr("Preset")), {presets_, 1}});
    return row;
}

void MethodPanel::applyPreset(int index)
{
    document_.setSettings(tr("Choose Preset"), mergeSettings(makeCrfMethod().presets[index].settings,
                                                             {{getMethodParameter().key, std::string(crfMethodKey)}}));
}

void MethodPanel::addCompatibilityActions(QMenu& menu)
{
    menu.addAction(tr("Load Label Compatibilities…"), this, [this] {
        const auto path = promptOpenPath(this, tr("Load Label Compatibilities"),
                                         tr("Matrices (*.csv *.txt *.tsv *.npy *.npz *.mat);;All files (*)"));
        if (path)
            runAndShowError(this, [&] {
                document_.applyConfiguration(tr("Load Label Compatibilities"),
                                             {.models = Models{.compatibility = readCompatibility(*path)}});
            });
    });
    usePotts_ = menu.addAction(tr("Use the Potts Model"), this, [this] {
        document_.editProject(tr("Use the Potts Model"),
                              [](Project& project) { project.models.compatibility = nullptr; });
    });
    setActionToolTip(*usePotts_, tr("Use the same cost for every pair of different labels"));
}

void MethodPanel::onProjectChanged()
{
    const Project& project = document_.getProject();
    const std::string key = toString(getMethodParameter().getValue(project.settings));
    for (size_t index = 0; index < getMethods().size(); ++index)
        methodForms_[index]->setVisible(getMethods()[index].key == key);
    labelsForm_->setVisible(project.scene.input.kind == SceneInput::Kind::Labels);
    strokesForm_->setVisible(project.scene.input.kind == SceneInput::Kind::None);
    featuresForm_->setVisible(project.models.features != nullptr);
    presetRow_->setVisible(key == crfMethodKey);
    setDisabledReason(*usePotts_, project.models.compatibility ? QString() : tr("It is in use already."));
    hints_->setText(key == crfMethodKey ? getCrfHints() : QString());
    hints_->setVisible(!hints_->text().isEmpty());
    if (key != crfMethodKey)
        return;

    const Method& method = getSelectedMethod(project.settings);
    const std::vector<Preset>& presets = method.presets;
    const auto current =
        std::ranges::find(presets, getValues(method.parameters, getSegmentSettings(project)), &Preset::settings);
    presets_->setCurrentIndex(current == presets.end() ? -1 : static_cast<int>(current - presets.begin()));
}

QString MethodPanel::getCrfHints() const
{
    const Project& project = document_.getProject();
    QStringList hints;
    if (const auto& image = project.scene.image.pixels; image && image->scale.step != 1)
        hints << tr("One unit of θβ equals %L1 in this image's stored values.").arg(image->scale.step, 0, 'g', 4);
    if (project.models.compatibility)
        hints << tr("Label compatibilities replace the Potts model.");
    return hints.join('\n');
}

}  // namespace segscope
