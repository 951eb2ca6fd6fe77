#include "core/reports/explanation.h"

#include "core/image/alignment.h"
#include "core/image/labels.h"
#include "core/image/palette.h"
#include "core/image/resample.h"
#include "core/reports/score_export.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

constexpr int maxDisplayedRegionCount = 7;

/// The largest regions by ascending label, followed by one entry for all others.
struct ContingencyAxis {
    ContingencyAxis(std::span<const int32_t> areas, std::span<const Label> ids,
                    const std::function<uint32_t(Label)>& color)
    {
        std::vector<int> displayedRegions(areas.size());
        std::ranges::iota(displayedRegions, 0);
        std::erase_if(displayedRegions, [&](int region) { return areas[region] == 0; });
        const size_t total = displayedRegions.size();
        const size_t count = total <= maxDisplayedRegionCount ? total : maxDisplayedRegionCount - 1;
        std::ranges::partial_sort(displayedRegions, displayedRegions.begin() + static_cast<ptrdiff_t>(count), {},
                                  [&](int region) { return std::pair(-areas[region], region); });
        displayedRegions.resize(count);
        std::ranges::sort(displayedRegions);

        displayIndices.assign(areas.size(), static_cast<int>(count));
        for (const int region : displayedRegions) {
            displayIndices[region] = static_cast<int>(headers.size());
            const Label id = ids[region];
            headers.push_back(
                {.text = id == noLabel ? Text::tr("none").str() : std::to_string(id), .swatch = color(id)});
        }
        if (count < total)
            headers.push_back({Text::tr("%1 more").arg(total - count).str()});
    }

    std::vector<TextTable::Cell> headers;
    std::vector<int> displayIndices;
};

TextTable makeGroundTruthTable(const Metric& metric, const std::vector<std::string>& names,
                               const std::vector<Score>& scores)
{
    if (scores.empty())
        return {};
    TextTable table{{{{}, {formatColumnTitle(metric)}}}};
    for (size_t index = 0; index < scores.size(); ++index)
        table.rows.push_back({{names[index]}, {formatScore(scores[index].value)}});
    return table;
}

}  // namespace

Explanation explainScore(const Ranking& ranking, const Candidate& candidate, const MetricPointer& metric,
                         int groundTruthIndex, const RunContext& context)
{
    Explanation result;
    ranking.compareCandidate(
        candidate, context, [&](const Comparison& comparison, const std::vector<std::string>& names) {
            const GroundTruthSet& groundTruths = comparison.getGroundTruths();
            const int selectedIndex = std::clamp(groundTruthIndex, 0, groundTruths.getCount() - 1);
            result.score = comparison.computeScore(metric);
            result.groundTruthNames = names;
            result.groundTruthScores =
                makeGroundTruthTable(*metric, names, comparison.computeScoresByGroundTruth(*metric));
            result.groundTruth = std::make_shared<LabelMap>(decodeRuns(groundTruths.getMap(selectedIndex)));

            const LabelMap scored =
                groundTruths.splitsComponents() ? labelConnectedComponents(*candidate.labels) : *candidate.labels;
            result.candidate = metric->family == Metric::Family::Class
                                   ? candidate.labels
                                   : std::make_shared<LabelMap>(alignLabels(scored, *result.groundTruth));
            result.contingency = makeContingencyTable(comparison.makeContingency(selectedIndex), [&](Label id) {
                const size_t pixel = std::ranges::find(scored.values(), id) - scored.values().begin();
                return getLabelColor(pixel < scored.pixelCount() ? (*result.candidate)[pixel] : id);
            });

            if (metric->family == Metric::Family::Boundary) {
                result.boundaries = toBoundaryLabels(comparison.computeBoundaryStatus());
                result.boundaryCounts = comparison.getBoundaryMatch().pooled;
            } else {
                result.costs = comparison.computeCostMap(*metric);
            }
        });
    return result;
}

TextTable makeContingencyTable(const Contingency& table, const std::function<uint32_t(Label)>& getRowColor)
{
    const ContingencyAxis rows(table.rowAreas, table.rowIds, getRowColor);
    const ContingencyAxis columns(table.columnAreas, table.columnIds, getLabelColor);
    std::vector counts(rows.headers.size(), std::vector<int64_t>(columns.headers.size()));
    int64_t maxCount = 1;
    for (const OverlapCell& cell : table.cells)
        maxCount = std::max(maxCount,
                            counts[rows.displayIndices[cell.row]][columns.displayIndices[cell.column]] += cell.count);

    TextTable text{{{{}}}};
    text.rows.front().insert(text.rows.front().end(), columns.headers.begin(), columns.headers.end());
    for (size_t row = 0; row < counts.size(); ++row) {
        text.rows.push_back({rows.headers[row]});
        for (const int64_t count : counts[row])
            text.rows.back().push_back({std::to_string(count), std::sqrt(double(count) / double(maxCount))});
    }
    return text;
}

TextTable makeCorrelationTable(const ScoreTable& table)
{
    TextTable text{{{{}}}};
    for (int first = 0; first < std::ssize(table.metrics); ++first) {
        const std::string name = table.metrics[first]->shortName.str();
        text.rows.front().push_back({name});
        text.rows.push_back({{name}});
        for (int second = 0; second < std::ssize(table.metrics); ++second) {
            if (second < first) {
                text.rows.back().push_back(text.rows[second + 1][first + 1]);
                continue;
            }
            const double rho = table.computeRankCorrelation(first, second);
            text.rows.back().push_back({formatScore(rho, 2), std::isnan(rho) ? 0 : rho});
        }
    }
    return text;
}

float computeCostCeiling(const Raster<float>& costs)
{
    Raster<float> sample = resizeNearest(costs, limitSize(costs.size(), pixelsPerChunk));
    const auto high = sample.values().begin() + std::ssize(sample.values()) * 199 / 200;
    std::ranges::nth_element(sample.values(), high);
    return *high > 0 ? *high : std::ranges::max(costs.values());
}

LabelMap toBoundaryLabels(const Raster<BoundaryPixel>& image)
{
    LabelMap labels(image.size());
    std::ranges::transform(image.values(), labels.data(), [](BoundaryPixel kind) { return static_cast<Label>(kind); });
    return labels;
}

}  // namespace segscope
