#include "core/engine/sample_statistics.h"

#include "core/engine/assessment.h"

#include <cmath>

namespace segscope {

std::vector<CredibleInterval> computeLabelAreaIntervals(const Summary& summary, const SampleSpace& space)
{
    const auto toPixels = [&](double fraction) {
        return std::round(100 * fraction * static_cast<double>(space.imageSize.area())) / 100;
    };
    std::vector intervals = summary.computeAreaIntervals();
    for (CredibleInterval& interval : intervals)
        interval = {toPixels(interval.low), toPixels(interval.median), toPixels(interval.high)};
    return intervals;
}

CredibleInterval computeRegionAreaInterval(std::span<const RetainedSample> samples, int x, int y,
                                           const SampleSpace& space, const RunContext& context)
{
    const Size size = samples[0].labels->size();
    const auto [sampleX, sampleY] = space.mapToSample(size, x, y);
    std::vector<double> areas;
    for (const RetainedSample& sample : selectEvenlySpaced(samples, 100)) {
        context.throwIfCancelled();
        areas.push_back(static_cast<double>(computeConnectedArea(*sample.labels, sampleX, sampleY)) *
                        static_cast<double>(space.imageSize.area()) / static_cast<double>(size.area()));
    }
    return computeCredibleInterval(std::move(areas));
}

std::vector<std::optional<CredibleInterval>> computeScoreIntervals(Engine& engine, const Project& project,
                                                                   std::span<const RetainedSample> samples,
                                                                   const SampleSpace& space, const MetricList& metrics,
                                                                   const RunContext& context)
{
    const bool classesAreShared = hasFixedCosts(project.scene) && sharesGroundTruthClasses(engine, project, space.ids);
    std::vector<std::vector<double>> values(metrics.size());
    for (const RetainedSample& sample : selectEvenlySpaced(samples, 40)) {
        context.throwIfCancelled();
        const std::vector scores = scoreLabels(engine, project, space.convertToImageLabels(*sample.labels),
                                               classesAreShared, metrics, context);
        for (size_t index = 0; index < metrics.size(); ++index)
            if (scores[index].isDefined())
                values[index].push_back(scores[index].value);
    }
    std::vector<std::optional<CredibleInterval>> intervals;
    for (const std::vector<double>& metricValues : values)
        intervals.push_back(metricValues.empty() ? std::nullopt : std::optional(computeCredibleInterval(metricValues)));
    return intervals;
}

}  // namespace segscope
