#include "core/learning/pattern_search.h"

#include <limits>
#include <map>

namespace segscope {

std::vector<double> runPatternSearch(int axisCount, int maxEvaluationCount,
                                     const std::function<double(const std::vector<double>&)>& score)
{
    std::map<std::vector<double>, double> evaluated;
    std::vector<double> best(axisCount);
    double bestScore = -std::numeric_limits<double>::infinity();
    const auto tryPoint = [&](const std::vector<double>& point) {
        if (std::ssize(evaluated) >= maxEvaluationCount || evaluated.contains(point) ||
            !((evaluated[point] = score(point)) > bestScore))
            return false;
        bestScore = evaluated[point];
        best = point;
        return true;
    };
    tryPoint(best);
    for (double step = 1; step > 0.2;) {
        const double previousBest = bestScore;
        for (int axis = 0; axis < axisCount; ++axis) {
            for (const double stride : {step, -step}) {
                std::vector<double> next = best;
                do
                    next[axis] += stride;
                while (tryPoint(next));
            }
        }
        if (bestScore == previousBest)
            step /= 2;
    }
    return best;
}

}  // namespace segscope
