#pragma once

#include "core/base/run_context.h"
#include "ui/document/scheduler.h"

#include <future>

namespace segscope {

/// Called on the GUI thread with a job's result.
using CompletionCallback = std::function<void()>;
/// Runs on a pool thread, so it captures copies and immutable snapshots, never state that the GUI thread modifies.
using Job = std::function<CompletionCallback(const RunContext&)>;

/// Returns a job that passes the result of `compute(context)` to `onCompleted` on the GUI thread.
template <class Compute, class OnCompleted>
Job makeJob(Compute compute, OnCompleted onCompleted)
{
    return [compute = std::move(compute),
            onCompleted = std::move(onCompleted)](const RunContext& context) -> CompletionCallback {
        return [onCompleted, result = std::make_shared<decltype(compute(context))>(compute(context))] {
            onCompleted(std::move(*result));
        };
    };
}

/// Delays `job` by 40 ms, so that it costs nothing if the next mouse move cancels it.
Job debounceJob(Job job);

/// Runs one job at a time through the scheduler. The destructor cancels the job and waits for it, so declare a worker
/// after the members that its jobs use.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(Priority priority) : priority_(priority) {}
    ~Worker() override;

    /// Also true while the scheduler defers the job.
    bool isRunning() const { return isRunning_; }
    /// Requests cancellation, and discards the job's result even if it is already computed.
    void cancelRunningJob();

Q_SIGNALS:
    void failed(const QString& message);
    /// Emitted after the completion callback, with one line for each group of warnings.
    void warned(const QString& warnings);
    void runningChanged();

protected:
    void startJob(Job job, std::function<void(double)> onProgress = {});
    /// Called on the GUI thread after each job, whether it completed, failed or was cancelled.
    virtual void startNextJob() = 0;

private:
    void finishJob(const CompletionCallback& callback, const QString& warnings);

    std::shared_ptr<Scheduler> scheduler_ = Scheduler::getShared();
    Priority priority_;
    std::stop_source stop_;
    std::future<void> taskEnd_;
    bool isRunning_ = false;
};

}  // namespace segscope
