#include "core/metrics/comparison.h"

#include "core/base/parallel.h"
#include "core/image/labels.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

constexpr Label maskForeground = 255;

bool isMask(const RunMap& map)
{
    const auto containsOnly = [&](Label foreground) {
        return std::ranges::all_of(map.ids, [&](Label id) { return id == 0 || id == foreground; });
    };
    return containsOnly(1) || containsOnly(maskForeground);
}

}  // namespace

Comparison::Comparison(const GroundTruthSet& groundTruths, const LabelMap& candidate, MetricOptions options,
                       RunContext context)
    : Comparison(groundTruths,
                 groundTruths.splitsComponents() ? encodeRuns(labelConnectedComponents(candidate))
                                                 : encodeRuns(candidate),
                 std::move(options), std::move(context))
{
}

Comparison::Comparison(const GroundTruthSet& groundTruths, RunMap candidate, MetricOptions options, RunContext context)
    : groundTruths_(groundTruths), candidate_(std::move(candidate)), options_(std::move(options)),
      context_(std::move(context))
{
    if (candidate_.size != groundTruths.size())
        throw Error(Text::tr("The segmentation has the size %1, but the ground truth has %2.")
                        .arg(candidate_.size.str(), groundTruths.size().str()),
                    ErrorCode::SizeMismatch);
    // Treat {0, 255} masks and {0, 1} masks as having the same two classes.
    bool allMasks = isMask(candidate_);
    for (int truthIndex = 0; truthIndex < groundTruths.getCount(); ++truthIndex)
        allMasks = allMasks && isMask(groundTruths.getMap(truthIndex));
    if (allMasks) {
        std::ranges::replace(candidate_.ids, maskForeground, 1);
        for (int truthIndex = 0; truthIndex < groundTruths.getCount(); ++truthIndex)
            std::ranges::replace(maskIds_.emplace_back(groundTruths.getMap(truthIndex).ids), maskForeground, 1);
    }
    // The candidate's unlabelled pixels form one additional region, so abstaining gains nothing.
    std::ranges::replace(candidate_.labels, noLabel, candidate_.getLabelCount());
    candidate_.ids.push_back(noLabel);
    atomOverlap_ = computeOverlap(candidate_, groundTruths.getAtoms());
    regionAreas_.resize(candidate_.getLabelCount());
    for (const OverlapCell& cell : atomOverlap_.cells)
        regionAreas_[cell.row] += cell.count;
}

Text Comparison::getUndefinedReason(const Metric& metric) const
{
    if (groundTruths_.getScoredPixelCount() == 0)
        return Text::tr("Every pixel is ignored in at least one ground truth.");
    if (metric.family == Metric::Family::Class && groundTruths_.splitsComponents())
        return Text::tr("Class metrics are undefined when labels are split into connected components.");
    return {};
}

std::vector<Score> Comparison::computeScores(const MetricList& metrics) const
{
    const auto readsTables = [&](const MetricPointer& metric) {
        return metric->ofTable && getUndefinedReason(*metric).empty();
    };
    // A table can be as large as the image, so each is used for all metrics and then released.
    std::vector<std::vector<Score>> tableScores(metrics.size(), std::vector<Score>(groundTruths_.getCount()));
    if (std::ranges::any_of(metrics, readsTables)) {
        const size_t truthsPerTask = 1 + pixelsPerChunk / atomOverlap_.cells.size();
        parallelForChunks(groundTruths_.getCount(), truthsPerTask, [&](size_t begin, size_t end) {
            for (size_t truthIndex = begin; truthIndex < end; ++truthIndex) {
                context_.throwIfCancelled();
                const Contingency counts = makeContingency(static_cast<int>(truthIndex));
                for (size_t index = 0; index < metrics.size(); ++index)
                    if (readsTables(metrics[index]))
                        tableScores[index][truthIndex] = metrics[index]->ofTable(counts, {});
            }
        });
    }

    std::vector<Score> result;
    for (size_t index = 0; index < metrics.size(); ++index) {
        const Metric& metric = *metrics[index];
        if (Text reason = getUndefinedReason(metric); !reason.empty())
            result.push_back(Score::makeUndefined(std::move(reason)));
        else
            result.push_back(metric.ofTable ? computeMeanScore(tableScores[index]) : metric.ofComparison(*this));
    }
    return result;
}

