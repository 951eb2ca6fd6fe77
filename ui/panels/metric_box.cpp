#include "ui/panels/metric_box.h"

#include "core/reports/score_export.h"
#include "ui/widgets/strings.h"

#include <algorithm>

namespace segscope {

void MetricBox::updateMetrics(const Project& project)
{
    MetricList metrics = getProjectMetrics(project);
    if (metrics == metrics_)
        return;
    const bool keepsSelection = !metrics_.empty() && std::ranges::contains(metrics, getMetric()->key, &Metric::key);
    const std::string selectedKey = keepsSelection ? getMetric()->key : defaultKey_;
    metrics_ = std::move(metrics);
    const QSignalBlocker blocker(this);
    clear();
    for (const MetricPointer& metric : metrics_)
        addItem(toQString(formatColumnTitle(*metric)), toQString(metric->key));
    setCurrentIndex(findData(toQString(selectedKey)));
}

}  // namespace segscope
