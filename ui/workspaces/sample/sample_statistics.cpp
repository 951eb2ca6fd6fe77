#include "ui/workspaces/sample/sample_statistics.h"

#include "core/engine/assessment.h"

namespace segscope {

SampleStatistics computeSampleStatistics(Engine& engine, const Project& project,
                                         std::shared_ptr<const SampleFrame> frame, const RunContext& context)
{
    const RunMetadata& run = *frame->run;
    const std::vector<RetainedSample>& retainedSamples = frame->retainedSamples;
    SampleStatistics statistics{frame, groupAlternatives(retainedSamples, run.plan)};
    if (frame->isWarmingUp())
        return statistics;
    if (!run.plan.labelsSwitch)
        statistics.labelArea = frame->labelAreas[*frame->view.label];
    if (const std::optional pixel = frame->view.pixel)
        statistics.regionArea = computeRegionAreaInterval(retainedSamples, pixel->x(), pixel->y(), run.space, context);
    if (!getEnabledGroundTruths(project.scene.groundTruths).empty()) {
        statistics.metrics = run.plan.labelsSwitch ? findMetrics("covering,pri,vi") : getHeadlineMetrics();
        statistics.scores =
            computeScoreIntervals(engine, project, retainedSamples, run.space, statistics.metrics, context);
    }
    return statistics;
}

}  // namespace segscope
