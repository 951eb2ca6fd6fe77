#include "ui/document/latest_job_worker.h"

#include <utility>

namespace segscope {

void LatestJobWorker::submitJob(Job job)
{
    pendingJob_ = std::move(job);
    if (!isRunning())
        startNextJob();
}

void LatestJobWorker::replaceJobs(Job job)
{
    cancelJobs();
    submitJob(std::move(job));
}

void LatestJobWorker::cancelJobs()
{
    pendingJob_ = {};
    cancelRunningJob();
}

void LatestJobWorker::startNextJob()
{
    if (pendingJob_)
        startJob(std::exchange(pendingJob_, {}));
}

}  // namespace segscope
