#include "core/workflows/training/calibration_scores.h"

#include "core/engine/assessment.h"
#include "core/image/alignment.h"
#include "core/image/resample.h"

namespace segscope {
namespace {

/// Returns the ground truth in the values and the size of `consensus`. A class that the samples lack is
/// `space.ids.size()` if the classes are shared, and is otherwise ignored.
LabelMap convertGroundTruth(Engine& engine, const Project& project, const SampleSpace& space,
                            const SampleMap& consensus)
{
    LabelMap truth = resizeNearest(*findFirstEnabledGroundTruth(project.scene)->labels, consensus.size());
    const bool classesAreShared = sharesGroundTruthClasses(engine, project, space.ids);
    if (!classesAreShared)
        truth = alignLabels(truth, space.convertToIds(consensus));
    for (Label& label : truth.values()) {
        const auto found = std::ranges::find(space.ids, label);
        const bool isIgnored = label == noLabel || (found == space.ids.end() && !classesAreShared);
        label = isIgnored ? noLabel : static_cast<Label>(found - space.ids.begin());
    }
    return truth;
}

double computeMean(std::span<const CredibleInterval> intervals, auto getValue)
{
    double sum = 0;
    for (const CredibleInterval& interval : intervals)
        sum += getValue(interval);
    return sum / static_cast<double>(intervals.size());
}

}  // namespace

void CalibrationScores::add(const CalibrationScores& other)
{
    relativeAreas.append_range(other.relativeAreas);
    for (size_t bin = 0; bin < reliability.size(); ++bin) {
        reliability[bin].probabilitySum += other.reliability[bin].probabilitySum;
        reliability[bin].positiveCount += other.reliability[bin].positiveCount;
        reliability[bin].pixelCount += other.reliability[bin].pixelCount;
    }
    wrongPixelCount += other.wrongPixelCount;
    confidentWrongPixelCount += other.confidentWrongPixelCount;
}

double CalibrationScores::computeCoverage() const
{
    return computeMean(relativeAreas, [](CredibleInterval area) { return area.low <= 1 && 1 <= area.high; });
}

double CalibrationScores::computeMeanWidth() const
{
    return computeMean(relativeAreas, [](CredibleInterval area) { return area.high - area.low; });
}

double CalibrationScores::computeIntervalScore() const
{
    return computeMeanWidth() + computeMean(relativeAreas, [](CredibleInterval area) {
               return 20 * std::max({area.low - 1, 1 - area.high, 0.0});
           });
}

CalibrationScores scoreCalibration(Engine& engine, const Project& project, const SamplingRun& run)
{
    const Summary& summary = run.getSummary();
    const SampleMap consensus = summary.computeConsensus();
    const LabelMap truth = convertGroundTruth(engine, project, run.getSpace(), consensus);

    const int labelCount = summary.labelCount();
    std::vector<double> trueAreas(labelCount);
    std::vector<size_t> ignoredPixels;
    for (size_t pixel = 0; pixel < truth.pixelCount(); ++pixel) {
        if (truth[pixel] == noLabel)
            ignoredPixels.push_back(pixel);
        else if (truth[pixel] < labelCount)
            ++trueAreas[truth[pixel]];
    }
    const auto background = std::ranges::max_element(trueAreas) - trueAreas.begin();

    CalibrationScores scores;
    const std::vector samples = summary.getRetainedSamples();
    for (int label = 0; label < labelCount; ++label) {
        const bool isObject = label != background && trueAreas[label] > 0;
        const Raster<float> probability = summary.computeLabelProbability(label);
        for (size_t pixel = 0; pixel < truth.pixelCount(); ++pixel) {
            if (truth[pixel] == noLabel)
                continue;
            if (consensus[pixel] == label && truth[pixel] != label) {
                ++scores.wrongPixelCount;
                scores.confidentWrongPixelCount += probability[pixel] >= 0.95F ? 1 : 0;
            }
            if (isObject) {
                auto& bin = scores.reliability[std::min(static_cast<size_t>(probability[pixel] * 10), size_t{9})];
                bin.probabilitySum += probability[pixel];
                bin.positiveCount += truth[pixel] == label ? 1 : 0;
                ++bin.pixelCount;
            }
        }
        if (!isObject)
            continue;
        std::vector<double> areas;
        for (const RetainedSample& sample : samples) {
            const auto ignoredArea =
                std::ranges::count_if(ignoredPixels, [&](size_t pixel) { return (*sample.labels)[pixel] == label; });
            areas.push_back((std::round(sample.areaFractions[label] * static_cast<double>(truth.pixelCount())) -
                             static_cast<double>(ignoredArea)) /
                            trueAreas[label]);
        }
        scores.relativeAreas.push_back(computeCredibleInterval(std::move(areas)));
    }
    return scores;
}

}  // namespace segscope
