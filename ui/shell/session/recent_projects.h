#pragma once

#include <QWidget>

class QMenu;

namespace segscope {

class Session;

/// Lists the recovery copies and the recent projects.
class RecentProjects : public QWidget {
    Q_OBJECT

public:
    explicit RecentProjects(Session& session);

    /// Returns a menu with the same entries.
    QMenu* getMenu() const { return menu_; }

private:
    void rebuildEntries();
    QAction* addEntry(const QString& text, const QString& toolTip, const std::function<void()>& onTriggered);

    Session& session_;
    QMenu* menu_;
    QWidget* content_ = nullptr;
};

}  // namespace segscope
