#pragma once

#include "core/engine/ranking.h"
#include "ui/document/latest_job_worker.h"

#include <QImage>

namespace segscope {

/// Computes the scores and thumbnails of a project's candidates in the background: region metrics in one job, and the
/// slower metrics in batches of candidates.
class LiveRanking : public QObject {
    Q_OBJECT

public:
    explicit LiveRanking(Engine& engine);

    /// The previous ranking remains until the first new scores arrive.
    void rankProject(Project project, MetricList metrics, std::shared_ptr<const BaselineSet> baseline);

    /// Returns the inputs of the current candidates and table.
    Ranking getRanking() const { return {engine_, project_, baseline_}; }
    const std::vector<Candidate>& getCandidates() const { return candidates_; }
    const ScoreTable& getTable() const { return table_; }
    /// Returns the table with English baseline names, for export.
    ScoreTable getUntranslatedTable() const;
    bool isComplete() const { return !scoringWorker_.isRunning(); }
    /// `labels` is a candidate, a ground truth, or null for the image. Returns a null image until it is rendered.
    QImage getThumbnail(const std::shared_ptr<const LabelMap>& labels) const;

    /// Returns the index of the hovered candidate, or −1.
    int getHighlighted() const { return highlighted_; }
    void setHighlighted(int candidate);

Q_SIGNALS:
    /// Emitted before `scoresChanged` when the candidates, metrics or ground truths change.
    void rankingChanged(double seconds);
    void scoresChanged();
    void thumbnailsChanged();
    void highlightChanged(int candidate);
    void failed(const QString& message);

private:
    void scoreSlowMetrics(size_t first);
    void drawThumbnails();

    Engine& engine_;
    Project project_;
    std::shared_ptr<const BaselineSet> baseline_;
    std::vector<Candidate> candidates_;
    ScoreTable table_;
    std::map<std::shared_ptr<const LabelMap>, QImage> thumbnails_;
    int highlighted_ = -1;
    LatestJobWorker scoringWorker_;
    LatestJobWorker thumbnailWorker_;
};

}  // namespace segscope
