#include "ui/document/scheduler.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace segscope {

Scheduler::Scheduler()
{
    threadPool_.setMaxThreadCount(std::numeric_limits<int>::max());
}

std::shared_ptr<Scheduler> Scheduler::getShared()
{
    static std::weak_ptr<Scheduler> instance;
    std::shared_ptr<Scheduler> scheduler = instance.lock();
    if (!scheduler)
        instance = scheduler = std::make_shared<Scheduler>();
    return scheduler;
}

void Scheduler::addTask(const QObject* owner, Priority priority, std::function<void()> run)
{
    if (priority != Priority::Interactive)
        run = std::bind_front(runWithLowPriority, std::move(run));
    tasks_.push_back({owner, priority, std::move(run)});
    startReadyTasks();
}

void Scheduler::expediteTask(const QObject* owner)
{
    if (const auto task = std::ranges::find(tasks_, owner, &Task::owner); task != tasks_.end() && task->run)
        threadPool_.start(std::exchange(task->run, {}));
}

void Scheduler::removeTask(const QObject* owner)
{
    const auto removed = std::ranges::find(tasks_, owner, &Task::owner);
    if (removed == tasks_.end())
        return;
    if (removed->priority == Priority::Interactive) {
        for (Task& task : tasks_)
            ++task.deferralCount;
        // Queued, so that the owner's next interactive task is added first.
        QMetaObject::invokeMethod(this, [this] { startReadyTasks(); }, Qt::QueuedConnection);
    }
    tasks_.erase(removed);
}

void Scheduler::startReadyTasks()
{
    const bool isInteracting = std::ranges::contains(tasks_, Priority::Interactive, &Task::priority);
    for (const Task& task : tasks_)
        if (task.priority != Priority::Background || !isInteracting || task.deferralCount >= maxDeferralCount)
            expediteTask(task.owner);
}

}  // namespace segscope
