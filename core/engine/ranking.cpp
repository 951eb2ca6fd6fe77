#include "core/engine/ranking.h"

#include "core/base/parallel.h"
#include "core/project/loading.h"

namespace segscope {

void Ranking::compareCandidate(const Candidate& candidate, const RunContext& context,
                               const std::function<void(const Comparison&, const std::vector<std::string>&)>& use) const
{
    context.throwIfCancelled();
    std::vector<GroundTruth> maps;
    std::vector<std::string> names;
    for (size_t index = 0; const Segmentation& groundTruth : project.scene.groundTruths) {
        if (index++ != candidate.heldOutTruthIndex && groundTruth.enabled) {
            maps.push_back({groundTruth.labels, groundTruth.boundaries});
            names.push_back(groundTruth.name);
        }
    }
    const ScoringOptions scoring = getScoringParameters().read(project.settings);
    const auto groundTruths = getGroundTruthSet(engine.getCache(), maps, scoring, context);
    if (candidate.labels->size() != groundTruths->size())
        throw Error(Text::tr("%1 has the size %2, but the ground truth has %3.")
                        .arg(candidate.name, candidate.labels->size().str(), groundTruths->size().str()),
                    ErrorCode::SizeMismatch);
    const auto computeExpectedPri = [](const std::shared_ptr<const BaselineSet>& images,
                                       const std::shared_ptr<const GroundTruthSet>& truthSet,
                                       const RunContext& run) { return images->computeExpectedPri(*truthSet, run); };
    MetricOptions options{scoring.boundaryTolerance};
    if (baseline)
        options.expectedPri = *engine.getCache().get(context, computeExpectedPri, baseline, groundTruths);
    use(Comparison(*groundTruths, *candidate.labels, options, context), names);
}

ScoreTable Ranking::scoreCandidates(std::span<const Candidate> candidates, const MetricList& metrics,
                                    const RunContext& context) const
{
    ScoreTable table{metrics, std::vector<ScoreTable::Row>(candidates.size())};
    const auto scoreCandidate = [&](size_t index) {
        const Candidate& candidate = candidates[index];
        compareCandidate(candidate, context, [&](const Comparison& comparison, const std::vector<std::string>& names) {
            ScoreTable::Row& row = table.rows[index] = {candidate.name, comparison.computeScores(metrics)};
            if (candidate.heldOutTruthIndex)
                row.remark = Text::tr("An annotator, scored against the other ground truths.");
            else if (const auto equal = comparison.findEqualGroundTruth())
                row.remark = Text::tr("Equals the ground truth %1, so it is scored against itself.").arg(names[*equal]);
        });
    };
    // The first candidate fills the shared caches using all threads; the others would block on them.
    if (!candidates.empty())
        scoreCandidate(0);
    parallelFor(static_cast<int>(candidates.size()) - 1, [&](int index) { scoreCandidate(index + 1); });
    return table;
}

std::shared_ptr<const BaselineSet> loadBaseline(std::span<const std::filesystem::path> files,
                                                const ReadOptions& options, const RunContext& context)
{
    auto baseline = std::make_shared<BaselineSet>();
    for (const std::filesystem::path& file : files) {
        context.throwIfCancelled();
        std::vector<Text> warnings;
        baseline->addImage(getEnabledGroundTruths(loadSegmentations({file, options}, {}, warnings)));
        context.reportWarnings(warnings);
        context.reportProgress(baseline->getImageCount(), static_cast<double>(files.size()));
    }
    return baseline;
}

Raster<float> computeGroundTruthDisagreement(const GroundTruthSet& groundTruths, const RunContext& context)
{
    if (groundTruths.getCount() < 2)
        throw Error(
            Text::tr("A disagreement map requires at least 2 ground truths; got %1.").arg(groundTruths.getCount()));
    // A pixel's PRI cost is half its disagreeing pairs over all pairs, and each ground truth agrees with itself.
    const double count = groundTruths.getCount();
    const auto scale = static_cast<float>(static_cast<double>(groundTruths.getScoredPixelCount()) / (count - 1));
    Raster<float> disagreement(groundTruths.size(), 1, 0);
    for (int truthIndex = 0; truthIndex < groundTruths.getCount(); ++truthIndex) {
        const Raster<float> costs =
            Comparison(groundTruths, groundTruths.getMap(truthIndex), {}, context).computeCostMap(*findMetric("pri"));
        for (size_t pixel = 0; pixel < costs.pixelCount(); ++pixel)
            disagreement[pixel] += scale * costs[pixel];
    }
    return disagreement;
}

}  // namespace segscope
