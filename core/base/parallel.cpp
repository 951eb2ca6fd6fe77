#include "core/base/parallel.h"

#include "core/base/numbers.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <optional>

namespace segscope {

void parallelFor(int count, const std::function<void(int)>& body)
{
    if (count <= 1 || getThreadLimit() == 1) {
        for (int index = 0; index < count; ++index)
            body(index);
        return;
    }
    // A loop that inherited an outer loop's cancellation would return normally with partial output.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    // A waiting thread must not pick up an outer iteration: it may hold a lock that iteration needs.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, count, body, context); });
}

void parallelForChunks(size_t count, size_t chunkSize, const std::function<void(size_t, size_t)>& body)
{
    parallelFor(static_cast<int>(divideRoundingUp(count, chunkSize)),
                [&](int chunk) { body(chunk * chunkSize, std::min(count, (chunk + 1) * chunkSize)); });
}

void runWithLowPriority(const std::function<void()>& body)
{
    if (getThreadLimit() == 1)
        return body();
    tbb::task_arena(tbb::task_arena::automatic, 1, tbb::task_arena::priority::low).execute(body);
}

void setThreadLimit(int threadCount)
{
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (threadCount > 0)
        limit.emplace(tbb::global_control::max_allowed_parallelism, threadCount);
}

int getThreadLimit()
{
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

}  // namespace segscope
