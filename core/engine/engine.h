#pragma once

#include "core/engine/problem.h"
#include "core/project/project.h"

namespace segscope {

/// Builds a Problem from a project, and owns the stage cache. Thread-safe.
class Engine {
public:
    static constexpr size_t defaultCacheBytes = size_t{2} << 30;

    explicit Engine(size_t cacheBytes = defaultCacheBytes) : cache_(cacheBytes) {}

    /// The result has no unary costs if `explainMissingCosts` gives a reason.
    Problem makeProblem(const Project& project, const RunContext& context = {});
    /// Uses `scene` instead of `project.scene`.
    Problem makeProblem(const Scene& scene, const Project& project, const RunContext& context);
    /// Like `makeProblem`, but throws an Error with the reason if there are no unary costs.
    Problem makeProblemWithCosts(const Project& project, const RunContext& context = {});

    StageCache& getCache() { return cache_; }

private:
    StageCache cache_;
};

/// Returns what the user must add before `scene` can be segmented; empty if nothing.
Text explainMissingCosts(const Scene& scene);

}  // namespace segscope
