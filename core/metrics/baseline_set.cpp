#include "core/metrics/baseline_set.h"

#include "core/base/parallel.h"
#include "core/image/alignment.h"
#include "core/metrics/comparison.h"
#include "core/metrics/registry.h"

namespace segscope {

void BaselineSet::addImage(std::span<const GroundTruth> groundTruths)
{
    std::vector<Orientations>& maps = images_.emplace_back();
    for (const GroundTruth& groundTruth : groundTruths)
        maps.push_back({encodeRuns(*groundTruth.labels), encodeRuns(transposeLabels(*groundTruth.labels))});
}

Score BaselineSet::computeExpectedPri(const GroundTruthSet& groundTruths, const RunContext& context) const
{
    const MetricPointer pri = findMetric("pri");
    std::vector<Score> imageScores(images_.size());
    parallelFor(getImageCount(), [&](int image) {
        std::vector<Score> scores;
        for (const Orientations& map : images_[image]) {
            const RunMap& oriented = map.upright.size == groundTruths.size() ? map.upright : map.transposed;
            if (oriented.size != groundTruths.size())
                continue;
            scores.push_back(groundTruths.splitsComponents()
                                 ? Comparison(groundTruths, decodeRuns(oriented), {}, context).computeScore(pri)
                                 : Comparison(groundTruths, oriented, {}, context).computeScore(pri));
        }
        imageScores[image] = computeMeanScore(scores);
    });
    const Score mean = computeMeanScore(imageScores);
    return mean.isDefined()
               ? mean
               : Score::makeUndefined(Text::tr("No baseline image has the size %1.").arg(groundTruths.size().str()));
}

}  // namespace segscope
