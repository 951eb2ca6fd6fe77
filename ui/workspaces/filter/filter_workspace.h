#pragma once

#include "core/engine/filtering.h"
#include "ui/document/latest_job_worker.h"
#include "ui/panels/workspace.h"

namespace segscope {

class Canvas;
class SettingsForm;

/// Displays the image or its class probabilities before and after filtering.
class FilterWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit FilterWorkspace(WorkspaceContext& context);

protected:
    void onProjectChanged(const Project& before) override;

private:
    struct Result {
        FilterResult filtered;
        Layers before;
        Layers after;
        double seconds = 0;
    };

    static Result computeResult(Engine& engine, const Project& project, const RunContext& run);
    void showResult(Result result);
    void showPlaceholder(const QString& reason);
    void pinLabels();
    void exportResult();

    Canvas* before_;
    Canvas* after_;
    SettingsForm* form_;
    QAction* pin_;
    QAction* export_;
    FilterResult filtered_;
    LatestJobWorker worker_;
};

}  // namespace segscope
