#include "core/learning/metric/discrimination_dataset.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/alignment.h"
#include "core/image/resample.h"
#include "core/learning/metric/learned_metric.h"
#include "core/metrics/baseline_set.h"
#include "core/metrics/registry.h"

#include <atomic>

namespace segscope {
namespace {

constexpr size_t baselineImageCount = 8;

LabelMap fitToSize(LabelMap labels, Size size)
{
    if ((labels.width() > labels.height()) != (size.width > size.height))
        labels = transposeLabels(labels);
    return labels.size() == size ? labels : resizeNearest(labels, size);
}

std::vector<const RunMap*> listNegativeMaps(std::span<const AnnotatedImage> images, const AnnotatedImage& queryImage)
{
    std::vector<const RunMap*> negativeMaps;
    for (const AnnotatedImage& image : images)
        for (const RunMap& map : image.maps)
            if (&image != &queryImage && image.fold == queryImage.fold)
                negativeMaps.push_back(&map);
    return negativeMaps;
}

struct ExampleGenerator {
    std::vector<MetricDataset::Example> makeExamples(size_t image) const
    {
        std::vector<GroundTruth> annotations = images[image].loadGroundTruths();
        annotations.resize(std::min(annotations.size(), maxAnnotatorCount));
        Random random(seed, image);
        const std::vector<const RunMap*> negativeMaps = listNegativeMaps(images, images[image]);
        std::vector<MetricDataset::Example> examples;
        const auto addExamples = [&](std::span<const GroundTruth> groundTruths,
                                     std::span<const GroundTruth> candidates) {
            const GroundTruthSet prepared(groundTruths, false, context);
            const MetricOptions options{.expectedPri = baseline.computeExpectedPri(prepared, context)};
            for (const GroundTruth& candidate : candidates) {
                const LabelMap negativeMap =
                    fitToSize(decodeRuns(*negativeMaps[random.drawIndex(static_cast<int>(negativeMaps.size()))]),
                              prepared.size());
                for (const bool isSameImage : {true, false}) {
                    const LabelMap& labels = isSameImage ? *candidate.labels : negativeMap;
                    MetricDataset::Example example{
                        .isPositive = isSameImage, .fold = images[image].fold, .cluster = static_cast<int>(image)};
                    for (size_t index = 0;
                         const Score& score : Comparison(prepared, labels, options, context).computeScores(metrics))
                        example.features.push_back(-computeMetricLoss(*metrics[index++], score.value));
                    examples.push_back(std::move(example));
                }
            }
        };
        for (size_t annotator = 0; annotator < annotations.size(); ++annotator) {
            std::vector<GroundTruth> others = annotations;
            others.erase(others.begin() + static_cast<ptrdiff_t>(annotator));
            if (reference == AnnotatorReference::AllOthers)
                addExamples(others, {&annotations[annotator], 1});
            else if (annotator > 0)
                addExamples({&annotations[annotator], 1}, std::span(annotations).first(annotator));
        }
        return examples;
    }

    std::span<const AnnotatedImage> images;
    AnnotatorReference reference;
    uint64_t seed;
    const MetricList& metrics;
    const BaselineSet& baseline;
    RunContext context;
};

}  // namespace

MetricDataset makeDiscriminationDataset(std::span<const AnnotatedImage> images, AnnotatorReference reference,
                                        uint64_t seed, const RunContext& context)
{
    MetricDataset dataset{.metrics = getFittableMetrics(), .needsThreshold = true};
    std::erase_if(dataset.metrics, [](const MetricPointer& metric) { return metric->family == Metric::Family::Class; });
    dataset.metrics.push_back(findMetric("npri"));
    BaselineSet baseline;
    for (const AnnotatedImage& image : images.first(std::min(images.size(), baselineImageCount)))
        baseline.addImage(image.loadGroundTruths());

    const ExampleGenerator generator{images, reference, seed, dataset.metrics, baseline, context.withoutProgress()};
    std::vector<std::vector<MetricDataset::Example>> imageExamples(images.size());
    std::atomic<int> doneCount = 0;
    parallelFor(static_cast<int>(images.size()), [&](int image) {
        imageExamples[image] = generator.makeExamples(image);
        context.reportProgress(++doneCount, static_cast<double>(images.size()));
    });
    for (std::vector<MetricDataset::Example>& examples : imageExamples)
        std::ranges::move(examples, std::back_inserter(dataset.examples));
    dataset.dropUndefined();
    return dataset;
}

}  // namespace segscope
