#include "core/metrics/registry.h"

#include "core/base/error.h"
#include "core/base/strings.h"
#include "core/metrics/internal/built_in_metrics.h"

#include <algorithm>
#include <mutex>

namespace segscope {
namespace {

struct Registry {
    std::mutex mutex;
    MetricList metrics = makeBuiltInMetrics();
    size_t builtInCount = metrics.size();
};

Registry& getRegistry()
{
    static Registry instance;
    return instance;
}

MetricList resolveMetricName(std::string_view name)
{
    if (name == "all")
        return getAllMetrics();
    if (name == "region")
        return getMetricFamily(Metric::Family::Region);
    if (name == "boundary")
        return getMetricFamily(Metric::Family::Boundary);
    if (name == "class")
        return getMetricFamily(Metric::Family::Class);
    return {findMetric(name)};
}

}  // namespace

MetricList getAllMetrics()
{
    const std::scoped_lock lock(getRegistry().mutex);
    return getRegistry().metrics;
}

MetricList getMetricFamily(Metric::Family family)
{
    MetricList metrics = getAllMetrics();
    std::erase_if(metrics, [&](const MetricPointer& metric) { return metric->family != family; });
    return metrics;
}

MetricPointer findMetric(std::string_view key)
{
    const MetricList metrics = getAllMetrics();
    if (const auto found = std::ranges::find(metrics, key, &Metric::key); found != metrics.end())
        return *found;
    const std::string keys = joinStrings(metrics | std::views::transform(&Metric::key));
    throw Error(Text::tr("There is no metric “%1”. The metrics are %2.").arg(std::string(key), keys));
}

MetricList findMetrics(std::string_view keys)
{
    MetricList metrics;
    for (size_t begin = 0; begin <= keys.size();) {
        const size_t end = std::min(keys.find(',', begin), keys.size());
        for (const MetricPointer& metric : resolveMetricName(keys.substr(begin, end - begin)))
            if (!std::ranges::contains(metrics, metric))
                metrics.push_back(metric);
        begin = std::min(keys.find_first_not_of(' ', end + 1), std::max(keys.size(), end + 1));
    }
    return metrics;
}

void registerMetric(Metric metric)
{
    const std::scoped_lock lock(getRegistry().mutex);
    MetricList& metrics = getRegistry().metrics;
    const size_t index = std::ranges::find(metrics, metric.key, &Metric::key) - metrics.begin();
    if (index < getRegistry().builtInCount)
        throw Error(Text::tr("“%1” is a built-in metric; choose another name.").arg(metric.key));
    metrics.resize(std::max(metrics.size(), index + 1));
    metrics[index] = std::make_shared<const Metric>(std::move(metric));
}

}  // namespace segscope
