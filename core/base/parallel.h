#pragma once

#include <cstddef>
#include <functional>

// Work is always split the same way, so that results do not depend on the number of threads.
namespace segscope {

/// Calls `body(index)` for 0 ≤ index < count, and rethrows what it throws.
void parallelFor(int count, const std::function<void(int)>& body);

/// Calls `body(begin, end)` for consecutive chunks of `chunkSize` items. Chunk number `begin / chunkSize` can
/// index partial sums, which are then added in order.
void parallelForChunks(size_t count, size_t chunkSize, const std::function<void(size_t, size_t)>& body);

/// Calls `body` on this thread. Its parallel loops get only the worker threads that other callers do not need.
void runWithLowPriority(const std::function<void()>& body);

/// Limits the whole process, OpenCV included; 0 lifts the limit. With 1, loops bypass TBB altogether, which
/// ThreadSanitizer needs.
void setThreadLimit(int threadCount);
int getThreadLimit();

}  // namespace segscope
