#pragma once

#include "ui/shell/workspaces.h"
#include "ui/widgets/window_services.h"

#include <QMainWindow>

class QStackedWidget;

namespace segscope {

class Banner;
class FileCommands;
class ProjectPanel;
class Session;
class StartPage;
class StatusBar;
class TabStrip;

/// The application window: menus, tabs, project panel and status bar.
class MainWindow : public QMainWindow, public WindowServices {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    WorkspaceContext& getContext() { return context_; }
    Session& getSession();
    void openExample(const std::string& key);
    void showWorkspace(const QString& key);
    /// Returns null while the start page is visible.
    Workspace* getCurrentWorkspace() const;
    /// Returns the banner's text.
    QString getMessage() const;

    void showMessage(const QString& message, Severity severity) override;
    void showWarnings(const QString& warnings) override;
    void startExport(const QString& title, const std::filesystem::path& path, const FileWriter& write) override;
    void showStatus(const QString& message) override;
    void validateOutputPath(const std::filesystem::path& output) const override;

private:
    void createLayout();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void addChildWorkspaceActions(QMenu& menu, const QString& parentKey);
    void showPage();

    WorkspaceContext context_;
    std::vector<WorkspaceEntry> entries_;
    std::vector<Workspace*> workspaces_;  ///< Null until first shown
    TabStrip* tabs_;
    Banner* banner_;
    QStackedWidget* pages_;
    StartPage* startPage_;
    ProjectPanel* projectPanel_;
    QWidget* sidebar_;
    QAction* sidebarAction_ = nullptr;
    StatusBar* statusBar_;
    std::unique_ptr<FileCommands> files_;
    QMenu* helpMenu_ = nullptr;
};

}  // namespace segscope
