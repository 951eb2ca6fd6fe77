#include "core/sampling/alternatives.h"

#include "core/sampling/diagnostics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace segscope {
namespace {

/// Approximates the fraction of pixels that must be relabelled to turn `first` into `second`.
double computeDistance(const RetainedSample& first, const RetainedSample& second, bool labelsSwitch)
{
    const size_t labelCount = first.areaFractions.size();
    const size_t pixelCount = first.thumbnail->pixelCount();
    const uint8_t* firstLabels = first.thumbnail->data();
    const uint8_t* secondLabels = second.thumbnail->data();
    if (!labelsSwitch)
        return std::transform_reduce(firstLabels, firstLabels + pixelCount, secondLabels, 0, std::plus(),
                                     std::not_equal_to()) /
               static_cast<double>(pixelCount);

    // Van Dongen's distance: the pixels outside each region's best match, averaged over both directions.
    std::vector<int> overlaps(labelCount * labelCount);
    for (size_t pixel = 0; pixel < pixelCount; ++pixel)
        ++overlaps[firstLabels[pixel] * labelCount + secondLabels[pixel]];
    std::vector<int> bestMatches(2 * labelCount);
    for (size_t row = 0; row < labelCount; ++row)
        for (size_t column = 0; column < labelCount; ++column)
            for (int* best : {&bestMatches[row], &bestMatches[labelCount + column]})
                *best = std::max(*best, overlaps[row * labelCount + column]);
    return 1 - std::reduce(bestMatches.begin(), bestMatches.end()) / (2.0 * static_cast<double>(pixelCount));
}

/// Returns whether every group that is not rare is visited by most chains and entered at least `minEntryCount` times.
bool doChainsVisitAllGroups(std::span<const RetainedSample> samples, const std::vector<Alternative>& groups)
{
    std::vector<size_t> groupIndices(samples.size());
    for (size_t group = 0; group < groups.size(); ++group)
        for (const size_t member : groups[group].members)
            groupIndices[member] = group;
    std::map<int, size_t> lastGroupByChain;
    std::vector<int> entryCounts(groups.size());
    std::vector<std::set<int>> visitingChains(groups.size());
    for (size_t index = 0; index < samples.size(); ++index) {
        size_t& last = lastGroupByChain.try_emplace(samples[index].chain, groupIndices[index]).first->second;
        entryCounts[groupIndices[index]] += last != groupIndices[index];
        last = groupIndices[index];
        visitingChains[last].insert(samples[index].chain);
    }
    constexpr int minEntryCount = 4;
    for (size_t group = 0; group < groups.size() && groups.size() > 1; ++group) {
        const bool isRare = groups[group].members.size() * 10 < samples.size() / lastGroupByChain.size() * 3;
        if (!isRare &&
            (entryCounts[group] < minEntryCount || 2 * visitingChains[group].size() <= lastGroupByChain.size()))
            return false;
    }
    return groups.size() == 1 || std::reduce(entryCounts.begin(), entryCounts.end()) >= minEntryCount;
}

/// Sets the fraction of `group`, and its error from the effective sample size of the membership indicator.
void estimateFraction(std::span<const RetainedSample> samples, Alternative& group)
{
    Traces indicators(std::ranges::max(samples, {}, &RetainedSample::chain).chain + 1);
    for (size_t index = 0; index < samples.size(); ++index)
        indicators[samples[index].chain].push_back(std::ranges::binary_search(group.members, index) ? 1 : 0);
    const size_t length = std::ranges::min(indicators | std::views::transform(&std::vector<double>::size));
    for (std::vector<double>& trace : indicators)
        trace.resize(length);
    const auto sampleCount = static_cast<double>(samples.size());
    group.fraction = static_cast<double>(group.members.size()) / sampleCount;
    group.standardError = std::sqrt(group.fraction * (1 - group.fraction) /
                                    std::fmin(measureMixing(indicators).effectiveSize, sampleCount));
}

}  // namespace

Alternatives groupAlternatives(std::span<const RetainedSample> samples, bool labelsSwitch, int maxGroupCount)
{
    if (samples.empty())
        return {};
    // Only a subset are medoid candidates: all pairwise distances would be too slow for a live display.
    constexpr size_t maxCandidateCount = 31;
    const size_t candidateCount = std::min(maxCandidateCount, samples.size());
    const auto getSampleIndex = [&](size_t candidate) { return candidate * samples.size() / candidateCount; };
    std::vector<std::vector<double>> distances(candidateCount);
    for (size_t candidate = 0; candidate < candidateCount; ++candidate)
        for (const RetainedSample& sample : samples)
            distances[candidate].push_back(computeDistance(samples[getSampleIndex(candidate)], sample, labelsSwitch));

    // Greedy k-medoids, until a new medoid lowers the cost by less than `minImprovement`.
    std::vector<double> nearest(samples.size(), 1);
    std::vector<size_t> groupIndices(samples.size());
    std::vector<Alternative> groups;
    while (std::ssize(groups) < maxGroupCount) {
        const auto computeCostWith = [&](const std::vector<double>& candidateDistances) {
            return std::transform_reduce(candidateDistances.begin(), candidateDistances.end(), nearest.begin(), 0.0,
                                         std::plus(),
                                         [](double first, double second) { return std::min(first, second); });
        };
        const auto best = std::ranges::min_element(distances, {}, computeCostWith);
        const double cost = computeCostWith(nearest);
        constexpr double minMeanImprovement = 0.002;
        const double minImprovement = std::max(0.04 * cost, minMeanImprovement * static_cast<double>(samples.size()));
        if (!groups.empty() && cost - computeCostWith(*best) < minImprovement)
            break;
        for (size_t index = 0; index < samples.size(); ++index) {
            if ((*best)[index] < nearest[index]) {
                nearest[index] = (*best)[index];
                groupIndices[index] = groups.size();
            }
        }
        groups.push_back({getSampleIndex(best - distances.begin())});
    }
    for (size_t index = 0; index < samples.size(); ++index)
        groups[groupIndices[index]].members.push_back(index);
    for (Alternative& group : groups)
        estimateFraction(samples, group);
    std::ranges::stable_sort(groups, std::greater(), [](const Alternative& group) { return group.members.size(); });
    return {groups, doChainsVisitAllGroups(samples, groups)};
}

}  // namespace segscope
