#include "ui/workspaces/segment/result_commands.h"

#include "core/engine/methods/crf_method.h"
#include "core/io/write.h"
#include "core/project/settings_file.h"
#include "core/reports/pydensecrf_call.h"
#include "ui/panels/pinning.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QToolButton>

namespace segscope {
namespace {

/// Returns the main parameter values, preceded by the method's name unless it is the dense CRF.
QString describeSettings(const Settings& settings)
{
    const Method& method = getSelectedMethod(settings);
    QStringList values;
    for (const Parameter& parameter : method.parameters)
        if (const auto* value = std::get_if<double>(&parameter.getValue(settings)); value && !parameter.symbol.empty())
            values << toQString(parameter.symbol) + ' ' + QLocale().toString(*value, 'g', 3);
    if (method.key != crfMethodKey)
        values.prepend(toQString(method.name));
    return values.join(QStringLiteral(", "));
}

}  // namespace

ResultCommands::ResultCommands(WorkspaceContext& context, QMenu& menu, std::function<std::optional<int>()> getSteps)
    : context_(context), getSteps_(std::move(getSteps))
{
    QAction* pinAction =
        menu.addAction(tr("P&in Result"), Qt::CTRL | Qt::Key_P, this, &ResultCommands::pinCurrentResult);
    pinAction->setIconText(tr("Pin"));
    setActionToolTip(*pinAction, tr("Store this result, to compare it here and to rank it in Rank"));
    resultActions_.push_back(pinAction);

    QMenu* exports = menu.addMenu(tr("E&xport"));
    exports->setToolTipsVisible(true);
    Engine& engine = context.engine;
    const QString arrays = tr("NumPy array (*.npy)");
    addExport(*exports, tr("Export Labels"), "-labels.png",
              tr("PNG image (*.png);;TIFF image (*.tif);;NumPy array (*.npy)"), [this, &engine] {
                  return
                      [&engine, steps = getSteps_()](const auto& path, const Project& project, const RunContext& run) {
                          writeLabels(path, *segment(engine, project, {.steps = steps}, run).labels,
                                      getCustomClassColors(project));
                      };
              });
    addExport(*exports, tr("Export Probabilities"), "-probabilities.npy", arrays, [this, &engine] {
        return [&engine, steps = getSteps_()](const auto& path, const Project& project, const RunContext& run) {
            const SegmentResult result = segment(engine, project, {Keep::LabelsAndProbabilities, steps}, run);
            if (!result.probabilities)
                throw Error(
                    Text::tr("%1 does not compute probabilities.").arg(getSelectedMethod(project.settings).name));
            writeArray(path, *result.probabilities);
        };
    });
    addExport(*exports, tr("Export Unary Costs"), "-costs.npy", arrays, [&engine] {
        return [&engine](const auto& path, const Project& project, const RunContext& run) {
            writeArray(path, *engine.makeProblemWithCosts(project, run).unary->costs);
        };
    });
    addExport(*exports, tr("Export Settings"), "-settings.json", tr("Settings (*.json)"), [] {
        return [](const auto& path, const Project& project, const RunContext&) {
            writeSettings(path, getEffectiveConfiguration(project));
        };
    });
    copyCall_ = exports->addAction(tr("Copy as pydensecrf Call"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] {
        const auto compute = [&engine = context_.engine, project = context_.document.getProject()](const RunContext&) {
            return generatePydensecrfCode(engine, project);
        };
        queue_.enqueueJob({}, makeJob(compute, [this](const std::string& call) {
                              QApplication::clipboard()->setText(toQString(call));
                              getWindowServices(this).showStatus(tr("Copied the pydensecrf call."));
                          }));
    });

    QToolButton* exportButton = makeButton(*exports->menuAction());
    exportButton->setPopupMode(QToolButton::InstantPopup);
    makeBox<QHBoxLayout>(this, {makeButton(*pinAction), exportButton}, 3);
    connect(&queue_, &Worker::failed, this, makeErrorHandler(this));
}

void ResultCommands::onProjectChanged(const Project& project)
{
    const QString reason = toQString(explainMissingCosts(project.scene));
    for (QAction* action : resultActions_)
        setDisabledReason(*action, reason);
    const bool isCrf = toString(getMethodParameter().getValue(project.settings)) == crfMethodKey;
    setDisabledReason(*copyCall_, isCrf ? reason : tr("Choose the dense CRF first."));
}

void ResultCommands::pinCurrentResult()
{
    const Project project = context_.document.getProject();
    const std::optional<int> steps = getSteps_();
    const auto compute = [&engine = context_.engine, project, steps](const RunContext& run) {
        return segment(engine, project, {.steps = steps}, run).labels;
    };
    queue_.enqueueJob(
        {}, makeJob(compute, [this, project, steps](std::shared_ptr<const LabelMap> labels) {
            if (context_.document.getScene().image.pixels != project.scene.image.pixels)
                return;
            Configuration configuration = getEffectiveConfiguration(project);
            Settings& settings = configuration.settings;
            QString description = describeSettings(settings);
            if (steps) {
                description =
                    tr("%1, %2 %3").arg(description, toQString(getSelectedMethod(settings).stepName)).arg(*steps);
                if (const std::string& key = getSelectedMethod(settings).stepCountKey; !key.empty())
                    settings[key] = static_cast<double>(*steps);
            }
            // Copy the labels, because pins are compared by pointer.
            const QString name =
                pinResult(context_.document, description, std::make_shared<LabelMap>(*labels), configuration);
            getWindowServices(this).showStatus(tr("Pinned %1").arg(name));
        }));
}

void ResultCommands::addExport(QMenu& menu, const QString& title, const QString& suffix, const QString& filters,
                               const std::function<Write()>& makeWrite)
{
    resultActions_.push_back(menu.addAction(title + "…", this, [=, this] {
        const Project project = context_.document.getProject();
        exportFile(this, title, toQString(pathFromUtf8(project.scene.image.name).stem()) + suffix, filters,
                   [write = makeWrite(), project](const std::filesystem::path& path, const RunContext& run) {
                       write(path, project, run);
                   });
    }));
}

}  // namespace segscope
