#pragma once

#include "core/project/project.h"

#include <QUndoStack>

namespace segscope {

/// The open project and its undo history. All edits go through this class.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Project& getProject() const { return project_; }
    const Scene& getScene() const { return project_.scene; }
    QUndoStack& getUndoStack() { return undoStack_; }

    /// Applies `change` as one undo step, or none if the project is unchanged. If `change` throws, nothing is applied.
    void editProject(const QString& description, const std::function<void(Project&)>& change);
    void applyConfiguration(const QString& description, const Configuration& overrides);
    void setSettings(const QString& description, const Settings& settings);
    /// Replaces the project and clears the undo history.
    void resetProject(Project project);

    /// Edits between these two calls, such as those of one drag, merge into one undo step.
    void beginGesture();
    void endGesture();
    bool isInGesture() const { return gestureId_ != 0; }

Q_SIGNALS:
    void changed(const segscope::Project& before);
    void gestureEnded();

private:
    class EditCommand;
    void replaceProject(Project project);

    Project project_;
    QUndoStack undoStack_;
    int gestureId_ = 0;
    int gestureCount_ = 0;
};

}  // namespace segscope
