#include "core/workflows/evaluation/evaluated_images.h"

#include "core/engine/candidates.h"
#include "core/image/alignment.h"
#include "core/project/loading.h"
#include "core/reports/explanation.h"
#include "core/workflows/evaluation/result_kind.h"

#include <algorithm>

namespace segscope {

EvaluatedMaps loadEvaluatedMaps(const Evaluation& evaluation, size_t image, const EvaluationRequest& request,
                                const RunContext& context)
{
    const EvaluatedImage& files = evaluation.images[image];
    const ScoringOptions scoring = getScoringParameters().read(request.settings);
    const size_t level = evaluation.summaries[evaluation.primaryMetricIndex].bestLevel;
    const double threshold = evaluation.scores[image].levels[level].threshold;
    std::vector<Text> warnings;
    const std::vector<Segmentation> loaded = loadImageGroundTruths(files, request.readOptions, warnings);
    const GroundTruthSet groundTruths(getEnabledGroundTruths(loaded), scoring.splitComponents, context);
    ReadOptions sizedOptions = request.readOptions;
    sizedOptions.imageSize = groundTruths.size();

    EvaluatedMaps maps{.groundTruth = *loaded.front().labels};
    if (evaluation.kind == ResultKind::Edges) {
        const Raster<double> edges = readEdges(files.result, sizedOptions).value;
        Mask mask(edges.size());
        std::ranges::transform(edges.values(), mask.data(), [&](double strength) { return strength >= threshold; });
        maps.result = LabelMap(mask.size());
        std::ranges::transform(mask.values(), maps.result.data(), [](uint8_t set) { return set != 0 ? 0 : noLabel; });
        Raster<BoundaryPixel> matched;
        matchBoundaries(groundTruths, std::move(mask), scoring.boundaryTolerance, &matched, context);
        maps.boundaries = toBoundaryLabels(matched);
        return maps;
    }
    const auto hierarchy = loadHierarchy(files.result, groundTruths.size());
    const LabelMap result = hierarchy ? decodeRuns(hierarchy->computeRegions(threshold))
                                      : *loadSegmentations({files.result, sizedOptions}, {}, warnings).at(level).labels;
    maps.boundaries = toBoundaryLabels(
        Comparison(groundTruths, result, {scoring.boundaryTolerance}, context).computeBoundaryStatus());
    maps.result = evaluation.kind == ResultKind::Classes ? result : alignLabels(result, maps.groundTruth);
    return maps;
}

}  // namespace segscope
