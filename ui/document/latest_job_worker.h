#pragma once

#include "ui/document/worker.h"

namespace segscope {

/// Runs one job and retains only the latest pending one, for results that track the user's input.
class LatestJobWorker : public Worker {
    Q_OBJECT

public:
    explicit LatestJobWorker(Priority priority = Priority::Interactive) : Worker(priority) {}

    /// Lets the running job complete first, so that a drag shows intermediate results.
    void submitJob(Job job);
    /// Cancels the running job, and runs `job` next.
    void replaceJobs(Job job);
    void cancelJobs();

    /// In a completion callback, true means that its result is already stale.
    bool hasPendingJob() const { return static_cast<bool>(pendingJob_); }

private:
    void startNextJob() override;

    Job pendingJob_;
};

}  // namespace segscope
