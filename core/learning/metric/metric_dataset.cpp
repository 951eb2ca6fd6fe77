#include "core/learning/metric/metric_dataset.h"

#include "core/learning/metric/learned_metric.h"

#include <algorithm>
#include <numeric>

namespace segscope {

void MetricDataset::dropUndefined()
{
    const size_t formIndex =
        std::ranges::find(metrics, getPairForms().front().getKey(), &Metric::key) - metrics.begin();
    std::erase_if(examples, [&](const Example& example) { return std::isnan(example.features[formIndex]); });
    for (ptrdiff_t column = std::ssize(metrics); column-- > 0;) {
        if (std::ranges::none_of(examples,
                                 [&](const Example& example) { return std::isnan(example.features[column]); }))
            continue;
        metrics.erase(metrics.begin() + column);
        for (Example& example : examples)
            example.features.erase(example.features.begin() + column);
    }
}

Agreement computeAgreement(const MetricExampleList& examples, std::span<const double> credits)
{
    const auto count = static_cast<double>(examples.size());
    const double fraction = std::accumulate(credits.begin(), credits.end(), 0.0) / count;
    std::map<int, double> clusterResiduals;
    for (size_t index = 0; index < examples.size(); ++index)
        clusterResiduals[examples[index]->cluster] += credits[index] - fraction;
    double variance = 0;
    for (const auto& [cluster, residual] : clusterResiduals)
        variance += std::pow(residual / count, 2);
    const auto clusterCount = static_cast<double>(clusterResiduals.size());
    variance *= clusterCount / std::max(1.0, clusterCount - 1);
    const double effectiveCount = variance > 1e-15 ? std::min(count, fraction * (1 - fraction) / variance) : count;

    constexpr double z = 1.96;
    const double prior = z * z / effectiveCount;
    const double center = (fraction + prior / 2) / (1 + prior);
    const double halfWidth = std::sqrt(prior * fraction * (1 - fraction) + prior * prior / 4) / (1 + prior);
    return {fraction, {std::max(0.0, center - halfWidth), std::min(1.0, center + halfWidth)}};
}

double findBestThreshold(const MetricExampleList& examples, std::span<const double> features)
{
    std::vector<std::pair<double, bool>> sorted;
    for (size_t index = 0; index < examples.size(); ++index)
        sorted.emplace_back(features[index], examples[index]->isPositive);
    std::ranges::sort(sorted);
    double threshold = sorted.front().first - 1;
    std::pair<int, double> best;
    int gain = 0;
    for (size_t below = 1; below < sorted.size(); ++below) {
        gain += sorted[below - 1].second ? -1 : 1;
        if (const double gap = sorted[below].first - sorted[below - 1].first; gap > 0 && std::pair(gain, gap) > best) {
            best = {gain, gap};
            threshold = sorted[below].first - gap / 2;
        }
    }
    return threshold;
}

}  // namespace segscope
