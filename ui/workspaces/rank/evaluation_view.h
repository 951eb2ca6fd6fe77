#pragma once

#include "core/workflows/evaluation/evaluation.h"
#include "ui/canvas/viewport.h"
#include "ui/document/latest_job_worker.h"

#include <QTabWidget>

class QComboBox;
class QLabel;
class QTableWidget;

namespace segscope {

class Canvas;
class GridTable;
class Plot;

/// Displays several methods' summary scores, precision-recall curves and per-image scores on one data set.
class EvaluationView : public QTabWidget {
    Q_OBJECT

public:
    EvaluationView();

    void setEvaluations(std::vector<Evaluation> evaluations, const EvaluationRequest& request);

private:
    QWidget* makeSummaryPage();
    QWidget* makeImagePage();
    void listImages();
    void showImage(int row);

    std::shared_ptr<const std::vector<Evaluation>> evaluations_;
    EvaluationRequest request_;
    std::vector<size_t> imageIndices_;  ///< Indices into the current method's images, worst first
    Viewport viewport_;
    GridTable* summaryTable_;
    Plot* plot_;
    QLabel* conventions_;
    QComboBox* methods_;
    QTableWidget* images_;
    std::array<Canvas*, 3> panes_{};
    LatestJobWorker worker_;
};

}  // namespace segscope
