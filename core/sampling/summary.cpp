#include "core/sampling/summary.h"

#include "core/base/parallel.h"
#include "core/image/alignment.h"
#include "core/image/labels.h"
#include "core/image/resample.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace segscope {
namespace {

constexpr size_t thumbnailPixelCount = 1500;

size_t computeRetainedDrawCount(Size size, int chainCount)
{
    constexpr size_t maxSampleCount = 400;
    constexpr size_t maxByteCount = size_t{400} << 20;
    return std::max<size_t>(2, std::min(maxSampleCount, maxByteCount / size.area()) / chainCount);
}

/// Maps each label of `thumbnail` to the matching label of `reference`.
std::vector<int> matchLabels(const SampleMap& thumbnail, const LabelMap& reference, int labelCount)
{
    const LabelMap aligned = alignLabels(toLabelMap(thumbnail), reference, UnmatchedLabels::LowestFree);
    std::vector<int> labelMapping(labelCount, noLabel);
    for (size_t pixel = 0; pixel < thumbnail.pixelCount(); ++pixel)
        labelMapping[thumbnail[pixel]] = aligned[pixel];
    // Labels that are absent from the thumbnail take the unused values.
    int unusedLabel = 0;
    for (int& mappedLabel : labelMapping) {
        while (mappedLabel == noLabel && std::ranges::contains(labelMapping, unusedLabel))
            ++unusedLabel;
        mappedLabel = mappedLabel == noLabel ? unusedLabel : mappedLabel;
    }
    return labelMapping;
}

void countBoundaries(const SampleMap& labels, Raster<int32_t>& counts)
{
    const int last = labels.width() - 1;
    for (int y = 0; y < labels.height(); ++y) {
        const uint8_t* row = labels.row(y);
        const uint8_t* below = labels.row(std::min(y + 1, labels.height() - 1));
        int32_t* count = counts.row(y);
        for (int x = 0; x < last; ++x)
            count[x] += ((row[x] ^ row[x + 1]) | (row[x] ^ below[x]) | (row[x] ^ below[x + 1])) != 0;
        count[last] += row[last] != below[last];
    }
}

}  // namespace

Summary::Summary(Size size, const ChainPlan& plan)
    : plan_(plan), boundaryCounts_(size, 1, 0), countDeltas_(plan.labelCount, std::vector<int32_t>(size.area() + 1)),
      thumbnailCounts_(limitSize(size, thumbnailPixelCount), plan.labelCount, 0),
      retained_(computeRetainedDrawCount(size, plan.chainCount)), latest_(plan.chainCount)
{
}

RetainedSample Summary::alignSample(const SampleMap& labels) const
{
    auto relabeled = std::make_shared<SampleMap>(labels);
    std::vector<int> labelMapping(plan_.labelCount);
    std::ranges::iota(labelMapping, 0);
    if (plan_.labelsSwitch && hasReference_) {
        labelMapping =
            matchLabels(resizeNearest(labels, thumbnailCounts_.size()), argmax(thumbnailCounts_), plan_.labelCount);
        forEachRun(labels, [&](int label, size_t begin, size_t end) {
            std::fill(relabeled->data() + begin, relabeled->data() + end, labelMapping[label]);
        });
    }
    return {.labels = relabeled,
            .thumbnail = std::make_shared<SampleMap>(resizeNearest(*relabeled, thumbnailCounts_.size())),
            .labelMapping = std::move(labelMapping),
            .areaFractions = computeAreaFractions(*relabeled, plan_.labelCount)};
}

void Summary::accumulateSample(const RetainedSample& sample)
{
    ++sampleCount_;
    hasReference_ = true;
    forEachRun(*sample.labels, [&](int label, size_t begin, size_t end) {
        ++countDeltas_[label][begin];
        --countDeltas_[label][end];
    });
    for (size_t pixel = 0; pixel < thumbnailCounts_.pixelCount(); ++pixel)
        ++thumbnailCounts_.pixel(pixel)[(*sample.thumbnail)[pixel]];
}

