#include "core/sampling/enlarge_sample.h"

#include "core/base/parallel.h"

#include <array>

namespace segscope {
namespace {

/// The two source pixels around a target pixel, along one axis.
struct SourcePair {
    int first;
    int second;
    float secondWeight;
};

SourcePair findSourcePair(int position, int sourceLength, int targetLength)
{
    const double center = std::clamp((position + 0.5) * sourceLength / targetLength - 0.5, 0.0, sourceLength - 1.0);
    const auto first = static_cast<int>(center);
    return {first, std::min(first + 1, sourceLength - 1), static_cast<float>(center - first)};
}

uint8_t voteLabel(const std::array<uint8_t, 4>& corners, float right, float lower)
{
    const std::array weights{(1 - right) * (1 - lower), right * (1 - lower), (1 - right) * lower, right * lower};
    return std::ranges::max(corners, {}, [&](uint8_t label) {
        float sum = 0;
        for (size_t corner = 0; corner < corners.size(); ++corner)
            sum += corners[corner] == label ? weights[corner] : 0;
        return sum;
    });
}

}  // namespace

SampleMap enlargeSample(const SampleMap& sample, Size size)
{
    std::vector<SourcePair> columns;
    std::vector<int> firstTargets(sample.width() + 1, size.width);  // By source column
    for (int x = 0; x < size.width; ++x)
        columns.push_back(findSourcePair(x, sample.width(), size.width));
    for (int source = 0; source < sample.width(); ++source)
        firstTargets[source] =
            static_cast<int>(std::ranges::lower_bound(columns, source, {}, &SourcePair::first) - columns.begin());

    SampleMap result(size);
    parallelFor(size.height, [&](int y) {
        const SourcePair rows = findSourcePair(y, sample.height(), size.height);
        const uint8_t* upper = sample.row(rows.first);
        const uint8_t* lower = sample.row(rows.second);
        uint8_t* target = result.row(y);
        int filledCount = 0;
        for (int left = 0; left < sample.width(); ++left) {
            const int right = std::min(left + 1, sample.width() - 1);
            const std::array corners{upper[left], upper[right], lower[left], lower[right]};
            if (corners[0] == corners[1] && corners[0] == corners[2] && corners[0] == corners[3])
                continue;
            std::fill(target + filledCount, target + firstTargets[left], corners[0]);
            filledCount = firstTargets[left + 1];
            for (int x = firstTargets[left]; x < filledCount; ++x)
                target[x] = voteLabel(corners, columns[x].secondWeight, rows.secondWeight);
        }
        std::fill(target + filledCount, target + size.width, upper[sample.width() - 1]);
    });
    return result;
}

}  // namespace segscope
