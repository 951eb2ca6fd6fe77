#pragma once

#include "ui/shell/project_panel.h"
#include "ui/shell/session/session.h"

class QMenu;

namespace segscope {

class SceneListPanel;
class RecentProjects;

/// Connects the File menu, file drops and the window's close event to the session.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(WorkspaceContext& context, QWidget& window);

    Session& getSession() { return session_; }
    /// The caller must add these two widgets to its layout.
    QWidget* getSceneListPanel() const;
    QWidget* getRecentProjects() const;

    void addOpenActions(QMenu& menu);
    void addSaveActions(QMenu& menu);
    void addClassAction(QMenu& menu);
    void promptAndOpen();
    void promptAndAdd(ProjectPanel::ItemKind kind);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enableWithImage(QAction* action);
    void loadSettings();
    void saveSettings();

    Document& document_;
    QWidget& window_;
    Session session_;
    SceneListPanel* sceneListPanel_;
    RecentProjects* recentProjects_;
};

}  // namespace segscope
