#include "core/sampling/retained_samples.h"

#include "core/base/parallel.h"
#include "core/image/cv_view.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace segscope {

std::vector<RetainedSample> selectEvenlySpaced(std::span<const RetainedSample> samples, size_t count)
{
    // `samples` interleaves the chains, so a fixed stride through it could select a single chain.
    std::vector<RetainedSample> byChain(samples.begin(), samples.end());
    std::ranges::stable_sort(byChain, {}, &RetainedSample::chain);
    count = std::min(count, samples.size());
    std::vector<RetainedSample> selected;
    for (size_t index = 0; index < count; ++index)
        selected.push_back(byChain[index * samples.size() / count]);
    return selected;
}

std::vector<double> computeLabelFractions(std::span<const RetainedSample> samples, int x, int y)
{
    std::vector<double> fractions(samples[0].areaFractions.size());
    for (const RetainedSample& sample : samples)
        fractions[sample.labels->at(x, y)] += 1.0 / static_cast<double>(samples.size());
    return fractions;
}

size_t computeConnectedArea(const SampleMap& labels, int x, int y)
{
    return cv::floodFill(makeCvView(labels).clone(), {x, y}, labels.at(x, y) ^ 1);
}

Raster<float> computeSameRegionProbability(std::span<const RetainedSample> samples, int x, int y)
{
    Raster<float> probability(samples[0].labels->size());
    parallelForChunks(probability.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        std::vector<uint16_t> counts(end - begin);
        for (const RetainedSample& sample : samples) {
            const uint8_t referenceLabel = sample.labels->at(x, y);
            std::transform(counts.begin(), counts.end(), sample.labels->data() + begin, counts.begin(),
                           [&](uint16_t count, uint8_t label) { return count + (label == referenceLabel); });
        }
        std::ranges::transform(counts, probability.data() + begin,
                               [&](uint16_t count) { return count / static_cast<float>(samples.size()); });
    });
    return probability;
}

CredibleInterval computeCredibleInterval(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto computeQuantile = [&](double fraction) {
        const double position = fraction * static_cast<double>(values.size() - 1);
        return std::lerp(values[static_cast<size_t>(position)], values[static_cast<size_t>(std::ceil(position))],
                         position - std::floor(position));
    };
    return {computeQuantile(0.05), computeQuantile(0.5), computeQuantile(0.95)};
}

}  // namespace segscope
