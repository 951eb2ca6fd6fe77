#include "ui/panels/selected_metrics.h"

#include "core/engine/scoring.h"
#include "core/metrics/registry.h"

#include <QCoreApplication>

#include <algorithm>

namespace segscope {
namespace {

std::vector<std::string> getRankedKeys(const Project& project)
{
    return project.view.rankedMetricKeys.value_or(
        std::vector<std::string>{"pri", project.scene.input.scores ? "iou" : "upri", "uli", "vi", "boundary_f"});
}

}  // namespace

MetricList getSelectedMetrics(const Project& project)
{
    MetricList metrics = getProjectMetrics(project);
    std::erase_if(metrics, [keys = getRankedKeys(project)](const MetricPointer& metric) {
        return !std::ranges::contains(keys, metric->key);
    });
    return metrics;
}

void setMetricSelected(Document& document, const MetricPointer& metric, bool isSelected)
{
    std::vector<std::string> keys = getRankedKeys(document.getProject());
    std::erase(keys, metric->key);
    if (isSelected)
        keys.push_back(metric->key);
    document.editProject(QCoreApplication::translate("ChosenMetrics", "Choose Metrics"),
                         [&](Project& project) { project.view.rankedMetricKeys = keys; });
}

}  // namespace segscope