void Summary::add(Chains& chains)
{
    const auto match = [&](int chain) {
        latest_[chain] = alignSample(chains.getSampler(chain).labels());
        latest_[chain].chain = chain;
        latest_[chain].draw = chains.drawCount();
    };
    // The first sample is the reference for the others, so it is accumulated before they are aligned.
    const int firstParallel = hasReference_ ? 0 : 1;
    if (firstParallel == 1) {
        match(0);
        accumulateSample(latest_[0]);
    }
    parallelFor(plan_.chainCount - firstParallel, [&](int index) { match(firstParallel + index); });
    parallelFor(2, [&](int task) {
        for (const RetainedSample& sample : latest_) {
            if (task == 0)
                countBoundaries(*sample.labels, boundaryCounts_);
            else if (sample.chain >= firstParallel)
                accumulateSample(sample);
        }
    });
    retained_.append([&] { return latest_; });
    areaFractions_.append(
        [&] { return std::vector(std::from_range, latest_ | std::views::transform(&RetainedSample::areaFractions)); });
}

void Summary::restart()
{
    // Scales the reference to the weight of one sample, so that new samples soon dominate it.
    for (float& count : thumbnailCounts_.values())
        count /= static_cast<float>(std::max<int64_t>(sampleCount_, 1));
    sampleCount_ = 0;
    std::ranges::fill(boundaryCounts_.values(), 0);
    for (std::vector<int32_t>& deltas : countDeltas_)
        std::ranges::fill(deltas, 0);
    retained_.clear();
    areaFractions_.clear();
}

std::vector<CredibleInterval> Summary::computeAreaIntervals() const
{
    std::vector<CredibleInterval> intervals;
    for (int label = 0; label < plan_.labelCount; ++label) {
        std::vector<double> values;
        for (const std::vector<double>& fractions : areaFractions_.values() | std::views::join)
            values.push_back(fractions[label]);
        intervals.push_back(computeCredibleInterval(std::move(values)));
    }
    return intervals;
}

std::vector<RetainedSample> Summary::getRetainedSamples() const
{
    std::vector<RetainedSample> samples;
    for (const std::vector<RetainedSample>& draw : retained_.values())
        samples.append_range(draw);
    return samples;
}

void Summary::forEachCount(int label, auto visit) const
{
    int32_t count = 0;
    for (size_t pixel = 0; pixel < boundaryCounts_.pixelCount(); ++pixel)
        visit(pixel, count += countDeltas_[label][pixel]);
}

Raster<float> Summary::computeBoundaryProbability() const
{
    Raster<float> probability(boundaryCounts_.size());
    std::ranges::transform(boundaryCounts_.values(), probability.data(),
                           [&](int32_t count) { return static_cast<float>(count) / static_cast<float>(sampleCount_); });
    return probability;
}

Raster<float> Summary::computeLabelProbability(int label) const
{
    Raster<float> probability(boundaryCounts_.size());
    forEachCount(label, [&](size_t pixel, int32_t count) {
        probability[pixel] = static_cast<float>(count) / static_cast<float>(sampleCount_);
    });
    return probability;
}

Raster<float> Summary::computeEntropy() const
{
    Raster<float> bits(boundaryCounts_.size(), 1, 0);
    int32_t cachedCount = 0;
    float term = 0;
    for (int label = 0; label < plan_.labelCount; ++label) {
        forEachCount(label, [&](size_t pixel, int32_t count) {
            if (count != cachedCount) {
                const float fraction = static_cast<float>(count) / static_cast<float>(sampleCount_);
                term = count > 0 ? -fraction * std::log2(fraction) : 0;
                cachedCount = count;
            }
            bits[pixel] += term;
        });
    }
    return bits;
}

SampleMap Summary::computeConsensus() const
{
    SampleMap labels(boundaryCounts_.size(), 1, 0);
    Raster<int32_t> maxCounts(labels.size(), 1, 0);
    for (int label = 0; label < plan_.labelCount; ++label) {
        forEachCount(label, [&](size_t pixel, int32_t count) {
            if (count > maxCounts[pixel]) {
                maxCounts[pixel] = count;
                labels[pixel] = static_cast<uint8_t>(label);
            }
        });
    }
    return labels;
}

}  // namespace segscope
