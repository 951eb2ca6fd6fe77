#include "ui/shell/session/session.h"

#include "core/base/strings.h"
#include "core/base/warning_log.h"
#include "core/io/fingerprint.h"
#include "core/project/loading.h"
#include "core/workflows/examples.h"
#include "ui/shell/import/import_dialog.h"
#include "ui/shell/session/input_problems.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QMessageBox>
#include <QSettings>

namespace segscope {
namespace {

namespace fs = std::filesystem;

constexpr const char* recentKey = "recentProjects";
constexpr int maxRecentCount = 8;

template <class T>
struct WithWarnings {
    T value = T();
    std::vector<Text> warnings;
};

/// Returns whether `imports` is a single readable image, which needs no import dialog.
bool isPlainImage(const std::vector<Import>& imports)
{
    try {
        return imports.size() == 1 && imports[0].role == Role::Image && imports[0].files.size() == 1 &&
               !readImage(imports[0].files[0]).value.empty();
    } catch (const Error&) {
        return false;
    }
}

std::string getFingerprintIfReadable(const fs::path& file)
{
    try {
        return computeFileFingerprint(file);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

Session::Session(WorkspaceContext& context, QWidget& window)
    : document_(context.document), window_(window), recovery_(context.document)
{
    connect(&document_, &Document::changed, this, [this](const Project& before) {
        // A different image starts a new project, which must not overwrite `file_`.
        const Project& project = document_.getProject();
        if (project.scene.image.source.path != before.scene.image.source.path && !(project.scenes && before.scenes))
            file_.clear();
        updateTitle();
    });
    connect(&document_.getUndoStack(), &QUndoStack::cleanChanged, this, &Session::updateTitle);
    for (const Worker* worker : std::initializer_list<const Worker*>{&openQueue_, &sceneLoader_})
        connect(worker, &Worker::failed, this, makeErrorHandler(&window_));
    connect(&openQueue_, &Worker::runningChanged, this, [this] {
        getWindowServices(&window_).showStatus(openQueue_.isRunning() ? openQueue_.getActivity() + u'…' : QString());
    });
    connect(&recovery_, &Recovery::failed, this,
            [this](const QString& cause) { getWindowServices(&window_).showMessage(cause, Severity::Warning); });
    updateTitle();
}

void Session::openPaths(const Paths& paths, const std::function<Role(Role)>& overrideRole)
{
    if (paths.empty())
        return;
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end())
        return readProjectFile(*project,
                               [this, file = *project](Project opened) { openProject(std::move(opened), file); });

    openQueue_.enqueueJob(tr("Inspecting the files"),
                          [this, paths, overrideRole](const RunContext&) -> CompletionCallback {
                              std::vector<Import> imports = inferImports(paths);
                              for (Import& import : imports)
                                  import.role = overrideRole ? overrideRole(import.role) : import.role;
                              if (!isPlainImage(imports))
                                  return [this, imports] { showImportDialog(imports); };
                              return [this, project = withScenes({}, assembleScenes(imports).scenes)] {
                                  QTimer::singleShot(0, this, [this, project] { openProject(project); });
                              };
                          });
}

void Session::openExample(const std::string& key)
{
    if (confirmDiscard())
        openQueue_.enqueueJob(tr("Opening the example"),
                              makeJob([key](const RunContext&) { return makeExampleProject(key); },
                                      [this](Project project) { replaceProject(std::move(project)); }));
}

void Session::showImportDialog(const std::vector<Import>& imports)
{
    auto* dialog = new ImportDialog(imports, document_.getProject(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->hasImages() && !confirmDiscard())
            return;
        // The dialog has already shown the warnings.
        openQueue_.enqueueJob(
            tr("Importing"), makeJob(
                                 [project = dialog->getImportedProject()](const RunContext&) {
                                     std::vector<Text> warnings;
                                     return withScene(project, project.sceneIndex, warnings);
                                 },
                                 [this, isNew = dialog->hasImages()](Project imported) {
                                     if (isNew)
                                         return replaceProject(std::move(imported), {}, false);
                                     imported.setConfiguration(document_.getProject().getConfiguration());
                                     document_.editProject(tr("Import"), [&](Project& project) { project = imported; });
                                 }));
    });
    dialog->open();
}

// `onRead` may open modal dialogs, so it is deferred until the queue has finished the job.
void Session::readProjectFile(const fs::path& file, const std::function<void(Project)>& onRead)
{
    openQueue_.enqueueJob(tr("Opening the project"), makeJob([file](const RunContext&) { return readProject(file); },
                                                             [this, onRead](const Project& project) {
                                                                 QTimer::singleShot(0, this, [=] { onRead(project); });
                                                             }));
}

void Session::openProject(Project project, const fs::path& file, const std::vector<Text>& warnings)
{
    if (!confirmDiscard())
        return;
    if (const std::optional<Project> resolved = resolveInputProblems(project, project.sceneIndex, &window_))
        loadProject(*resolved, warnings, [this, file, isUnsaved = *resolved != project](Project loaded) {
            replaceProject(std::move(loaded), file, isUnsaved);
        });
}

void Session::recoverProject(const fs::path& copy)
{
    readProjectFile(copy, [this, copy](const Project& project) {
        if (!confirmDiscard())
            return;
        if (const std::optional<Project> resolved = resolveInputProblems(project, project.sceneIndex, &window_))
            loadProject(*resolved, {}, [this, copy](Project loaded) {
                recovery_.adoptCopy(copy);
                replaceProject(std::move(loaded), {}, true);
                Q_EMIT recentChanged();
            });
    });
}

void Session::loadProject(Project project, std::vector<Text> warnings, const ProjectCallback& onLoaded)
{
    openQueue_.enqueueJob(tr("Reading the files"),
                          makeJob(
                              [project = std::move(project), warnings = std::move(warnings)](const RunContext&) {
                                  WithWarnings<Project> loaded{.warnings = warnings};
                                  loaded.value = withScene(project, project.sceneIndex, loaded.warnings);
                                  return loaded;
                              },
                              [this, onLoaded](WithWarnings<Project> loaded) {
                                  onLoaded(std::move(loaded.value));
                                  showWarnings(loaded.warnings);
                              }));
}

void Session::replaceProject(Project project, const fs::path& file, bool isUnsaved)
{
    sceneLoader_.cancelJobs();
    getWindowServices(&window_).showMessage({}, Severity::Neutral);
    document_.resetProject(std::move(project));
    if (isUnsaved)
        document_.getUndoStack().resetClean();
    inputs_ = Inputs::Linked;
    setFile(file);
}

// Clears the undo history, which would otherwise retain every visited image.
void Session::openScene(int sceneIndex)
{
    sceneLoader_.cancelJobs();
    const std::optional<Project> resolved = resolveInputProblems(document_.getProject(), sceneIndex, &window_);
    if (!resolved || sceneIndex == resolved->sceneIndex)
        return;
    document_.editProject(tr("Locate Files"), [&](Project& project) { project = *resolved; });
    sceneLoader_.submitJob(makeJob(
        [scene = getScene(*resolved, sceneIndex)](const RunContext&) {
            WithWarnings<Scene> loaded;
            loaded.value = loadScene(scene, loaded.warnings);
            return loaded;
        },
        [this, sceneIndex, scenes = resolved->scenes](WithWarnings<Scene> loaded) {
            if (document_.getProject().scenes != scenes)
                return;
            const bool wasSaved = document_.getUndoStack().isClean();
            getWindowServices(&window_).showMessage({}, Severity::Neutral);
            document_.resetProject(withLoadedScene(document_.getProject(), sceneIndex, std::move(loaded.value)));
            if (!wasSaved)
                document_.getUndoStack().resetClean();
            if (!loaded.warnings.empty())
                getWindowServices(&window_).showStatus(
                    toQString(joinStrings(loaded.warnings | std::views::transform(&Text::str), " ")));
        }));
}

bool Session::saveProject()
{
    if (file_.empty())
        return saveProjectAs(Inputs::Linked);
    const std::string fingerprint = getFingerprintIfReadable(file_);
    const bool wasModified = !fingerprint.empty() && fingerprint != fileFingerprint_;
    return (!wasModified || confirmOverwrite(&window_, {file_})) && writeProjectFile(file_, inputs_);
}

bool Session::saveProjectAs(Inputs inputs)
{
    const Project& project = document_.getProject();
    const fs::path name = project.scenes ? project.scene.image.source.path.parent_path().filename()
                                         : pathFromUtf8(project.scene.image.name);
    std::optional<fs::path> file =
        promptSavePath(&window_, inputs == Inputs::Linked ? tr("Save Project") : tr("Save with Inputs"),
                       file_.empty() ? toQString(name) + ".segscope" : toQString(file_), tr("Projects (*.segscope)"));
    if (file && !isProjectFile(*file) && !fs::exists(fs::path(*file) += projectExtension))
        *file += projectExtension;
    return file && writeProjectFile(*file, inputs);
}

bool Session::writeProjectFile(const fs::path& file, Inputs inputs)
{
    try {
        writeProject(file, document_.getProject(), inputs);
    } catch (const std::exception& failure) {
        getWindowServices(&window_).showMessage(
            tr("The project was not saved. %1 It is still open: use Save As to choose another path.")
                .arg(toQString(describeException(failure))),
            Severity::Bad);
        return false;
    }
    inputs_ = inputs;
    document_.getUndoStack().setClean();
    setFile(file);
    getWindowServices(&window_).showStatus(tr("Saved %1").arg(toQString(file)));
    return true;
}

bool Session::confirmDiscard()
{
    if (document_.getUndoStack().isClean() || !document_.getScene().image.pixels)
        return true;
    const auto answer =
        QMessageBox::question(&window_, tr("Unsaved Work"), tr("Save your changes to this project first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveProject());
}

QStringList Session::getRecentProjects()
{
    QStringList files = QSettings().value(recentKey).toStringList();
    files.removeIf([](const QString& file) {
        std::error_code missing;
        return !fs::exists(toPath(file), missing);
    });
    return files;
}

void Session::setFile(const fs::path& file)
{
    file_ = file;
    updateTitle();
    if (file.empty())
        return;
    fileFingerprint_ = getFingerprintIfReadable(file);
    QStringList files = QStringList(toQString(fs::absolute(file).lexically_normal())) + getRecentProjects();
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, maxRecentCount));
    Q_EMIT recentChanged();
}

void Session::showWarnings(const std::vector<Text>& warnings)
{
    WarningLog log;
    for (const Text& warning : warnings)
        log.add(warning);
    getWindowServices(&window_).showMessage(toQString(joinStrings(log.summarizeGroups(), "\n")), Severity::Neutral);
}

void Session::updateTitle()
{
    const QString name = file_.empty() ? toQString(document_.getScene().image.name) : toQString(file_.stem());
    window_.setWindowTitle(name.isEmpty() ? QStringLiteral("segscope[*]") : name + QStringLiteral("[*] – segscope"));
    window_.setWindowModified(!document_.getUndoStack().isClean());
}

}  // namespace segscope
