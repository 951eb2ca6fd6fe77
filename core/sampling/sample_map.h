#pragma once

#include "core/image/raster.h"

#include <algorithm>
#include <cstring>

namespace segscope {

/// One segmentation drawn by a sampler, with labels from 0. They take one byte because hundreds of samples are
/// retained.
using SampleMap = Raster<uint8_t>;
inline constexpr int maxSampledLabels = 256;

/// Calls `visit(i)` for each index at which `first` and `second` differ. Optimised for sparse differences.
void forEachDifference(const uint8_t* first, const uint8_t* second, size_t count, auto visit)
{
    constexpr size_t block = 8;
    for (size_t begin = 0; begin < count; begin += block) {
        const size_t end = std::min(begin + block, count);
        if (end - begin == block && std::memcmp(first + begin, second + begin, block) == 0)
            continue;
        for (size_t i = begin; i < end; ++i)
            if (first[i] != second[i])
                visit(i);
    }
}

/// Calls `visit(label, begin, end)` for each run of equal labels, in reading order.
void forEachRun(const SampleMap& labels, auto visit)
{
    size_t begin = 0;
    forEachDifference(labels.data(), labels.data() + 1, labels.pixelCount() - 1, [&](size_t last) {
        visit(labels[last], begin, last + 1);
        begin = last + 1;
    });
    visit(labels[begin], begin, labels.pixelCount());
}

/// Returns the fraction of the pixels that each label covers.
inline std::vector<double> computeAreaFractions(const SampleMap& labels, int labelCount)
{
    std::vector<double> fractions(labelCount);
    forEachRun(labels,
               [&](int label, size_t begin, size_t end) { fractions[label] += static_cast<double>(end - begin); });
    for (double& fraction : fractions)
        fraction /= static_cast<double>(labels.pixelCount());
    return fractions;
}

inline LabelMap toLabelMap(const SampleMap& sample)
{
    LabelMap labels(sample.size());
    std::ranges::copy(sample.values(), labels.data());
    return labels;
}

/// The values of `labels` must be below `maxSampledLabels`.
inline SampleMap toSampleMap(const LabelMap& labels)
{
    SampleMap sample(labels.size());
    std::ranges::transform(labels.values(), sample.data(), [](Label label) { return static_cast<uint8_t>(label); });
    return sample;
}

}  // namespace segscope
