#pragma once

#include "ui/panels/workspace.h"

#include <QPointer>
#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace segscope {

/// Shows the pixel under the cursor, the workspace's status, and the running job with a cancel button.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(WorkspaceContext& context);

    /// `workspace` may be null.
    void setWorkspace(Workspace* workspace);

private:
    void showPixel();
    void showJobProgress();

    WorkspaceContext& context_;
    QPointer<Workspace> workspace_;
    QLabel* pixel_;
    QLabel* status_;
    QLabel* activity_;
    QProgressBar* progress_;
    QToolButton* cancel_;
};

}  // namespace segscope
