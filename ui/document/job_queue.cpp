#include "ui/document/job_queue.h"

#include <atomic>
#include <utility>

namespace segscope {

void JobQueue::enqueueJob(const QString& activity, Job job, std::function<void()> onEnd)
{
    queue_.push_back({activity, std::move(job), std::move(onEnd)});
    if (!isRunning())
        startNextJob();
}

std::optional<double> JobQueue::estimateRemainingSeconds() const
{
    // Earlier estimates are too noisy.
    if (!progress_ || *progress_ < 0.01 || stopwatch_.getElapsedSeconds() < 1)
        return std::nullopt;
    return stopwatch_.getElapsedSeconds() * (1 - *progress_) / *progress_;
}

void JobQueue::startNextJob()
{
    if (const auto onEnd = std::exchange(current_, {}).onEnd)
        onEnd();
    if (isRunning() || queue_.empty())
        return;
    current_ = std::move(queue_.front());
    queue_.pop_front();
    progress_.reset();
    stopwatch_ = {};
    startJob(std::move(current_.job), [this,
                                       reportedPermille = std::make_shared<std::atomic<int>>(-1)](double fraction) {
        if (const int permille = static_cast<int>(1000 * fraction); reportedPermille->exchange(permille) == permille)
            return;
        const auto updateProgress = [this, fraction] {
            progress_ = fraction;
            Q_EMIT progressChanged();
        };
        QMetaObject::invokeMethod(this, updateProgress, Qt::QueuedConnection);
    });
}

}  // namespace segscope
