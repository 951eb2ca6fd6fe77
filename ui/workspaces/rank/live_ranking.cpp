#include "ui/workspaces/rank/live_ranking.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/base/untranslated.h"
#include "core/engine/candidates.h"
#include "ui/figures/raster/score_layers.h"

namespace segscope {
namespace {

bool isSlow(const MetricPointer& metric)
{
    return metric->family != Metric::Family::Region && !metric->ofTable;
}

MetricList filterBySpeed(MetricList metrics, bool slow)
{
    std::erase_if(metrics, [&](const MetricPointer& metric) { return isSlow(metric) != slow; });
    return metrics;
}

/// Copies the scores of `part` into `table`, starting at `firstRow`.
void copyScores(ScoreTable& table, const ScoreTable& part, size_t firstRow)
{
    for (size_t metric = 0; metric < part.metrics.size(); ++metric) {
        const size_t column = std::ranges::find(table.metrics, part.metrics[metric]) - table.metrics.begin();
        for (size_t row = 0; row < part.rows.size(); ++row)
            table.rows[firstRow + row].scores[column] = part.rows[row].scores[metric];
    }
}

struct Thumbnail {
    QImage image;

    size_t byteCount() const { return image.sizeInBytes(); }
};

QImage getCachedThumbnail(Engine& engine, const std::shared_ptr<const Image>& image,
                          const std::shared_ptr<const LabelMap>& labels,
                          const std::shared_ptr<const LabelMap>& reference)
{
    static constexpr int side = 256;
    const auto render = [](const SharedImage& pixels, const SharedLabels& regions,
                           const SharedLabels& referenceRegions) {
        return Thumbnail{regions ? renderRegionThumbnail(pixels, *regions, referenceRegions.get(), side)
                                 : renderThumbnail(pixels, {}, {side, side})};
    };
    return engine.getCache().get({}, render, image, labels, labels ? reference : nullptr)->image;
}

}  // namespace

LiveRanking::LiveRanking(Engine& engine) : engine_(engine)
{
    connect(&scoringWorker_, &Worker::failed, this, &LiveRanking::failed);
    connect(&thumbnailWorker_, &Worker::failed, this, &LiveRanking::failed);
}

void LiveRanking::rankProject(Project project, MetricList metrics, std::shared_ptr<const BaselineSet> baseline)
{
    const auto compute = [ranking = Ranking{engine_, project, baseline}, metrics](const RunContext& context) {
        if (getEnabledGroundTruths(ranking.project.scene.groundTruths).empty())
            return std::pair(std::vector<Candidate>(), ScoreTable{metrics});
        const std::vector<Candidate> candidates =
            makeCandidates(ranking.engine, ranking.project, getRankingDefaults(ranking.project));
        const ScoreTable fastScores = ranking.scoreCandidates(candidates, filterBySpeed(metrics, false), context);
        ScoreTable table{metrics, fastScores.rows};
        for (ScoreTable::Row& row : table.rows)
            row.scores.assign(metrics.size(), Score::makeUndefined(Text::tr("It is still being computed.")));
        copyScores(table, fastScores, 0);
        return std::pair(candidates, table);
    };
    scoringWorker_.submitJob(makeJob(compute, [this, project, baseline, stopwatch = Stopwatch()](auto ranked) {
        project_ = project;
        baseline_ = baseline;
        if (candidates_ != ranked.first)
            setHighlighted(-1);
        std::tie(candidates_, table_) = std::move(ranked);
        drawThumbnails();
        scoreSlowMetrics(0);
        Q_EMIT rankingChanged(stopwatch.getElapsedSeconds());
        Q_EMIT scoresChanged();
    }));
}

ScoreTable LiveRanking::getUntranslatedTable() const
{
    const Untranslated english;
    ScoreTable table = table_;
    if (!table.rows.empty())
        for (size_t row = 0;
             const Candidate& candidate : makeCandidates(engine_, project_, getRankingDefaults(project_)))
            table.rows.at(row++).name = candidate.name;
    return table;
}

void LiveRanking::scoreSlowMetrics(size_t first)
{
    const MetricList metrics = filterBySpeed(table_.metrics, true);
    if (metrics.empty() || first >= candidates_.size() || scoringWorker_.hasPendingJob())
        return;
    constexpr size_t pixelsPerStep = 3'000'000;
    const size_t count =
        std::min(candidates_.size() - first, 2 + pixelsPerStep / candidates_[first].labels->pixelCount());
    const auto part = std::span(candidates_).subspan(first, count);
    scoringWorker_.submitJob(
        makeJob([ranking = getRanking(), candidates = std::vector(part.begin(), part.end()),
                 metrics](const RunContext& context) { return ranking.scoreCandidates(candidates, metrics, context); },
                [this, first](const ScoreTable& scores) {
                    copyScores(table_, scores, first);
                    scoreSlowMetrics(first + scores.rows.size());
                    Q_EMIT scoresChanged();
                }));
}

void LiveRanking::drawThumbnails()
{
    std::vector<std::shared_ptr<const LabelMap>> maps{nullptr};
    for (const Segmentation& groundTruth : project_.scene.groundTruths)
        maps.push_back(groundTruth.labels);
    for (const Candidate& candidate : candidates_)
        maps.push_back(candidate.labels);
    // With class metrics, matching colours by overlap would hide misclassifications.
    const bool keepsColors = project_.scene.groundTruths.empty() ||
                             std::ranges::contains(table_.metrics, Metric::Family::Class, &Metric::family);
    const auto render = [&engine = engine_, maps, image = project_.scene.image.pixels,
                         reference = keepsColors ? nullptr : maps[1]](const RunContext& context) {
        std::vector<QImage> images(maps.size());
        parallelFor(static_cast<int>(maps.size()), [&](int index) {
            context.throwIfCancelled();
            images[index] = getCachedThumbnail(engine, image, maps[index], reference);
        });
        return images;
    };
    thumbnailWorker_.submitJob(makeJob(render, [this, maps](const std::vector<QImage>& images) {
        thumbnails_.clear();
        for (size_t index = 0; index < maps.size(); ++index)
            thumbnails_[maps[index]] = images[index];
        Q_EMIT thumbnailsChanged();
    }));
}

QImage LiveRanking::getThumbnail(const std::shared_ptr<const LabelMap>& labels) const
{
    const auto found = thumbnails_.find(labels);
    return found == thumbnails_.end() ? QImage() : found->second;
}

void LiveRanking::setHighlighted(int candidate)
{
    if (std::exchange(highlighted_, candidate) != candidate)
        Q_EMIT highlightChanged(candidate);
}

}  // namespace segscope
