#include "core/workflows/tuning/apply.h"

#include "core/engine/segmentation.h"
#include "core/io/write.h"
#include "core/project/loading.h"
#include "core/workflows/batch.h"

namespace segscope {
namespace {

namespace fs = std::filesystem;

template <class Pixels>
std::string hashRaster(const std::shared_ptr<const Pixels>& raster)
{
    if (!raster)
        return "-";
    return std::to_string(
        std::hash<std::string_view>()({reinterpret_cast<const char*>(raster->data()), raster->byteCount()}));
}

/// Hashes the decoded values, so that a change of the read options also changes the key.
std::string computeRunKey(const Project& project)
{
    const Scene& scene = project.scene;
    std::string options;
    for (const auto& [key, value] : encodeConfiguration(getEffectiveConfiguration(project)))
        options += key + '=' + toString(value) + '\n';
    return hashRaster(scene.image.pixels) + ' ' + std::to_string(static_cast<int>(scene.input.kind)) + ' ' +
           hashRaster(scene.input.scores) + ' ' + hashRaster(scene.input.labels) + ' ' + hashRaster(scene.strokes) +
           ' ' + std::to_string(std::hash<std::string>()(options));
}

/// Returns false if `output` was up to date.
bool segmentIntoFile(const Project& project, const fs::path& output, const OutputPolicy& policy,
                     const RunContext& context)
{
    const std::string runKey = computeRunKey(project);
    if (!policy.needsUpdate(output, runKey))
        return false;
    Engine uncached(0);
    const SegmentResult result = segment(uncached, project, {}, context);
    writeLabels(policy.makeGeneratedTarget(output, runKey), *result.labels, getCustomClassColors(project));
    return true;
}

}  // namespace

Text ApplyReport::getSummary() const
{
    return Text::tr("Segmented: %1. Up to date: %2. Without an input: %3. Edited and kept: %4. Failed: %5.")
        .arg(writtenCount, reusedCount, withoutInputCount, modifiedFiles.size(), failures.size());
}

BatchOutputs reserveApplyOutputs(const Project& project, const fs::path& directory, OutputPolicy& policy)
{
    policy.addInputs(getSourcePaths(project));
    BatchOutputs outputs(project, findScenesWithInput(project), directory);
    policy.reserveBatchFiles(outputs.getPaths(".png"));
    return outputs;
}

ApplyReport applyToDirectory(const Project& project, const BatchOutputs& outputs, const OutputPolicy& policy,
                             const RunContext& context)
{
    const std::vector<int> sceneIndices = outputs.getSceneIndices();
    ApplyReport report{.withoutInputCount = getSceneCount(project) - static_cast<int>(sceneIndices.size())};
    const auto processScene = [&](int sceneIndex, const Project& scene, const RunContext& run) {
        try {
            const bool wasWritten = segmentIntoFile(scene, outputs.getPath(sceneIndex, ".png"), policy, run);
            ++(wasWritten ? report.writtenCount : report.reusedCount);
        } catch (const OverwriteError& conflict) {
            report.modifiedFiles.append_range(conflict.files);
        }
    };
    const auto onFailure = [&](const std::string& message) { report.failures.push_back(Text::fromVerbatim(message)); };
    runSceneBatch(project, sceneIndices, processScene, onFailure, context);
    return report;
}

}  // namespace segscope
