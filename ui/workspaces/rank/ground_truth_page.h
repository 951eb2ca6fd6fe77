#pragma once

#include "core/engine/ground_truth_editing.h"
#include "ui/document/latest_job_worker.h"
#include "ui/panels/workspace.h"

class QComboBox;
class QLabel;
class QListWidget;

namespace segscope {

class Canvas;

/// Displays the disagreement between ground truths, and merges or splits the regions of one. Edits are stored in the
/// project, never in the source file.
class GroundTruthPage : public QWidget {
    Q_OBJECT

public:
    /// Adds its actions to `menu`.
    GroundTruthPage(WorkspaceContext& context, QMenu& menu);

protected:
    void showEvent(QShowEvent*) override { updatePage(); }

private:
    void createLayout();
    /// Returns null if the scene has no ground truth.
    const Segmentation* getGroundTruth() const;
    void updatePage();
    void updateSuggestions();
    void showDisagreement();
    /// Dims all regions except `regions`, unless that is empty.
    void highlightRegions(std::vector<Label> regions);
    void pickRegion(QPoint pixel);
    void mergeRegionPair(Label target, Label source);
    void replaceLabels(const QString& description, LabelMap labels);
    void saveGroundTruth();

    WorkspaceContext& context_;
    QComboBox* groundTruths_;
    Canvas* editor_;
    Canvas* disagreement_;
    QLabel* hint_;
    QListWidget* list_;
    QList<QAction*> actions_;
    std::vector<MergeSuggestion> suggestions_;
    Label selectedRegion_ = noLabel;
    LatestJobWorker suggestionWorker_;
    LatestJobWorker disagreementWorker_;
};

}  // namespace segscope
