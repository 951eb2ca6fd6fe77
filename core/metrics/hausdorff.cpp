#include "core/metrics/hausdorff.h"

#include "core/image/labels.h"

#include <nanoflann.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace segscope {
namespace {

/// Pixel positions, with the accessors that nanoflann requires.
struct ClassOutline {
    std::vector<std::array<int32_t, 2>> points;

    size_t kdtree_get_point_count() const { return points.size(); }
    double kdtree_get_pt(size_t index, size_t axis) const { return points[index][axis]; }
    bool kdtree_get_bbox(auto&) const { return false; }
};

bool isOnOutline(const LabelMap& labels, int x, int y)
{
    const Label label = labels.at(x, y);
    return x == 0 || y == 0 || x + 1 == labels.width() || y + 1 == labels.height() || labels.at(x - 1, y) != label ||
           labels.at(x + 1, y) != label || labels.at(x, y - 1) != label || labels.at(x, y + 1) != label;
}

std::vector<ClassOutline> extractOutlines(const LabelMap& labels, const std::vector<Label>& ids)
{
    std::vector<ClassOutline> outlines(ids.size());
    for (int y = 0; y < labels.height(); ++y) {
        for (int x = 0; x < labels.width(); ++x) {
            if (!isOnOutline(labels, x, y))
                continue;
            if (const auto id = std::ranges::lower_bound(ids, labels.at(x, y));
                id != ids.end() && *id == labels.at(x, y))
                outlines[id - ids.begin()].points.push_back({x, y});
        }
    }
    return outlines;
}

/// Interpolates between ranks, as NumPy does.
double computePercentile95(std::vector<double>& values)
{
    const double rank = 0.95 * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<ptrdiff_t>(rank);
    std::ranges::nth_element(values, below);
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, rank - std::floor(rank));
}

double computeDirectedDistance(const ClassOutline& from, const ClassOutline& to, Raster<float>* map)
{
    const nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, ClassOutline>, ClassOutline, 2> tree(
        2, to);
    std::vector<double> distances;
    for (const auto& [x, y] : from.points) {
        const std::array<double, 2> point{static_cast<double>(x), static_cast<double>(y)};
        uint32_t nearest = 0;
        double squared = 0;
        tree.knnSearch(point.data(), 1, &nearest, &squared);
        distances.push_back(std::sqrt(squared));
        if (map != nullptr)
            map->at(x, y) += static_cast<float>(distances.back());
    }
    return computePercentile95(distances);
}

}  // namespace

std::vector<ClassDistance> computeHausdorff95(const LabelMap& first, const LabelMap& second, Raster<float>* distances,
                                              const RunContext& context)
{
    std::vector<Label> ids;
    std::ranges::set_intersection(findDistinctLabels(first), findDistinctLabels(second), std::back_inserter(ids));
    const std::vector<ClassOutline> firstOutlines = extractOutlines(first, ids);
    const std::vector<ClassOutline> secondOutlines = extractOutlines(second, ids);
    std::vector<ClassDistance> result;
    for (size_t index = 0; index < ids.size(); ++index) {
        context.throwIfCancelled();
        const ClassOutline& firstOutline = firstOutlines[index];
        const ClassOutline& secondOutline = secondOutlines[index];
        result.push_back({ids[index], firstOutline.points == secondOutline.points
                                          ? 0
                                          : std::max(computeDirectedDistance(firstOutline, secondOutline, distances),
                                                     computeDirectedDistance(secondOutline, firstOutline, distances))});
    }
    return result;
}

}  // namespace segscope
