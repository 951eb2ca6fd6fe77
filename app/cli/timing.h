#pragma once

#include "core/base/stopwatch.h"
#include "core/engine/engine.h"

#include <limits>

namespace segscope {

/// For --repeat: calls `run(engine)` without a cache, and returns its result and the shortest time in seconds.
template <class Run>
auto runFastest(int repeatCount, Run run)
{
    std::invoke_result_t<Run, Engine&> result;
    double seconds = std::numeric_limits<double>::infinity();
    for (int repeat = 0; repeat < repeatCount; ++repeat) {
        result = {};
        Engine uncached(0);
        const Stopwatch stopwatch;
        result = run(uncached);
        seconds = std::min(seconds, stopwatch.getElapsedSeconds());
    }
    return std::pair(std::move(result), seconds);
}

}  // namespace segscope
