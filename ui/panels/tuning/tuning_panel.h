#pragma once

#include "ui/panels/metric_box.h"
#include "ui/panels/tuning/tuning_model.h"
#include "ui/panels/workspace.h"

class QComboBox;
class QLabel;

namespace segscope {

class AxisPicker;
class Banner;
class HeatMap;
class RegressionList;

/// The view of a TuningModel, with an action that applies the settings to all images.
class TuningPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds its actions to `menu`.
    TuningPanel(WorkspaceContext& context, QMenu& menu);

Q_SIGNALS:
    /// Emitted when an action starts a job whose result appears in this panel.
    void showRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions(QMenu& menu);
    void createLayout();
    void updateView();
    void updateSweepView();
    void updateRegressionList();
    void startSweep();
    void enqueueApply(const Project& project, const std::filesystem::path& directory, bool overwrite);
    void exportTable();

    Document& document_;
    TuningModel model_;
    MetricBox* metrics_;
    QComboBox* scope_;
    AxisPicker* xAxis_;
    AxisPicker* yAxis_;
    HeatMap* map_;
    QLabel* caption_;
    Banner* banner_;
    RegressionList* list_;
    QAction* sweep_ = nullptr;
    QAction* search_ = nullptr;
    QAction* apply_ = nullptr;
    QAction* export_ = nullptr;
};

}  // namespace segscope
