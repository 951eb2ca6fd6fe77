#pragma once

#include "core/project/importing.h"
#include "core/project/project_file.h"
#include "ui/document/latest_job_worker.h"
#include "ui/panels/workspace.h"
#include "ui/shell/session/recovery.h"

namespace segscope {

/// Imports, opens, navigates and saves projects. A failed operation leaves the open project unchanged.
class Session : public QObject {
    Q_OBJECT

public:
    Session(WorkspaceContext& context, QWidget& window);

    /// `paths` are files and directories, or one project file. `overrideRole` may replace each detected role.
    void openPaths(const Paths& paths, const std::function<Role(Role)>& overrideRole = {});
    /// Loads the sources of `project`. `file` is its project file, if any.
    void openProject(Project project, const std::filesystem::path& file = {}, const std::vector<Text>& warnings = {});
    void openExample(const std::string& key);
    void recoverProject(const std::filesystem::path& copy);
    void openScene(int sceneIndex);

    /// These two return whether the project was saved.
    bool saveProject();
    bool saveProjectAs(Inputs inputs);
    /// Offers to save unsaved changes. Returns false if the user cancels or saving fails.
    bool confirmDiscard();

    /// Empty until the project has been saved.
    const std::filesystem::path& getFile() const { return file_; }
    static QStringList getRecentProjects();

Q_SIGNALS:
    void recentChanged();

private:
    using ProjectCallback = std::function<void(Project)>;

    void readProjectFile(const std::filesystem::path& file, const std::function<void(Project)>& onRead);
    void loadProject(Project project, std::vector<Text> warnings, const ProjectCallback& onLoaded);
    void replaceProject(Project project, const std::filesystem::path& file = {}, bool isUnsaved = false);
    void showImportDialog(const std::vector<Import>& imports);
    bool writeProjectFile(const std::filesystem::path& file, Inputs inputs);
    void setFile(const std::filesystem::path& file);
    void showWarnings(const std::vector<Text>& warnings);
    void updateTitle();

    Document& document_;
    QWidget& window_;
    std::filesystem::path file_;
    std::string fileFingerprint_;  ///< The fingerprint of `file_` when it was last opened or saved
    Inputs inputs_ = Inputs::Linked;
    Recovery recovery_;
    JobQueue openQueue_;  ///< Separate from the batch queue, so that files open during a long job
    LatestJobWorker sceneLoader_;
};

}  // namespace segscope
