#pragma once

#include "core/base/run_context.h"
#include "core/project/project.h"

namespace segscope {

struct BatchPlan {
    int itemCount = 0;
    std::function<std::string(int index)> getName;
    bool isParallel = false;
    /// Receives each failure immediately, on the thread that ran the item. May be empty.
    std::function<void(const std::string&)> onFailure;
};

/// Runs `processItem(index, context)` for each item, with progress and cancellation. An item that fails does not stop
/// the others, unless it throws a UsageError. Returns each item's failure, which names the item, or an empty string.
std::vector<std::string> runBatch(const BatchPlan& plan, const std::function<void(int, const RunContext&)>& processItem,
                                  const RunContext& context);

/// Runs a sequential batch over `sceneIndices`. `processScene` receives a project that holds only that scene, loaded.
void runSceneBatch(const Project& project, std::span<const int> sceneIndices,
                   const std::function<void(int sceneIndex, const Project&, const RunContext&)>& processScene,
                   const std::function<void(const std::string&)>& onFailure, const RunContext& context);

}  // namespace segscope
