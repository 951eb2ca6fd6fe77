#pragma once

#include "core/metrics/metric.h"

namespace segscope {

MetricList makeBuiltInMetrics();

}  // namespace segscope
