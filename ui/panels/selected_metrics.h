#pragma once

#include "core/metrics/metric.h"
#include "ui/document/document.h"

// The metrics selected for ranking, which are saved with the project.
namespace segscope {

/// Returns them in registry order.
MetricList getSelectedMetrics(const Project& project);
void setMetricSelected(Document& document, const MetricPointer& metric, bool isSelected);

}  // namespace segscope
