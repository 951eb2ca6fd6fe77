#pragma once

#include <QThreadPool>

#include <list>
#include <memory>

namespace segscope {

enum class Priority {
    Interactive,  ///< Starts immediately, and its parallel loops take precedence over those of other tasks
    Normal,       ///< Starts immediately
    Background    ///< Starts when no interactive task is active
};

/// Runs the tasks of all workers in one thread pool. Accessed only on the GUI thread.
/// A started task never waits for a thread, so tasks that wait for each other's cached stages cannot deadlock.
class Scheduler : public QObject {
public:
    /// A background task starts regardless after this many interactive tasks have ended, so it cannot starve.
    static constexpr int maxDeferralCount = 8;

    Scheduler();
    /// Returns the instance, which exists for as long as any caller holds it.
    static std::shared_ptr<Scheduler> getShared();

    /// `owner` may have one task at a time, which is active until `removeTask(owner)`.
    void addTask(const QObject* owner, Priority priority, std::function<void()> run);
    /// Starts the task of `owner` if it is deferred.
    void expediteTask(const QObject* owner);
    void removeTask(const QObject* owner);
    bool hasTasks() const { return !tasks_.empty(); }

private:
    struct Task {
        const QObject* owner;
        Priority priority;
        std::function<void()> run;  ///< Empty once started
        int deferralCount = 0;
    };

    void startReadyTasks();

    std::list<Task> tasks_;
    QThreadPool threadPool_;
};

}  // namespace segscope
