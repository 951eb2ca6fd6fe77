#pragma once

#include "ui/workspaces/learn/learn_page.h"

class QTabBar;

namespace segscope {

/// Has one tab for each kind of model.
class LearnWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LearnWorkspace(WorkspaceContext& context);

private:
    void onProjectChanged(const Project&) override {}
    /// Constructs `Page` from the context and a menu for its commands.
    template <class Page>
    void addPage(const QString& title);

    QTabBar* tabs_;
};

}  // namespace segscope
