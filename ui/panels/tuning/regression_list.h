#pragma once

#include "core/workflows/tuning/tuning_report.h"

#include <QListWidget>

namespace segscope {

/// Lists the images with the largest score decrease, and the small objects that the method removed.
class RegressionList : public QListWidget {
    Q_OBJECT

public:
    RegressionList();

    void showReport(const TuningReport& report, const Project& project);

Q_SIGNALS:
    void sceneSelected(int sceneIndex);

private:
    void addHeading(const QString& text);
    void addEntry(const QString& text, int sceneIndex);
};

}  // namespace segscope
