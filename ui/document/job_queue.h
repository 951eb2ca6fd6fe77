#pragma once

#include "core/base/stopwatch.h"
#include "ui/document/worker.h"

#include <deque>
#include <optional>

namespace segscope {

/// Runs jobs in FIFO order, and tracks the progress of the running one.
class JobQueue : public Worker {
    Q_OBJECT

public:
    explicit JobQueue(Priority priority = Priority::Normal) : Worker(priority) {}

    /// `onEnd` runs on the GUI thread after the job, whether it finished, failed or was cancelled.
    void enqueueJob(const QString& activity, Job job, std::function<void()> onEnd = {});

    const QString& getActivity() const { return current_.activity; }
    /// Returns nullopt until the running job reports progress.
    std::optional<double> getProgress() const { return progress_; }
    std::optional<double> estimateRemainingSeconds() const;

Q_SIGNALS:
    void progressChanged();

private:
    struct Entry {
        QString activity;
        Job job;
        std::function<void()> onEnd;
    };

    void startNextJob() override;

    std::deque<Entry> queue_;
    Entry current_;
    std::optional<double> progress_;
    Stopwatch stopwatch_;
};

}  // namespace segscope
