#pragma once

#include "core/workflows/stereo.h"
#include "ui/document/latest_job_worker.h"
#include "ui/panels/workspace.h"

class QLabel;

namespace segscope {

class Canvas;
class PaneGrid;

/// Estimates disparities with the image as the left view of a stereo pair, and compares them with the ground truth.
class DepthWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit DepthWorkspace(WorkspaceContext& context);

    QString describePixel(QPoint pixel) const override;

protected:
    void onProjectChanged(const Project& before) override;

private:
    struct Result {
        Depth depth;
        std::optional<DepthError> error;
        double seconds = 0;
    };

    void addActions();
    void addControls();
    void addFile(const QString& title, const std::function<void(SceneStereo&, const Source&)>& setSource);
    void exportDisparity();
    void showResult(std::shared_ptr<const Result> result);
    void showPlaceholder(const QString& reason);

    Canvas* left_;
    Canvas* depth_;
    Canvas* groundTruth_;
    Canvas* error_;
    PaneGrid* panes_;
    QLabel* score_;
    QAction* export_ = nullptr;
    std::vector<QWidget*> methodForms_;
    QWidget* scaleForm_ = nullptr;
    std::shared_ptr<const Result> result_;
    LatestJobWorker worker_;
};

}  // namespace segscope
