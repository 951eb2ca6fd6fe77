#include "core/engine/scoring.h"

#include <algorithm>

namespace segscope {

const ParameterTable<ScoringOptions>& getScoringParameters()
{
    static const auto table =
        ParameterTable<ScoringOptions>()
            .add(&ScoringOptions::splitComponents,
                 {.key = "components",
                  .name = Text::tr("Split into connected components"),
                  .help = Text::tr("Score each 4-connected component of a label as a separate region.")})
            .add(&ScoringOptions::boundaryTolerance,
                 {.key = "boundary-tolerance",
                  .name = Text::tr("Boundary tolerance"),
                  .unit = Text::tr("× diagonal"),
                  .help = Text::tr(
                      "The maximum distance between matched boundary pixels, as a fraction of the image diagonal."),
                  .limits = {0, 0.05},
                  .slider = {0, 0.03}});
    return table;
}

std::vector<GroundTruth> getEnabledGroundTruths(std::span<const Segmentation> groundTruths)
{
    std::vector<GroundTruth> enabled;
    for (const Segmentation& groundTruth : groundTruths)
        if (groundTruth.enabled)
            enabled.push_back({groundTruth.labels, groundTruth.boundaries});
    return enabled;
}

std::shared_ptr<const GroundTruthSet> getGroundTruthSet(StageCache& cache, const std::vector<GroundTruth>& groundTruths,
                                                        const ScoringOptions& options, const RunContext& context)
{
    const auto prepare = [](const std::vector<GroundTruth>& maps, bool splitComponents, const RunContext& run) {
        return GroundTruthSet(maps, splitComponents, run);
    };
    return cache.get(context, prepare, groundTruths, options.splitComponents);
}

std::shared_ptr<const GroundTruthSet> getGroundTruthSet(Engine& engine, const Project& project,
                                                        const RunContext& context)
{
    return getGroundTruthSet(engine.getCache(), getEnabledGroundTruths(project.scene.groundTruths),
                             getScoringParameters().read(project.settings), context);
}

MetricList getProjectMetrics(const Project& project)
{
    MetricList metrics = getAllMetrics();
    if (project.models.metric)
        metrics.push_back(project.models.metric);
    return metrics;
}

bool canContainClasses(std::span<const Segmentation> groundTruths)
{
    return std::ranges::none_of(groundTruths,
                                [](const Segmentation& groundTruth) { return groundTruth.boundaries != nullptr; });
}

std::vector<Text> describeScoringConventions(const ScoringOptions& options)
{
    return {
        Text::tr("Scores are means over the ground truths; boundary counts are pooled."),
        Text::tr(
            "A pixel ignored in any ground truth is excluded; a candidate's unlabelled pixels count as one more region, or as misclassified."),
        options.splitComponents ? Text::tr("Labels are split into 4-connected components.")
                                : Text::tr("Labels are used as given."),
        Text::tr("Boundaries match within %1 of the diagonal.").arg(options.boundaryTolerance),
        Text::tr("Undefined scores are excluded from means and counted."),
        Text::tr("An annotator is scored against the other ground truths only.")};
}

}  // namespace segscope
