#pragma once

#include "core/engine/engine.h"
#include "ui/canvas/viewport.h"
#include "ui/document/document.h"
#include "ui/document/job_queue.h"
#include "ui/panels/brush.h"

#include <QWidget>

class QMenu;
class QVBoxLayout;

namespace segscope {

/// The state shared by a window's workspaces, which it outlives. Any job may use `engine`.
struct WorkspaceContext {
    Document document;
    Engine engine;
    Viewport viewport;  ///< Always shows the document's image
    Brush brush{document};
    JobQueue batchQueue{Priority::Background};
    JobQueue exportQueue;  ///< Separate from `batchQueue`, so that exports do not wait for training
    /// Opens the scene at `sceneIndex` of the project's scene list.
    std::function<void(int sceneIndex)> openScene;
};

/// One tab of the window. It is created when first shown, and tracks the document only while visible.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(WorkspaceContext& context);

    /// Returns the menu that is in the menu bar, with its shortcuts, while this workspace is current.
    QMenu* getMenu() const { return menu_; }
    /// Returns the status bar's text for a pixel.
    virtual QString describePixel(QPoint) const { return {}; }

Q_SIGNALS:
    /// `status` is shown in the status bar, such as the duration of the last run.
    void statusChanged(const QString& status);

protected:
    /// `before` is the project at the previous call, or an empty project at the first.
    virtual void onProjectChanged(const Project& before) = 0;
    void showEvent(QShowEvent* event) override;

    WorkspaceContext& getContext() const { return context_; }
    Document& getDocument() const { return context_.document; }
    /// Returns the layout of the main area, on the left.
    QVBoxLayout& getMainLayout() const { return *mainLayout_; }
    /// Returns the layout of the scrollable column on the right.
    QVBoxLayout& getControlsLayout() const { return *controlsLayout_; }

private:
    void syncProject();

    WorkspaceContext& context_;
    Project syncedProject_;
    QMenu* menu_;
    QVBoxLayout* mainLayout_;
    QVBoxLayout* controlsLayout_;
};

}  // namespace segscope
