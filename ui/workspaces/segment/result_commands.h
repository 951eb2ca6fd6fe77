#pragma once

#include "core/engine/segmentation.h"
#include "ui/panels/workspace.h"

namespace segscope {

/// The pin and export actions. Each requests the full-size result from the engine, so none uses a preview or a stale
/// frame.
class ResultCommands : public QWidget {
    Q_OBJECT

public:
    /// `getSteps` returns the selected step count, or nullopt for the final result.
    ResultCommands(WorkspaceContext& context, QMenu& menu, std::function<std::optional<int>()> getSteps);

    void onProjectChanged(const Project& project);

private:
    using Write = std::function<void(const std::filesystem::path&, const Project&, const RunContext&)>;

    void pinCurrentResult();
    void addExport(QMenu& menu, const QString& title, const QString& suffix, const QString& filters,
                   const std::function<Write()>& makeWrite);

    WorkspaceContext& context_;
    std::function<std::optional<int>()> getSteps_;
    std::vector<QAction*> resultActions_;
    QAction* copyCall_;
    JobQueue queue_;
};

}  // namespace segscope