std::vector<Score> Comparison::computeScoresByGroundTruth(const Metric& metric) const
{
    if (!getUndefinedReason(metric).empty() || !(metric.ofTable || metric.ofGroundTruth))
        return {};
    std::vector<Score> result;
    for (int truthIndex = 0; truthIndex < groundTruths_.getCount(); ++truthIndex)
        result.push_back(metric.ofTable ? metric.ofTable(makeContingency(truthIndex), {})
                                        : metric.ofGroundTruth(*this, truthIndex));
    return result;
}

Raster<float> Comparison::computeCostMap(const Metric& metric) const
{
    if (!getUndefinedReason(metric).empty())
        return {};
    if (!metric.ofTable)
        return metric.computeCostMap ? metric.computeCostMap(*this) : Raster<float>();
    std::vector<float> pixelCosts(atomOverlap_.cells.size());
    for (int truthIndex = 0; truthIndex < groundTruths_.getCount(); ++truthIndex) {
        context_.throwIfCancelled();
        std::vector<int32_t> cellIndices;
        const Contingency counts = makeContingency(truthIndex, &cellIndices);
        std::vector<double> costs(counts.cells.size());
        metric.ofTable(counts, costs);
        for (size_t cell = 0; cell < cellIndices.size(); ++cell)
            pixelCosts[cell] += static_cast<float>(costs[cellIndices[cell]] / counts.cells[cellIndices[cell]].count /
                                                   groundTruths_.getCount());
    }
    return paintRuns(atomOverlap_.cellMap, pixelCosts, 0.0F);
}

Contingency Comparison::makeContingency(int truthIndex, std::vector<int32_t>* cellIndices) const
{
    Contingency counts{.rowAreas = regionAreas_,
                       .columnAreas = groundTruths_.getAreas(truthIndex),
                       .rowIds = candidate_.ids,
                       .columnIds = getGroundTruthIds(truthIndex),
                       .pixelCount = static_cast<double>(groundTruths_.getScoredPixelCount())};
    counts.cells.reserve(atomOverlap_.cells.size());
    std::vector<int32_t> cellOfColumn(counts.columnAreas.size(), noLabel);
    for (const OverlapCell& part : atomOverlap_.cells) {
        const Label column = groundTruths_.getAtomLabels(part.column)[truthIndex];
        int32_t& cell = cellOfColumn[column];
        if (cell == noLabel || counts.cells[cell].row != part.row) {
            cell = static_cast<int32_t>(counts.cells.size());
            counts.cells.push_back({part.row, column, 0});
        }
        counts.cells[cell].count += part.count;
        if (cellIndices != nullptr)
            cellIndices->push_back(cell);
    }
    return counts;
}

LabelMap Comparison::paintScoredLabels(const RunMap& map, const std::vector<Label>& ids) const
{
    LabelMap labels = paintRuns(map, ids, noLabel);
    groundTruths_.fillIgnored(labels, noLabel);
    return labels;
}

BoundaryMatch Comparison::computeBoundaryMatch(Raster<BoundaryPixel>* pixelStatus) const
{
    std::vector<Label> indices(candidate_.getLabelCount());
    std::ranges::iota(indices, 0);
    return matchBoundaries(groundTruths_, findScoredBoundaries(paintScoredLabels(candidate_, indices)),
                           options_.boundaryTolerance, pixelStatus, context_);
}

const BoundaryMatch& Comparison::getBoundaryMatch() const
{
    if (!boundaries_)
        boundaries_ = computeBoundaryMatch(nullptr);
    return *boundaries_;
}

Raster<BoundaryPixel> Comparison::computeBoundaryStatus() const
{
    Raster<BoundaryPixel> pixelStatus;
    boundaries_ = computeBoundaryMatch(&pixelStatus);
    return pixelStatus;
}

std::vector<ClassDistance> Comparison::computeOutlineDistances(int truthIndex, Raster<float>* distances) const
{
    const RunMap& map = groundTruths_.getMap(truthIndex);
    return computeHausdorff95(paintScoredLabels(candidate_, candidate_.ids),
                              paintScoredLabels(map, getGroundTruthIds(truthIndex)), distances, context_);
}

std::optional<int> Comparison::findEqualGroundTruth() const
{
    const auto countRegions = [](std::span<const int32_t> areas) {
        return areas.size() - std::ranges::count(areas, 0);
    };
    const size_t regionCount = countRegions(regionAreas_);
    for (int truthIndex = 0; truthIndex < groundTruths_.getCount(); ++truthIndex)
        if (regionCount > 0 && countRegions(groundTruths_.getAreas(truthIndex)) == regionCount &&
            makeContingency(truthIndex).cells.size() == regionCount)
            return truthIndex;
    return std::nullopt;
}

}  // namespace segscope
