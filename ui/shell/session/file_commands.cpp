#include "ui/shell/session/file_commands.h"

#include "core/project/settings_file.h"
#include "ui/shell/import/class_editor.h"
#include "ui/shell/import/scene_list_panel.h"
#include "ui/shell/session/recent_projects.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace segscope {
namespace {

Paths getDroppedPaths(const QDropEvent& event)
{
    Paths paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths.emplace_back(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
    return paths;
}

QString getReadableFileFilter()
{
    QStringList patterns{"*.segscope"};
    for (const std::string_view extension : readableExtensions)
        patterns << '*' + QString::fromLatin1(extension.data(), std::ssize(extension));
    return FileCommands::tr("Images, arrays, annotations and projects (%1);;All files (*)").arg(patterns.join(' '));
}

}  // namespace

FileCommands::FileCommands(WorkspaceContext& context, QWidget& window)
    : document_(context.document), window_(window), session_(context, window),
      sceneListPanel_(new SceneListPanel(document_)), recentProjects_(new RecentProjects(session_))
{
    context.openScene = [this](int sceneIndex) { session_.openScene(sceneIndex); };
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(sceneListPanel_, &SceneListPanel::sceneSelected, &session_, &Session::openScene);
}

QWidget* FileCommands::getSceneListPanel() const
{
    return sceneListPanel_;
}

QWidget* FileCommands::getRecentProjects() const
{
    return recentProjects_;
}

void FileCommands::addOpenActions(QMenu& menu)
{
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileCommands::promptAndOpen);
    menu.addAction(tr("Open &Directory…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        if (const auto directory = promptDirectory(&window_, tr("Open Directory")))
            session_.openPaths({*directory});
    });
    menu.addMenu(recentProjects_->getMenu());
}

void FileCommands::addSaveActions(QMenu& menu)
{
    menu.addSeparator();
    enableWithImage(menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { session_.saveProject(); }));
    enableWithImage(menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                   [this] { session_.saveProjectAs(Inputs::Linked); }));
    enableWithImage(
        menu.addAction(tr("Save with &Inputs…"), this, [this] { session_.saveProjectAs(Inputs::Embedded); }));
    menu.addSeparator();
    enableWithImage(menu.addAction(tr("&Load Settings…"), this, &FileCommands::loadSettings));
    enableWithImage(menu.addAction(tr("Save Se&ttings…"), this, &FileCommands::saveSettings));
    menu.addSeparator();
    const QList navigationActions{
        menu.addAction(tr("&Previous Image"), Qt::Key_PageUp, this, [this] { sceneListPanel_->moveSelection(-1); }),
        menu.addAction(tr("&Next Image"), Qt::Key_PageDown, this, [this] { sceneListPanel_->moveSelection(1); })};
    const auto updateNavigation = [this, navigationActions] {
        for (QAction* action : navigationActions)
            setDisabledReason(*action, document_.getProject().scenes ? QString() : tr("Open a directory first."));
    };
    updateNavigation();
    connect(&document_, &Document::changed, this, updateNavigation);
    enableWithImage(
        menu.addAction(tr("&Close Project"), QKeySequence::Close, this, [this] { session_.openProject({}); }));
}

void FileCommands::addClassAction(QMenu& menu)
{
    enableWithImage(
        menu.addAction(tr("Class &Names and Colours…"), this, [this] { ClassEditor(document_, &window_).exec(); }));
}

void FileCommands::enableWithImage(QAction* action)
{
    const auto updateAction = [this, action] {
        setDisabledReason(*action, document_.getScene().image.pixels ? QString() : tr("Open an image first."));
    };
    updateAction();
    connect(&document_, &Document::changed, this, updateAction);
}

void FileCommands::promptAndOpen()
{
    session_.openPaths(promptOpenPaths(&window_, tr("Open"), getReadableFileFilter()));
}

void FileCommands::promptAndAdd(ProjectPanel::ItemKind kind)
{
    using ItemKind = ProjectPanel::ItemKind;
    session_.openPaths(
        promptOpenPaths(&window_, tr("Add to the Project"), getReadableFileFilter()), [kind](Role guessed) {
            if (kind != ItemKind::Input)
                return kind == ItemKind::GroundTruth ? Role::GroundTruth : Role::Result;
            const bool isInput = getInputKind(guessed) != SceneInput::Kind::None || guessed == Role::Strokes;
            return isInput ? guessed : guessed == Role::Image ? Role::Probabilities : Role::Labels;
        });
}

void FileCommands::loadSettings()
{
    if (const auto path = promptOpenPath(&window_, tr("Load Settings"), tr("Settings (*.json *.segscope)")))
        runAndShowError(&window_, [&] { document_.applyConfiguration(tr("Load Settings"), readSettings(*path)); });
}

void FileCommands::saveSettings()
{
    exportFile(&window_, tr("Save Settings"), "settings.json", tr("Settings (*.json)"),
               [configuration = document_.getProject().getConfiguration()](
                   const std::filesystem::path& path, const RunContext&) { writeSettings(path, configuration); });
}

bool FileCommands::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Close && !session_.confirmDiscard()) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    const Paths paths = getDroppedPaths(drop);
    // Qt::MoveAction would make the file manager delete the originals.
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(!paths.empty());
    if (event->type() == QEvent::Drop)
        session_.openPaths(paths);
    return true;
}

}  // namespace segscope
