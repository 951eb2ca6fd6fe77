#include "ui/workspaces/segment/frame.h"

#include "core/base/stopwatch.h"
#include "core/engine/methods/crf_method.h"
#include "core/image/alignment.h"
#include "core/image/labels.h"
#include "core/image/probabilities.h"
#include "core/image/resample.h"

namespace segscope {
namespace {

using Kind = SegmentView::Kind;

/// The cost per pixel is the filter's row stride in floats, plus this overhead for the lattice and the labels.
constexpr size_t overheadPerPixel = 12;
constexpr size_t previewWork = 3'500'000;

size_t estimateWorkPerPixel(const Scene& scene)
{
    const int labelCount = scene.input.scores ? scene.input.scores->channels() : channelGroup;
    return overheadPerPixel + (labelCount > 2 ? getPaddedStride(labelCount) : 1);
}

/// Small scenes always retain their probabilities, for the status bar.
Keep selectOutputs(const Scene& scene, Kind kind)
{
    const bool isSmall = !needsPreview(scene);
    return isSmall || kind == Kind::Probability || kind == Kind::Uncertainty ? Keep::LabelsAndProbabilities
                                                                             : Keep::Labels;
}

ScoredLabels scoreLabels(Engine& engine, const SegmentFrame& frame, std::shared_ptr<const LabelMap> labels,
                         const RunContext& context)
{
    if (frame.isPreview || findFirstEnabledGroundTruth(frame.project.scene) == nullptr)
        return {std::move(labels)};
    const auto computeScores = [](StageCache* cache, const std::vector<GroundTruth>& groundTruths,
                                  const ScoringOptions& options, const SharedLabels& result, bool classesAreShared,
                                  const RunContext& run) {
        return scoreLabels(*cache, groundTruths, options, *result, classesAreShared, getHeadlineMetrics(), run);
    };
    return {labels, *engine.getCache().get(context, computeScores, &engine.getCache(),
                                           getEnabledGroundTruths(frame.project.scene.groundTruths),
                                           getScoringParameters().read(frame.project.settings), labels,
                                           frame.classesAreShared)};
}

std::shared_ptr<const LabelMap> alignGroundTruth(Engine& engine, const SegmentFrame& frame)
{
    const Segmentation* groundTruth = findFirstEnabledGroundTruth(frame.project.scene);
    if (groundTruth == nullptr || frame.classesAreShared)
        return groundTruth != nullptr ? groundTruth->labels : nullptr;
    const auto alignToInput = [](const SharedLabels& labels, const SharedLabels& input) {
        return alignLabels(resizeNearest(*labels, input->size()), *input);
    };
    return engine.getCache().get({}, alignToInput, groundTruth->labels, frame.input.labels);
}

/// Returns log₁₀ of `weights` relative to the weight at `pixel`.
Raster<float> toLogRelativeWeights(Raster<float> weights, QPoint pixel)
{
    const float scale = 1 / std::max(1e-30F, weights.at(pixel.x(), pixel.y()));
    for (float& value : weights.values())
        value = std::log10(std::max(value * scale, 1e-6F));
    return weights;
}

Raster<float> computeHeatMap(Engine& engine, const Project& solved, const SegmentFrame& frame,
                             const RunContext& context)
{
    const SegmentView& view = frame.view;
    const auto& probabilities = frame.result.probabilities;
    if (view.kind == Kind::Uncertainty && probabilities)
        return computeEntropyInBits(*probabilities);
    if (view.kind == Kind::Probability && probabilities && !view.probabilityLabel)
        return computeMaxProbability(*probabilities);
    if (view.kind != Kind::KernelWeights || !view.pixel || getSelectedMethod(solved.settings).key != crfMethodKey)
        return {};
    const Size full = frame.project.scene.image.pixels->size();
    const Size size = solved.scene.image.pixels->size();
    const QPoint pixel(static_cast<int>(int64_t{view.pixel->x()} * size.width / full.width),
                       static_cast<int>(int64_t{view.pixel->y()} * size.height / full.height));
    return toLogRelativeWeights(computeKernelWeights(engine.makeProblemWithCosts(solved, context),
                                                     getSegmentSettings(solved), pixel.x(), pixel.y(), context),
                                pixel);
}

}  // namespace

bool needsPreview(const Scene& scene)
{
    return scene.image.pixels->pixelCount() * estimateWorkPerPixel(scene) > 4 * previewWork;
}

SegmentFrame computeFrame(Engine& engine, const Project& project, const SegmentView& view, Resolution resolution,
                          const RunContext& context)
{
    SegmentFrame frame{.project = project, .view = view, .isPreview = resolution == Resolution::Preview};
    const Stopwatch stopwatch;
    const size_t previewPixels =
        std::min(previewWork / estimateWorkPerPixel(project.scene), project.scene.image.pixels->pixelCount() / 4 + 1);
    const Project solved = frame.isPreview ? makeReducedProject(engine, project, previewPixels) : project;
    frame.result = segment(engine, solved, {selectOutputs(solved.scene, view.kind), view.steps}, context);
    frame.seconds = stopwatch.getElapsedSeconds();

    frame.classesAreShared = sharesGroundTruthClasses(engine, project, frame.result.ids);
    frame.input = scoreLabels(engine, frame, getUnrefinedLabels(engine, solved, context), context);
    frame.displayed = scoreLabels(engine, frame, view.displayedPin ? view.displayedPin : frame.result.labels, context);
    frame.compared = view.comparedPin ? scoreLabels(engine, frame, view.comparedPin, context) : frame.input;
    frame.visibleLabels = findDistinctLabels(*frame.displayed.labels);
    frame.groundTruth = alignGroundTruth(engine, frame);

    context.throwIfCancelled();
    if (Raster<float> heatMap = computeHeatMap(engine, solved, frame, context); !heatMap.empty())
        frame.heatMap = std::make_shared<Raster<float>>(std::move(heatMap));
    if (const Segmentation* groundTruth = findFirstEnabledGroundTruth(project.scene);
        groundTruth && view.kind == Kind::Changes) {
        const Size size = frame.result.labels->size();
        frame.changes = std::make_shared<PixelChanges>(
            findPixelChanges(resizeNearest(*frame.displayed.labels, size), resizeNearest(*frame.compared.labels, size),
                             resizeNearest(*groundTruth->labels, size), frame.classesAreShared));
    }
    return frame;
}

}  // namespace segscope
