#include "core/workflows/evaluation/result_kind.h"

#include "core/project/loading.h"

#include <algorithm>

namespace segscope {
namespace {

/// Returns whether most non-zero pixels lie in lines or gradients, not in constant areas.
template <class T>
bool hasThinStructures(const Raster<T>& map)
{
    size_t nonZeroCount = 0;
    size_t flatCount = 0;
    for (int y = 1; y + 1 < map.height(); ++y) {
        for (int x = 1; x + 1 < map.width(); ++x) {
            if (const T value = map.at(x, y); value > 0) {
                ++nonZeroCount;
                flatCount += value == map.at(x - 1, y) && value == map.at(x + 1, y) && value == map.at(x, y - 1) &&
                             value == map.at(x, y + 1);
            }
        }
    }
    return 4 * flatCount < nonZeroCount;
}

/// Returns an empty raster if the file is not an edge map, such as a colour image or a stack of maps.
Raster<double> tryReadEdges(const std::filesystem::path& path)
{
    try {
        return readEdges(path).value;
    } catch (const Error&) {
        return {};
    }
}

/// Returns Automatic if the file is ambiguous.
ResultKind detectResultKind(const EvaluatedImage& image, const ReadOptions& options)
{
    if (readUcm(image.result))
        return ResultKind::Hierarchy;
    if (image.groundTruths.empty())
        return ResultKind::Automatic;
    std::vector<Text> warnings;
    const std::vector<Segmentation> groundTruths = loadImageGroundTruths(image, options, warnings);
    if (const Raster<double> edges = tryReadEdges(image.result); !edges.empty()) {
        // Exclude class maps, whose ids are small, and masks of vessels or cracks, whose ground truths are thin too.
        constexpr double minEdgeStrength = 0.15;
        if (std::ranges::max(edges.values()) > minEdgeStrength && hasThinStructures(edges) &&
            !hasThinStructures(*groundTruths.front().labels))
            return ResultKind::Edges;
        if (std::ranges::max(edges.values()) == 0)
            return ResultKind::Automatic;
    }
    const bool isOneMap = loadSegmentations({image.result, options}, {}, warnings).size() == 1;
    return isOneMap && canContainClasses(groundTruths) ? ResultKind::Classes : ResultKind::Regions;
}

}  // namespace

ResultKind guessResultKind(std::span<const EvaluatedImage> images, const ReadOptions& options)
{
    constexpr int requiredVoteCount = 2;
    std::map<ResultKind, int> votes;
    for (const EvaluatedImage& image : images) {
        try {
            if (const ResultKind kind = detectResultKind(image, options);
                kind != ResultKind::Automatic && ++votes[kind] == requiredVoteCount)
                return kind;
        } catch (const Error&) {
            // The evaluation reports the unreadable file.
            continue;
        }
    }
    return votes.empty() ? ResultKind::Classes : votes.begin()->first;
}

std::vector<Segmentation> loadImageGroundTruths(const EvaluatedImage& image, const ReadOptions& options,
                                                std::vector<Text>& warnings)
{
    Source source{.options = options};
    source.options.imageName = toUtf8(image.result.filename());
    std::vector<Segmentation> groundTruths;
    for (const std::filesystem::path& path : image.groundTruths) {
        source.path = path;
        groundTruths.append_range(loadSegmentations(source, {}, warnings));
    }
    return groundTruths;
}

}  // namespace segscope
