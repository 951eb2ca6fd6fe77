#pragma once

#include "ui/panels/workspace.h"

namespace segscope {

struct WorkspaceEntry {
    QString key;
    QString title;
    Workspace* (*create)(WorkspaceContext&);
    bool showsProject = true;  ///< If true, the project panel is visible, and the start page replaces it without an
                               ///< image
    QString parentKey;         ///< If set, the tab is hidden until it is opened from that workspace's menu
};

/// Returns the window's tabs, in order.
std::vector<WorkspaceEntry> getWorkspaceEntries();

}  // namespace segscope
