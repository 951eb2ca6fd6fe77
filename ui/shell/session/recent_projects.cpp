#include "ui/shell/session/recent_projects.h"

#include "ui/shell/session/session.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace segscope {
namespace {

constexpr int maxStartPageEntries = 5;

}  // namespace

RecentProjects::RecentProjects(Session& session) : session_(session), menu_(new QMenu(tr("Open &Recent"), this))
{
    makeBox<QVBoxLayout>(this);
    connect(&session, &Session::recentChanged, this, &RecentProjects::rebuildEntries, Qt::QueuedConnection);
    rebuildEntries();
}

QAction* RecentProjects::addEntry(const QString& text, const QString& toolTip, const std::function<void()>& onTriggered)
{
    const QString elidedText =
        fontMetrics().elidedText(text, Qt::ElideMiddle, 16 * fontMetrics().height()).replace('&', "&&");
    QAction* action = menu_->addAction(elidedText, this, onTriggered);
    action->setToolTip(toPlainToolTip(toolTip));
    return action;
}

void RecentProjects::rebuildEntries()
{
    delete content_;
    menu_->clear();
    content_ = new QWidget;
    auto* rows = makeBox<QVBoxLayout>(content_);
    const auto addRow = [rows](const QString& title, const QList<QAction*>& actions) {
        auto* row = new QHBoxLayout;
        QLabel* heading = makeHeading(title);
        heading->setWordWrap(false);
        row->addWidget(heading);
        for (QAction* action : actions)
            row->addWidget(makeButton(*action));
        row->addStretch();
        rows->addLayout(row);
    };

    QList<QAction*> actions;
    const std::vector<Recovery::Copy> copies = Recovery::findAbandonedCopies();
    for (const Recovery::Copy& copy : copies)
        actions << addEntry(tr("Recover %1").arg(locale().toString(copy.time, QLocale::ShortFormat)),
                            tr("Work that was unsaved when segscope ended unexpectedly"),
                            [this, copy] { session_.recoverProject(copy.path); });
    if (!copies.empty()) {
        QAction* discard = addEntry(tr("Discard Unsaved Work…"), tr("Deletes all recovery copies"), [this, copies] {
            if (QMessageBox::question(window(), tr("Unsaved Work"), tr("Permanently delete all recovery copies?")) ==
                QMessageBox::Yes)
                for (const Recovery::Copy& copy : copies)
                    QFile::remove(copy.path);
            Q_EMIT session_.recentChanged();
        });
        addRow(tr("Unsaved work"), actions.mid(0, maxStartPageEntries - 1) << discard);
        menu_->addSeparator();
    }

    actions.clear();
    for (const QString& file : Session::getRecentProjects())
        actions << addEntry(QFileInfo(file).completeBaseName(), file,
                            [this, file] { session_.openPaths({toPath(file)}); });
    if (!actions.empty())
        addRow(tr("Recent projects"), actions.mid(0, maxStartPageEntries));
    if (menu_->isEmpty())
        menu_->addAction(tr("No Projects Yet"))->setEnabled(false);
    layout()->addWidget(content_);
}

}  // namespace segscope
