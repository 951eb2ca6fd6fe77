#include "ui/workspaces/learn/training/result_controls.h"

#include "core/engine/learned_cues.h"
#include "core/project/settings_file.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace segscope {

ResultControls::ResultControls(const Learner& learner, Document& document, QMenu& menu)
    : Section(tr("Result")), learner_(learner), document_(document), state_(makeHint()),
      weight_(new SettingsForm(document, {&getFeatureWeightParameter(), 1})),
      use_(addCommand(menu, tr("Use the Result"), tr("Use"), tr("Put the result into this project's settings"),
                      &ResultControls::useResult)),
      stop_(addCommand(menu, tr("Stop Using the Result"), tr("Remove"),
                       tr("Take the result out of this project's settings"), &ResultControls::removeResult)),
      save_(addCommand(menu, tr("Save the Result…"), tr("Save…"),
                       tr("For other projects, and for --settings on the command line"), &ResultControls::saveResult))
{
    QAction* loadResult = addCommand(menu, tr("Load a Result…"), tr("Load…"), tr("Use a saved result in this project"),
                                     &ResultControls::loadResult);
    auto* row = new FlowLayout(nullptr, 3);
    for (QAction* action : {use_, stop_, save_, loadResult})
        row->addWidget(makeButton(*action));
    addContent(row);
    addContent(state_);
    addContent(weight_);
    connect(&document, &Document::changed, this, &ResultControls::updateControls);
    updateControls();
}

QAction* ResultControls::addCommand(QMenu& menu, const QString& name, const QString& iconText, const QString& help,
                                    void (ResultControls::*run)())
{
    QAction* action = menu.addAction(name, this, [this, run] { runAndShowError(this, std::bind_front(run, this)); });
    action->setIconText(iconText);
    setActionToolTip(*action, help);
    return action;
}

void ResultControls::setResult(Configuration result)
{
    result_ = std::move(result);
    updateControls();
}

bool ResultControls::isInUse() const
{
    return learner_.hasResult(document_.getProject().getConfiguration());
}

void ResultControls::useResult()
{
    document_.editProject(tr("Use the Learned Result"), [&](Project& project) {
        project.setConfiguration(learner_.replaceResult(project.getConfiguration(), result_));
    });
}

void ResultControls::removeResult()
{
    document_.editProject(tr("Stop Using the Learned Result"), [&](Project& project) {
        project.setConfiguration(learner_.replaceResult(project.getConfiguration(), {}));
    });
}

void ResultControls::saveResult()
{
    const Configuration current = document_.getProject().getConfiguration();
    // A result is valid only with the features that it was trained on.
    Configuration features;
    if (current.models.features)
        features = {getValues({&getFeatureWeightParameter(), 1}, current.settings),
                    Models{.features = current.models.features}};
    const Configuration saved =
        mergeConfigurations(features, learner_.hasResult(result_) ? result_ : learner_.extractResult(current));
    exportFile(this, tr("Save the Result"), toQString(learner_.key + ".json"), tr("Settings (*.json)"),
               [saved](const std::filesystem::path& path, const RunContext&) { writeSettings(path, saved); });
}

void ResultControls::loadResult()
{
    const auto path = promptOpenPath(this, tr("Load a Result"), tr("Settings (*.json *.segscope)"));
    if (!path)
        return;
    const Configuration result = learner_.extractResult(readSettings(*path));
    if (!learner_.hasResult(result))
        throw Error(Text::tr("%1 holds no result of “learn %2”.").arg(*path, learner_.key));
    setResult(result);
    useResult();
}

void ResultControls::updateControls()
{
    const bool hasResult = learner_.hasResult(result_);
    const Configuration inProject = learner_.extractResult(document_.getProject().getConfiguration());
    const bool isNew = hasResult && inProject != result_;
    const QString noResultReason = tr("Train or load a result first.");
    setDisabledReason(*use_, isNew ? QString() : !hasResult ? noResultReason : tr("It is in use already."));
    setDisabledReason(*stop_, isInUse() ? QString() : tr("None is in use."));
    setDisabledReason(*save_, isInUse() || hasResult ? QString() : noResultReason);
    state_->setText(!isInUse() ? tr("This project uses no result.")
                    : isNew    ? tr("This project uses another result, or has changed this one.")
                               : tr("In use in Segment and Sample, and saved with the project."));
    weight_->setVisible(isInUse() && &learner_ == &getFeatureLearner());
}

}  // namespace segscope
