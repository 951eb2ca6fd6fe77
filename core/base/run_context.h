#pragma once

#include "core/base/error.h"

#include <functional>
#include <span>
#include <stop_token>

namespace segscope {

/// Cancellation, progress and warnings for a long computation. All are optional; callbacks may run on any thread.
struct RunContext {
    std::stop_token stop;
    /// Receives the completed fraction.
    std::function<void(double)> onProgress;
    /// Receives each warning about an input file, possibly more than once.
    std::function<void(const Text&)> onWarning;

    void throwIfCancelled() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void reportProgress(double done, double total) const
    {
        if (onProgress)
            onProgress(done / total);
    }

    void reportWarnings(std::span<const Text> warnings) const
    {
        if (onWarning)
            for (const Text& warning : warnings)
                onWarning(warning);
    }

    /// Returns a context for a substep whose caller reports progress itself.
    RunContext withoutProgress() const { return {stop, {}, onWarning}; }

    /// Returns a context that maps a substep's progress to [`start`, `start` + `length`].
    RunContext withProgressRange(double start, double length) const
    {
        return {stop, [*this, start, length](double fraction) { reportProgress(start + fraction * length, 1); },
                onWarning};
    }
};

}  // namespace segscope
