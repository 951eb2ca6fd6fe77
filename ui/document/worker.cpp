#include "ui/document/worker.h"

#include "core/base/strings.h"
#include "core/base/warning_log.h"

#include <QPointer>

#include <condition_variable>
#include <utility>

namespace segscope {

Job debounceJob(Job job)
{
    return [job = std::move(job)](const RunContext& context) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, context.stop, std::chrono::milliseconds(40), [] { return false; });
        context.throwIfCancelled();
        return job(context);
    };
}

Worker::~Worker()
{
    cancelRunningJob();
    if (taskEnd_.valid())
        taskEnd_.wait();
    scheduler_->removeTask(this);
}

void Worker::cancelRunningJob()
{
    stop_.request_stop();
    scheduler_->expediteTask(this);
}

void Worker::startJob(Job job, std::function<void(double)> onProgress)
{
    stop_ = {};
    isRunning_ = true;
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [this, job = std::move(job), stop = stop_.get_token(), onProgress = std::move(onProgress)]() mutable {
            WarningLog log;
            const RunContext context{stop, onProgress, [&log](const Text& warning) { log.add(warning); }};
            CompletionCallback callback;
            try {
                if (priority_ == Priority::Background)
                    context.throwIfCancelled();
                // Release the job's captures on this thread, and before the worker can be destroyed.
                callback = std::exchange(job, {})(context);
            } catch (const std::exception& failure) {
                callback = [this, message = QString::fromStdString(describeException(failure))] {
                    Q_EMIT failed(message);
                };
            }
            const QString warnings = QString::fromStdString(joinStrings(log.summarizeGroups(), "\n"));
            QMetaObject::invokeMethod(
                this, [this, callback = std::move(callback), warnings] { finishJob(callback, warnings); },
                Qt::QueuedConnection);
        });
    taskEnd_ = task->get_future();
    scheduler_->addTask(this, priority_, [task] { (*task)(); });
    Q_EMIT runningChanged();
}

void Worker::finishJob(const CompletionCallback& callback, const QString& warnings)
{
    const bool isCancelled = stop_.stop_requested();
    isRunning_ = false;
    scheduler_->removeTask(this);
    // `callback` may destroy the dialog that owns this worker.
    const QPointer<Worker> self(this);
    if (!isCancelled && callback)
        callback();
    if (self && !isCancelled && !warnings.isEmpty())
        Q_EMIT warned(warnings);
    if (self && !isRunning_)
        startNextJob();
    if (self && !isRunning_)
        Q_EMIT runningChanged();
}

}  // namespace segscope
