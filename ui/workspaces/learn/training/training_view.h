#pragma once

#include "core/workflows/training/training.h"
#include "ui/document/document.h"

#include <QBoxLayout>
#include <QStackedWidget>

class QLabel;

namespace segscope {

class GridTable;
class PreviewGrid;
class Plot;

/// Shows a training run's previews above its curves and scores, or a placeholder before the first run.
class TrainingView : public QStackedWidget {
    Q_OBJECT

public:
    explicit TrainingView(const Document& document);

    void showPlaceholder(const QString& heading, const QString& text);
    void showTraining(const TrainingReport& report);

private:
    QLabel* heading_;
    QLabel* text_;
    PreviewGrid* previews_;
    std::array<Plot*, 2> plots_{};
    GridTable* scores_;
    QHBoxLayout* plotRow_;
};

}  // namespace segscope
