#include "core/workflows/batch.h"

#include "core/base/heap.h"
#include "core/base/parallel.h"
#include "core/project/loading.h"

#include <algorithm>
#include <atomic>

namespace segscope {

std::vector<std::string> runBatch(const BatchPlan& plan, const std::function<void(int, const RunContext&)>& processItem,
                                  const RunContext& context)
{
    std::vector<std::string> failures(plan.itemCount);
    std::atomic<int> finishedCount = 0;
    const auto runItem = [&](int index) {
        context.throwIfCancelled();
        try {
            processItem(index, context.withoutProgress());
        } catch (const Cancelled&) {
            throw;
        } catch (const UsageError&) {
            throw;
        } catch (const std::exception& failure) {
            const std::string name = plan.getName(index);
            const auto* error = dynamic_cast<const Error*>(&failure);
            const bool namesItem = error != nullptr && std::ranges::ends_with(error->getPath(), pathFromUtf8(name));
            const Text message = Text::fromVerbatim(describeException(failure));
            failures[index] = (namesItem ? message : message.withSubject(name)).str();
            if (plan.onFailure)
                plan.onFailure(failures[index]);
        }
        context.reportProgress(++finishedCount, plan.itemCount);
    };
    if (plan.isParallel)
        parallelFor(plan.itemCount, runItem);
    for (int index = 0; !plan.isParallel && index < plan.itemCount; ++index) {
        runItem(index);
        limitHeapGrowth();
    }
    return failures;
}

void runSceneBatch(const Project& project, std::span<const int> sceneIndices,
                   const std::function<void(int, const Project&, const RunContext&)>& processScene,
                   const std::function<void(const std::string&)>& onFailure, const RunContext& context)
{
    const auto getName = [&](int item) {
        return toUtf8(getScene(project, sceneIndices[item]).image.source.path.filename());
    };
    const auto processItem = [&](int item, const RunContext& run) {
        processScene(sceneIndices[item], makeSingleSceneProject(project, sceneIndices[item], run), run);
    };
    runBatch({static_cast<int>(sceneIndices.size()), getName, false, onFailure}, processItem, context);
}

}  // namespace segscope
