#include "core/metrics/score_table.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

/// Makes scores that differ only by rounding error tie.
double roundScore(const Score& score)
{
    return std::round(score.value * 1e12);
}

}  // namespace

std::vector<int> ScoreTable::computeOrder(int metricIndex) const
{
    std::vector<int> result(rows.size());
    std::ranges::iota(result, 0);
    std::ranges::stable_sort(result, [&](int first, int second) {
        return metrics[metricIndex]->isBetter(roundScore(rows[first].scores[metricIndex]),
                                              roundScore(rows[second].scores[metricIndex]));
    });
    return result;
}

std::vector<double> ScoreTable::computeRanks(int metricIndex) const
{
    const std::vector<int> sorted = computeOrder(metricIndex);
    const auto getScore = [&](size_t index) { return roundScore(rows[sorted[index]].scores[metricIndex]); };
    std::vector<double> result(rows.size(), Score().value);
    for (size_t begin = 0, end = 0; begin < sorted.size() && !std::isnan(getScore(begin)); begin = end) {
        while (end < sorted.size() && getScore(end) == getScore(begin))
            ++end;
        for (size_t index = begin; index < end; ++index)
            result[sorted[index]] = static_cast<double>(begin + end + 1) / 2;
    }
    return result;
}

double ScoreTable::computeRankCorrelation(int first, int second) const
{
    ScoreTable common{{metrics[first], metrics[second]}};
    for (const Row& row : rows)
        if (row.scores[first].isDefined() && row.scores[second].isDefined())
            common.rows.push_back({.scores = {{row.scores[first].value}, {row.scores[second].value}}});
    const std::vector<double> x = common.computeRanks(0);
    const std::vector<double> y = common.computeRanks(1);
    const double meanRank = static_cast<double>(x.size() + 1) / 2;
    const auto computeCovariance = [&](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0, std::plus<>(),
                                  [&](double a, double b) { return (a - meanRank) * (b - meanRank); });
    };
    return computeCovariance(x, y) / std::sqrt(computeCovariance(x, x) * computeCovariance(y, y));
}

}  // namespace segscope
