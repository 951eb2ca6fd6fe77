#include "core/image/labels.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace segscope {
namespace {

/// Whether a table indexed by label is small relative to the map. Colour-coded ids can be far larger.
bool canUseLookupTable(Label maxLabel, const LabelMap& labels)
{
    return std::cmp_less(maxLabel, std::max<size_t>(4 * labels.pixelCount(), 1 << 16));
}

template <class Compare>
LabelMap findBestChannel(const Raster<float>& values, Compare isBetter)
{
    LabelMap labels(values.size());
    parallelForChunks(values.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i) {
            const float* pixel = values.pixel(i);
            labels[i] = static_cast<Label>(std::min_element(pixel, pixel + values.channels(), isBetter) - pixel);
        }
    });
    return labels;
}

}  // namespace

std::vector<Label> findDistinctLabels(const LabelMap& labels)
{
    Label maxLabel = noLabel;
    for (const Label label : labels.values())
        maxLabel = std::max(maxLabel, label);

    std::vector<Label> ids;
    if (canUseLookupTable(maxLabel, labels)) {
        std::vector<uint8_t> occurs(maxLabel + 2);
        for (const Label label : labels.values())
            occurs[label + 1] = 1;
        for (Label label = 0; label <= maxLabel; ++label)
            if (occurs[label + 1] != 0)
                ids.push_back(label);
        return ids;
    }
    std::ranges::unique_copy(labels.values(), std::back_inserter(ids));
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::erase(ids, noLabel);
    return ids;
}

CompactLabels compactLabels(const LabelMap& labels)
{
    CompactLabels compact{labels, findDistinctLabels(labels)};
    const std::vector<Label>& ids = compact.ids;
    if (ids.empty() || ids.back() + size_t{1} == ids.size())
        return compact;
    if (canUseLookupTable(ids.back(), labels)) {
        std::vector<Label> indexById(ids.back() + 1);
        for (size_t index = 0; index < ids.size(); ++index)
            indexById[ids[index]] = static_cast<Label>(index);
        renameLabels(compact.indices, indexById);
        return compact;
    }
    for (Label& label : compact.indices.values())
        if (label != noLabel)
            label = static_cast<Label>(std::ranges::lower_bound(ids, label) - ids.begin());
    return compact;
}

void renameLabels(LabelMap& labels, std::span<const Label> ids)
{
    parallelForChunks(labels.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (Label& label : labels.values().subspan(begin, end - begin))
            label = label == noLabel ? noLabel : ids[label];
    });
}

// OpenCV's connectedComponents takes only binary images.
LabelMap labelConnectedComponents(const LabelMap& labels, Connectivity connectivity)
{
    // Union-find in which a parent always precedes its child.
    LabelMap parent(labels.size());
    std::ranges::iota(parent.values(), 0);
    const auto joinIfEqual = [&](Label pixel, Label neighbor) {
        if (labels[pixel] != labels[neighbor] || parent[pixel] == parent[neighbor])
            return;
        const Label first = findRoot(parent.values(), pixel);
        const Label second = findRoot(parent.values(), neighbor);
        parent[std::max(first, second)] = std::min(first, second);
    };

    const int width = labels.width();
    const bool usesDiagonals = connectivity == Connectivity::Eight;
    for (int y = 0, pixel = 0; y < labels.height(); ++y) {
        for (int x = 0; x < width; ++x, ++pixel) {
            if (x > 0)
                joinIfEqual(pixel, pixel - 1);
            if (y > 0)
                joinIfEqual(pixel, pixel - width);
            if (usesDiagonals && y > 0 && x > 0)
                joinIfEqual(pixel, pixel - width - 1);
            if (usesDiagonals && y > 0 && x + 1 < width)
                joinIfEqual(pixel, pixel - width + 1);
        }
    }

    Label count = 0;
    for (Label pixel = 0; std::cmp_less(pixel, labels.pixelCount()); ++pixel) {
        if (labels[pixel] == noLabel)
            parent[pixel] = noLabel;
        else
            parent[pixel] = parent[pixel] == pixel ? count++ : parent[parent[pixel]];
    }
    return parent;
}

Mask computeBoundaryMask(const LabelMap& labels)
{
    Mask mask(labels.size());
    const int last = labels.width() - 1;
    for (int y = 0; y < labels.height(); ++y) {
        const Label* row = labels.row(y);
        const Label* below = labels.row(std::min(y + 1, labels.height() - 1));
        uint8_t* maskRow = mask.row(y);
        for (int x = 0; x < last; ++x)
            maskRow[x] = ((row[x] ^ row[x + 1]) | (row[x] ^ below[x]) | (row[x] ^ below[x + 1])) != 0;
        maskRow[last] = row[last] != below[last];
    }
    return mask;
}

LabelMap argmax(const ProbabilityMap& probabilities)
{
    return findBestChannel(probabilities, std::greater<>());
}

LabelMap argmin(const CostMap& costs)
{
    return findBestChannel(costs, std::less<>());
}

}  // namespace segscope
