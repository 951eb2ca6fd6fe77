#pragma once

#include <functional>
#include <vector>

namespace segscope {

/// Maximises `score` by compass search from the origin, halving the step when no axis improves. Calls `score` at most
/// `maxEvaluationCount` times, and returns the best point.
std::vector<double> runPatternSearch(int axisCount, int maxEvaluationCount,
                                     const std::function<double(const std::vector<double>&)>& score);

}  // namespace segscope
