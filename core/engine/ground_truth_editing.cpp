#include "core/engine/ground_truth_editing.h"

#include "core/image/color.h"
#include "core/image/labels.h"
#include "core/image/resample.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace segscope {
namespace {

struct Appearance {
    Label id = 0;
    double area = 0;
    std::vector<double> moments;  ///< Each channel's mean and standard deviation
};

std::vector<Appearance> computeAppearances(const Raster<float>& colors, const LabelMap& labels)
{
    const CompactLabels compact = compactLabels(labels);
    std::vector<Appearance> regions;
    for (const Label id : compact.ids)
        regions.push_back({id, 0, std::vector<double>(size_t{2} * colors.channels())});
    for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel) {
        if (labels[pixel] == noLabel)
            continue;
        Appearance& region = regions[compact.indices[pixel]];
        ++region.area;
        for (size_t moment = 0; moment < region.moments.size(); moment += 2) {
            const double value = colors.pixel(pixel)[moment / 2];
            region.moments[moment] += value;
            region.moments[moment + 1] += value * value;
        }
    }
    for (Appearance& region : regions) {
        for (size_t moment = 0; moment < region.moments.size(); moment += 2) {
            const double mean = region.moments[moment] /= region.area;
            region.moments[moment + 1] =
                std::sqrt(std::max(0.0, region.moments[moment + 1] / region.area - mean * mean));
        }
    }
    return regions;
}

}  // namespace

std::vector<MergeSuggestion> suggestMerges(const Image& image, const LabelMap& labels, size_t count)
{
    constexpr size_t maxRegionCount = 300;
    constexpr size_t maxPixelCount = 200'000;
    const Size size = limitSize(image.size(), maxPixelCount);
    std::vector<Appearance> regions =
        computeAppearances(toLab(Image(resizeNearest<float>(image, size))), resizeNearest(labels, size));
    std::ranges::stable_sort(regions, std::greater<>(), &Appearance::area);
    regions.resize(std::min(regions.size(), maxRegionCount));

    std::vector<MergeSuggestion> pairs;
    for (auto larger = regions.begin(); larger != regions.end(); ++larger) {
        for (auto smaller = larger + 1; smaller != regions.end(); ++smaller) {
            const double squared =
                std::inner_product(larger->moments.begin(), larger->moments.end(), smaller->moments.begin(), 0.0,
                                   std::plus<>(), [](double a, double b) { return (a - b) * (a - b); });
            pairs.push_back({larger->id, smaller->id, std::sqrt(squared)});
        }
    }
    std::ranges::stable_sort(pairs, {}, &MergeSuggestion::difference);
    pairs.resize(std::min(pairs.size(), count));
    return pairs;
}

LabelMap mergeRegions(LabelMap labels, Label retained, Label absorbed)
{
    std::ranges::replace(labels.values(), absorbed, retained);
    return labels;
}

LabelMap splitIntoComponents(const LabelMap& labels)
{
    LabelMap components = labelConnectedComponents(labels);
    Label maxLabel = std::ranges::max(labels.values());
    std::set<Label> used;
    std::vector<Label> newIds;
    for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
        if (components[pixel] == std::ssize(newIds))
            newIds.push_back(used.insert(labels[pixel]).second ? labels[pixel] : ++maxLabel);
    renameLabels(components, newIds);
    return components;
}

}  // namespace segscope
