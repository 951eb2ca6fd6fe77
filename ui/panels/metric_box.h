#pragma once

#include "core/engine/scoring.h"

#include <QComboBox>

namespace segscope {

/// A drop-down list of a project's metrics.
class MetricBox : public QComboBox {
public:
    explicit MetricBox(std::string defaultKey) : defaultKey_(std::move(defaultKey)) {}

    /// Keeps the selection if the project still has that metric.
    void updateMetrics(const Project& project);
    /// Valid after `updateMetrics`.
    const MetricPointer& getMetric() const { return metrics_.at(currentIndex()); }

private:
    std::string defaultKey_;
    MetricList metrics_;
};

}  // namespace segscope
