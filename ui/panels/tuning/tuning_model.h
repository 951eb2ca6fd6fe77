#pragma once

#include "core/workflows/tuning/sweep.h"
#include "core/workflows/tuning/tuning_report.h"
#include "ui/document/document.h"
#include "ui/document/job_queue.h"

namespace segscope {

/// Runs sweeps and searches on a document, and retains their results for as long as their images are open.
class TuningModel : public QObject {
    Q_OBJECT

public:
    enum class Scope { Image, AllImages };

    struct SweepResult {
        Project project;
        Scope scope;
        Settings settings;  ///< The effective settings of `project`
        MetricPointer metric;
        Sweep sweep;
    };
    struct SearchResult {
        Project project;
        Scope scope;
        TuningReport report;
    };

    TuningModel(Document& document, JobQueue& queue);

    /// Always `Scope::Image` for a single-image project.
    Scope getScope() const { return document_.getProject().scenes ? scope_ : Scope::Image; }
    void setScope(Scope scope);
    /// Returns the indices of the scenes in scope that have a ground truth and an input.
    std::vector<int> findSceneIndices() const;
    bool isBusy() const { return isBusy_; }

    const std::optional<SweepResult>& getSweep() const { return sweep_; }
    /// Returns whether anything other than the swept parameters has changed since the sweep. Requires a sweep.
    bool isSweepStale() const;
    const std::optional<SearchResult>& getSearch() const { return search_; }

    /// Discards the previous sweep and search. Throws an Error if `axes` or the project's settings are invalid.
    void startSweep(std::vector<SweepAxis> axes, const MetricPointer& metric);
    /// Applies all settings of the sweep's `cell`, so that the result reproduces its score.
    void applyCell(size_t cell);
    /// Applies the best settings if they improve on the unrefined input.
    void startSearch(const MetricPointer& metric);
    /// The model is busy until `job` ends.
    void enqueueJob(const QString& activity, Job job);

Q_SIGNALS:
    /// The scope, the busy state or the sweep changed.
    void changed();
    void searchChanged();

private:
    struct PartialSweep;

    bool isOpen(const Project& project, Scope scope) const;
    void discardObsoleteResults();
    void fetchPartialSweep();

    Document& document_;
    JobQueue& queue_;
    Scope scope_ = Scope::Image;
    bool isBusy_ = false;
    std::optional<SweepResult> sweep_;
    std::shared_ptr<PartialSweep> partialSweep_;
    std::optional<SearchResult> search_;
};

}  // namespace segscope
