#include "core/reports/evaluation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace segscope {

std::optional<size_t> Evaluation::findMetricIndex(std::string_view metricKey) const
{
    const size_t index = std::ranges::find(metrics, metricKey, &Metric::key) - metrics.begin();
    return index < metrics.size() ? std::optional(index) : std::nullopt;
}

double Evaluation::getScore(size_t image, size_t metric) const
{
    const size_t thresholdMetric =
        metrics[metric]->ofBoundaries != nullptr ? findMetricIndex("boundary_f").value() : metric;
    return scores[image].levels[summaries[thresholdMetric].bestLevel].scores[metric];
}

std::vector<size_t> Evaluation::sortWorstFirst() const
{
    std::vector<size_t> order(images.size());
    std::ranges::iota(order, 0);
    std::erase_if(order, [&](size_t image) { return std::isnan(getScore(image, primaryMetricIndex)); });
    std::ranges::stable_sort(order, [&](size_t first, size_t second) {
        return metrics[primaryMetricIndex]->isBetter(getScore(second, primaryMetricIndex),
                                                     getScore(first, primaryMetricIndex));
    });
    return order;
}

Text Evaluation::describeCompleteness() const
{
    if (failures.empty())
        return Text::tr("Images scored: %1.").arg(images.size());
    return Text::tr("Partial: %1 of %2 images scored.").arg(images.size(), images.size() + failures.size());
}

}  // namespace segscope
