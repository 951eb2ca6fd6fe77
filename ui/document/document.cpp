#include "ui/document/document.h"

#include <utility>

namespace segscope {

/// Stores both projects. Rasters are shared, so only those that the edit replaced use additional memory.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& description, Project after)
        : QUndoCommand(description), document_(document), before_(document.project_), after_(std::move(after)),
          gestureId_(document.gestureId_)
    {
    }

    void undo() override { document_.replaceProject(before_); }
    void redo() override { document_.replaceProject(after_); }
    int id() const override { return gestureId_ == 0 ? -1 : gestureId_; }

    bool mergeWith(const QUndoCommand* next) override
    {
        after_ = static_cast<const EditCommand*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Project before_;
    Project after_;
    int gestureId_;
};

Document::Document()
{
    undoStack_.setUndoLimit(100);
}

void Document::editProject(const QString& description, const std::function<void(Project&)>& change)
{
    Project after = project_;
    change(after);
    if (after != project_)
        undoStack_.push(new EditCommand(*this, description, std::move(after)));
}

void Document::setSettings(const QString& description, const Settings& settings)
{
    applyConfiguration(description, {settings});
}

void Document::applyConfiguration(const QString& description, const Configuration& overrides)
{
    editProject(description, [&](Project& project) { project.applyConfiguration(overrides); });
}

void Document::resetProject(Project project)
{
    undoStack_.clear();
    replaceProject(std::move(project));
}

void Document::beginGesture()
{
    gestureId_ = ++gestureCount_;
}

void Document::endGesture()
{
    gestureId_ = 0;
    Q_EMIT gestureEnded();
}

void Document::replaceProject(Project project)
{
    const Project before = std::exchange(project_, std::move(project));
    Q_EMIT changed(before);
}

}  // namespace segscope
