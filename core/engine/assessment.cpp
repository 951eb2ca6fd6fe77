#include "core/engine/assessment.h"

#include "core/base/parallel.h"
#include "core/image/alignment.h"
#include "core/image/labels.h"

#include <algorithm>

namespace segscope {

const MetricList& getHeadlineMetrics()
{
    static const MetricList metrics = findMetrics("iou,pri,vi");
    return metrics;
}

const Segmentation* findFirstEnabledGroundTruth(const Scene& scene)
{
    const auto found = std::ranges::find_if(scene.groundTruths, &Segmentation::enabled);
    return found == scene.groundTruths.end() ? nullptr : &*found;
}

bool sharesGroundTruthClasses(Engine& engine, const Project& project, std::span<const Label> ids)
{
    const Segmentation* groundTruth = findFirstEnabledGroundTruth(project.scene);
    if (groundTruth == nullptr || !canContainClasses(project.scene.groundTruths))
        return false;
    // Rough labels denote classes even if one is missing, whereas stroke ids are arbitrary.
    if (project.scene.input.kind == SceneInput::Kind::Labels)
        return true;
    const auto truthIds = engine.getCache().get(
        {}, [](const SharedLabels& labels) { return findDistinctLabels(*labels); }, groundTruth->labels);
    return std::ranges::includes(ids, *truthIds);
}

std::vector<Score> scoreLabels(Engine& engine, const Project& project, const LabelMap& labels, bool classesAreShared,
                               const MetricList& metrics, const RunContext& context)
{
    return scoreLabels(engine.getCache(), getEnabledGroundTruths(project.scene.groundTruths),
                       getScoringParameters().read(project.settings), labels, classesAreShared, metrics, context);
}

std::vector<Score> scoreLabels(StageCache& cache, const std::vector<GroundTruth>& groundTruths,
                               const ScoringOptions& options, const LabelMap& labels, bool classesAreShared,
                               const MetricList& metrics, const RunContext& context)
{
    if (groundTruths.empty())
        return std::vector(metrics.size(), Score::makeUndefined(Text::tr("No ground truth is enabled.")));
    const auto needsAlignment = [&](const MetricPointer& metric) {
        return !classesAreShared && metric->family == Metric::Family::Class;
    };
    MetricList directMetrics = metrics;
    std::erase_if(directMetrics, needsAlignment);
    const auto truthSet = getGroundTruthSet(cache, groundTruths, options, context);
    std::vector<Score> scores =
        Comparison(*truthSet, labels, {options.boundaryTolerance}, context).computeScores(directMetrics);
    for (auto metric = metrics.begin(); metric != metrics.end(); ++metric) {
        if (!needsAlignment(*metric))
            continue;
        std::vector<Score> truthScores(groundTruths.size());
        parallelFor(static_cast<int>(groundTruths.size()), [&](int index) {
            const GroundTruthSet singleTruth({&groundTruths[index], 1}, false, context);
            truthScores[index] = Comparison(singleTruth, alignLabels(labels, *groundTruths[index].labels), {}, context)
                                     .computeScores({*metric})[0];
        });
        scores.insert(scores.begin() + (metric - metrics.begin()), computeMeanScore(truthScores));
    }
    return scores;
}

ScoreChange compareScores(std::span<const Score> scores, std::span<const Score> reference, const MetricList& metrics)
{
    bool isBetter = false;
    bool isWorse = false;
    for (size_t index = 0; index < metrics.size(); ++index) {
        const double actual = std::round(scores[index].value * 1000);
        const double expected = std::round(reference[index].value * 1000);
        isBetter |= metrics[index]->isBetter(actual, expected);
        isWorse |= metrics[index]->isBetter(expected, actual);
    }
    return isBetter ? (isWorse ? ScoreChange::Mixed : ScoreChange::Better)
                    : (isWorse ? ScoreChange::Worse : ScoreChange::Same);
}

PixelChanges findPixelChanges(const LabelMap& labels, const LabelMap& reference, const LabelMap& groundTruth,
                              bool classesAreShared)
{
    if (!classesAreShared)
        return findPixelChanges(alignLabels(labels, groundTruth), alignLabels(reference, groundTruth), groundTruth,
                                true);
    PixelChanges changes{LabelMap(groundTruth.size(), 1, noLabel)};
    for (size_t pixel = 0; pixel < groundTruth.pixelCount(); ++pixel) {
        const bool isCorrect = labels[pixel] == groundTruth[pixel];
        const bool wasCorrect = reference[pixel] == groundTruth[pixel];
        if (groundTruth[pixel] == noLabel || (isCorrect && wasCorrect))
            continue;
        changes.map[pixel] = isCorrect    ? PixelChanges::Corrected
                             : wasCorrect ? PixelChanges::Regressed
                                          : PixelChanges::StillWrong;
        ++changes.counts[changes.map[pixel]];
    }
    return changes;
}

}  // namespace segscope
