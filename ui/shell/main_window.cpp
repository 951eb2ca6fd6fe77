#include "ui/shell/main_window.h"

#include "core/project/project_file.h"
#include "core/workflows/examples.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/project_panel.h"
#include "ui/shell/session/file_commands.h"
#include "ui/shell/start_page.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/tab_strip.h"
#include "ui/shell/view_menu.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/rank/evaluation_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QScreen>
#include <QStackedWidget>

namespace segscope {
namespace {

/// Moves the keyboard focus between the controls column and the main area.
void toggleControlsFocus(QWidget& workspace)
{
    const QWidget* controls = workspace.findChild<QWidget*>("controls");
    const bool shouldFocusControls = !controls->isAncestorOf(QApplication::focusWidget());
    for (Canvas* pane : workspace.findChildren<Canvas*>())
        if (!shouldFocusControls && pane->isVisible())
            return pane->setFocus(Qt::TabFocusReason);
    for (QWidget* widget = workspace.nextInFocusChain(); widget != &workspace; widget = widget->nextInFocusChain()) {
        const bool takesFocus =
            widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
        if (takesFocus && workspace.isAncestorOf(widget) && controls->isAncestorOf(widget) == shouldFocusControls)
            return widget->setFocus(Qt::TabFocusReason);
    }
}

}  // namespace

MainWindow::MainWindow()
    : entries_(getWorkspaceEntries()), workspaces_(entries_.size()), tabs_(new TabStrip),
      banner_(new Banner(Banner::Closable::Yes)), pages_(new QStackedWidget), startPage_(new StartPage),
      projectPanel_(new ProjectPanel(context_.document)), sidebar_(new QWidget), statusBar_(new StatusBar(context_)),
      files_(std::make_unique<FileCommands>(context_, *this))
{
    setWindowIcon(QIcon(":/segscope.svg"));
    createLayout();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    // Reserve a margin for the window decoration, whose size is not yet known.
    resize((screen()->availableSize() - QSize(8, 40)).boundedTo({1600, 960}));

    // Connected before the workspaces, so that the viewport is updated before their slots run.
    connect(&context_.document, &Document::changed, this, [this](const Project& before) {
        const Scene& scene = context_.document.getScene();
        context_.viewport.setImage(scene.image.pixels);
        if (scene.stereo.right.pixels && !before.scene.stereo.right.pixels)
            showWorkspace("depth");
        showPage();
    });
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::showPage);
    for (const Worker* worker : {&context_.batchQueue, &context_.exportQueue}) {
        connect(worker, &Worker::warned, this, &MainWindow::showWarnings);
        connect(worker, &Worker::failed, banner_, &Banner::showError);
    }
    connect(startPage_, &StartPage::exampleSelected, this, [this](const std::string& key) {
        if (const Example& example = *std::ranges::find(getExamples(), key, &Example::key); !example.workspace.empty())
            showWorkspace(toQString(example.workspace));
        openExample(key);
    });
    connect(startPage_, &StartPage::openRequested, files_.get(), &FileCommands::promptAndOpen);
    connect(projectPanel_, &ProjectPanel::addRequested, files_.get(), &FileCommands::promptAndAdd);
    showPage();
}

// Widgets and their jobs use `context_`, so they are destroyed first.
MainWindow::~MainWindow()
{
    context_.batchQueue.disconnect();
    delete statusBar_;
    delete takeCentralWidget();
    files_.reset();
}

