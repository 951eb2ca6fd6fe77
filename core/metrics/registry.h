#pragma once

#include "core/metrics/metric.h"

namespace segscope {

/// Returns the built-in metrics, followed by the registered ones.
MetricList getAllMetrics();
MetricList getMetricFamily(Metric::Family family);
/// Throws an Error that lists the valid keys if `key` is unknown.
MetricPointer findMetric(std::string_view key);
/// Parses comma-separated keys. "region", "boundary" and "class" select a family, and "all" selects every metric.
MetricList findMetrics(std::string_view keys);

/// Adds a metric, or replaces a registered one with the same key. Thread-safe.
void registerMetric(Metric metric);

}  // namespace segscope
