#pragma once

#include "ui/workspaces/sample/sample_statistics.h"

#include <QWidget>

class QLabel;

namespace segscope {

/// Displays areas and scores with their 90% credible intervals.
class MeasurementsPanel : public QWidget {
    Q_OBJECT

public:
    MeasurementsPanel();

    /// A null `statistics` clears the panel.
    void showStatistics(const SampleStatistics* statistics, const Project& project);

private:
    static QString describeIntervals(const SampleFrame& frame);
    void showRow(size_t row, const QString& name, const std::optional<CredibleInterval>& interval, int decimals,
                 const QString& toolTip);

    std::vector<std::array<QLabel*, 3>> rows_;
    QLabel* hint_;
};

}  // namespace segscope