void MainWindow::createLayout()
{
    tabs_->setAccessibleName(tr("Workspaces"));
    for (const WorkspaceEntry& entry : entries_)
        tabs_->setTabVisible(tabs_->addTab(entry.title), entry.parentKey.isEmpty());
    startPage_->addBelowTitle(files_->getRecentProjects());
    pages_->addWidget(startPage_);

    auto* sidebarLayout = new QVBoxLayout(sidebar_);
    sidebarLayout->setContentsMargins(6, 0, 2, 0);
    sidebarLayout->addWidget(files_->getSceneListPanel());
    sidebarLayout->addWidget(projectPanel_, 1);
    sidebar_->setBackgroundRole(QPalette::Base);
    sidebar_->setAutoFillBackground(true);
    sidebar_->setFixedWidth(fontMetrics().height() * 13);

    auto* center = new QWidget;
    auto* grid = new QGridLayout(center);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(tabs_, 0, 0, 1, 2);
    grid->addWidget(sidebar_, 1, 0, 2, 1);
    grid->addWidget(banner_, 1, 1);
    grid->addWidget(pages_, 2, 1);
    grid->setRowStretch(2, 1);
    setCentralWidget(center);
    setStatusBar(statusBar_);
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->setToolTipsVisible(true);
    files_->addOpenActions(*menu);
    QMenu* exampleMenu = menu->addMenu(tr("Open &Example"));
    for (const Example& example : getExamples())
        exampleMenu->addAction(toQString(example.name), this, [this, &example] { openExample(example.key); });
    files_->addSaveActions(*menu);
    menu->addAction(tr("E&valuate Directories…"), this, [this] { showEvaluationDialog(*this); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = context_.document.getUndoStack().createUndoAction(this);
    QAction* redo = context_.document.getUndoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    files_->addClassAction(*menu);
    menu->addSeparator();

    const auto makeFigureHandler = [this](void (*callback)(QWidget&)) {
        return [this, callback] {
            if (QWidget* figure = findExportableAncestor(focusWidget()); figure != nullptr && figure->isVisible())
                callback(*figure);
            else
                showStatus(tr("Click a pane or a plot first."));
        };
    };
    menu->addAction(tr("&Copy Pane or Plot"), QKeySequence::Copy, this, makeFigureHandler(copyFigure));
    menu->addAction(tr("&Export Pane or Plot…"), this, makeFigureHandler(promptAndExportFigure));
    menu->addSeparator();
    menu->addAction(tr("Cancel the Running &Job"), Qt::CTRL | Qt::Key_Period, &context_.batchQueue,
                    &JobQueue::cancelRunningJob);
}

void MainWindow::addViewMenu()
{
    auto* menu = new ViewMenu(context_.viewport, this);
    connect(menu, &ViewMenu::restartRequested, this, [this] {
        if (close())
            QProcess::startDetached(QApplication::applicationFilePath(),
                                    getSession().getFile().empty() ? QStringList()
                                                                   : QStringList(toQString(getSession().getFile())));
    });
    sidebarAction_ = menu->addAction(tr("&Project Panel"), Qt::Key_F9, this, &MainWindow::showPage);
    sidebarAction_->setCheckable(true);
    sidebarAction_->setChecked(true);
    menu->addAction(tr("&Jump Between Settings and Image"), Qt::Key_F6, this, [this] {
        if (getCurrentWorkspace() != nullptr)
            toggleControlsFocus(*getCurrentWorkspace());
    });
    menu->addSeparator();
    for (int index = 0; index < std::ssize(entries_); ++index)
        menu->addAction(entries_[index].title, QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this,
                        [this, index] { showWorkspace(entries_[index].key); });
    menuBar()->addMenu(menu);
}

void MainWindow::addHelpMenu()
{
    helpMenu_ = menuBar()->addMenu(tr("&Help"));
    helpMenu_->addAction(tr("&About segscope"), this, [this] {
        QString credits;
        for (const Example& example : getExamples())
            credits += tr("\n%1. %2").arg(toQString(example.name), toQString(example.credit));
        QMessageBox::about(this, tr("About segscope"),
                           tr("segscope %1\nSegmentation, posterior samples and metrics, live.\n")
                                   .arg(QApplication::applicationVersion()) +
                               credits);
    });
    helpMenu_->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void MainWindow::showPage()
{
    const int index = tabs_->currentIndex();
    const WorkspaceEntry& entry = entries_[index];
    const bool hasImage = context_.document.getScene().image.pixels != nullptr;
    sidebar_->setVisible(entry.showsProject && hasImage && sidebarAction_->isChecked());

    Workspace* workspace = nullptr;
    if (hasImage || !entry.showsProject) {
        if (workspaces_[index] == nullptr) {
            workspaces_[index] = entry.create(context_);
            workspaces_[index]->getMenu()->setTitle(tr("&%1").arg(entry.title));
            addChildWorkspaceActions(*workspaces_[index]->getMenu(), entry.key);
            pages_->addWidget(workspaces_[index]);
        }
        workspace = workspaces_[index];
    }
    if (workspace == getCurrentWorkspace())
        return;
    if (getCurrentWorkspace() != nullptr)
        menuBar()->removeAction(getCurrentWorkspace()->getMenu()->menuAction());
    if (workspace != nullptr)
        menuBar()->insertMenu(helpMenu_->menuAction(), workspace->getMenu());
    statusBar_->setWorkspace(workspace);
    pages_->setCurrentWidget(workspace != nullptr ? static_cast<QWidget*>(workspace) : startPage_);
}

void MainWindow::addChildWorkspaceActions(QMenu& menu, const QString& parentKey)
{
    menu.addSeparator();
    for (const WorkspaceEntry& entry : entries_)
        if (entry.parentKey == parentKey)
            menu.addAction(entry.title, this, [this, &entry] { showWorkspace(entry.key); });
}

void MainWindow::openExample(const std::string& key)
{
    getSession().openExample(key);
}

Session& MainWindow::getSession()
{
    return files_->getSession();
}

void MainWindow::showWorkspace(const QString& key)
{
    const auto index = static_cast<int>(std::ranges::find(entries_, key, &WorkspaceEntry::key) - entries_.begin());
    tabs_->setTabVisible(index, true);
    tabs_->setCurrentIndex(index);
}

Workspace* MainWindow::getCurrentWorkspace() const
{
    return qobject_cast<Workspace*>(pages_->currentWidget());
}

QString MainWindow::getMessage() const
{
    return banner_->getMessage();
}

void MainWindow::showMessage(const QString& message, Severity severity)
{
    banner_->showMessage(message, severity);
}

void MainWindow::showWarnings(const QString& warnings)
{
    banner_->appendWarnings(warnings);
}

void MainWindow::startExport(const QString& title, const std::filesystem::path& path, const FileWriter& write)
{
    context_.exportQueue.enqueueJob(title, [this, path, write](const RunContext& run) -> CompletionCallback {
        write(path, run);
        return [this, path] { showStatus(tr("Saved %1").arg(toQString(path))); };
    });
}

void MainWindow::showStatus(const QString& message)
{
    constexpr int timeoutMs = 4000;
    statusBar_->showMessage(message, timeoutMs);
}

void MainWindow::validateOutputPath(const std::filesystem::path& output) const
{
    rejectProjectInput(context_.document.getProject(), output);
}

}  // namespace segscope
