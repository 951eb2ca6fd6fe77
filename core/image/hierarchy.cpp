#include "core/image/hierarchy.h"

#include "core/base/error.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

/// Returns every second sample of `grid`, starting at (`first`, `first`).
template <class T>
Raster<T> subsampleGrid(const Raster<T>& grid, int first)
{
    Raster<T> pixels(Size{grid.width() / 2, grid.height() / 2});
    for (int y = 0; y < pixels.height(); ++y)
        for (int x = 0; x < pixels.width(); ++x)
            pixels.at(x, y) = grid.at(2 * x + first, 2 * y + first);
    return pixels;
}

}  // namespace

Hierarchy::Hierarchy(const Raster<double>& ucm)
{
    if (ucm.width() < 3 || ucm.height() < 3 || ucm.width() % 2 == 0 || ucm.height() % 2 == 0)
        throw Error(Text::tr("A ucm2 must have the size (2W+1)×(2H+1); got %1.").arg(ucm.size().str()));
    edges_ = subsampleGrid(ucm, 2);

    // The union-find nodes are the components at strength 0 and the individual contour samples.
    LabelMap nodes(ucm.size());
    const int componentCount = cv::connectedComponents(makeCvView(ucm) <= 0, makeCvView(nodes), 8, CV_32S);
    std::vector<std::pair<double, int32_t>> contour;
    for (size_t sample = 0; sample < nodes.pixelCount(); ++sample) {
        if (nodes[sample] != 0)
            continue;
        if (!std::isfinite(ucm[sample]))
            throw Error(Text::tr("The ucm2 contains NaN or infinity."));
        nodes[sample] = componentCount + static_cast<Label>(contour.size());
        contour.emplace_back(ucm[sample], static_cast<int32_t>(sample));
    }
    std::ranges::stable_sort(contour, {}, &std::pair<double, int32_t>::first);
    finest_ = encodeRuns(subsampleGrid(nodes, 1));

    std::vector<Label> parent(componentCount + contour.size());
    std::ranges::iota(parent, 0);
    std::vector<Label> regionOfRoot(parent.size(), noLabel);
    for (Label region = 0; region < finest_.getLabelCount(); ++region)
        regionOfRoot[finest_.ids[region]] = region;
    const auto join = [&](Label first, Label second, double strength) {
        // As unsigned, `noLabel` comes last: the root is the node with the lowest region, if either has one.
        if (static_cast<uint32_t>(regionOfRoot[second]) <= static_cast<uint32_t>(regionOfRoot[first]))
            std::swap(first, second);
        parent[second] = first;
        if (first != second && regionOfRoot[second] != noLabel)
            merges_.push_back({strength, regionOfRoot[first], regionOfRoot[second]});
    };
    for (const auto& [strength, sample] : contour) {
        const int x = sample % ucm.width();
        const int y = sample / ucm.width();
        for (int nearY = std::max(y - 1, 0); nearY <= std::min(y + 1, ucm.height() - 1); ++nearY)
            for (int nearX = std::max(x - 1, 0); nearX <= std::min(x + 1, ucm.width() - 1); ++nearX)
                if (ucm.at(nearX, nearY) <= strength)
                    join(findRoot(parent, nodes[sample]), findRoot(parent, nodes.at(nearX, nearY)), strength);
    }
}

size_t Hierarchy::countMerges(double threshold) const
{
    return std::ranges::upper_bound(merges_, threshold, {}, &Merge::strength) - merges_.begin();
}

RunMap Hierarchy::computeRegions(double threshold) const
{
    RunMap runs{.size = size()};
    std::vector<Label> mergedRegions(finest_.getLabelCount(), noLabel);
    for (const Merge& merge : std::span(merges_).first(countMerges(threshold)))
        mergedRegions[merge.absorbed] = merge.retained;
    for (Label& region : mergedRegions) {
        if (region == noLabel)
            region = runs.ids.emplace_back(runs.getLabelCount());
        else
            region = mergedRegions[region];
    }
    for (size_t run = 0; run < finest_.ends.size(); ++run) {
        if (const Label region = mergedRegions[finest_.labels[run]];
            runs.labels.empty() || runs.labels.back() != region) {
            runs.labels.push_back(region);
            runs.ends.emplace_back();
        }
        runs.ends.back() = finest_.ends[run];
    }
    return runs;
}

}  // namespace segscope
