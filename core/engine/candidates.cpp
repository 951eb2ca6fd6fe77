#include "core/engine/candidates.h"

#include "core/image/color.h"
#include "core/image/color_clusters.h"
#include "core/image/superpixels.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

struct Baseline {
    const char* key;
    Text name;
    Text help;
    LabelMap (*makeFromSize)(Size) = nullptr;
    LabelMap (*makeFromImage)(const Image&) = nullptr;
};

LabelMap makePerPixelLabels(Size size)
{
    LabelMap labels(size);
    std::ranges::iota(labels.values(), 0);
    return labels;
}

LabelMap makeGridLabels(Size size)
{
    constexpr int cellsPerSide = 4;
    LabelMap labels(size);
    for (int y = 0; y < labels.height(); ++y)
        for (int x = 0; x < labels.width(); ++x)
            labels.at(x, y) = y * cellsPerSide / labels.height() * cellsPerSide + x * cellsPerSide / labels.width();
    return labels;
}

const std::vector<Baseline>& getBaselines()
{
    static const std::vector<Baseline> list{
        {"with-one-region", Text::tr("One region"), Text::tr("Also score the whole image as one region."),
         [](Size size) { return LabelMap(size, 1, 0); }},
        {"with-every-pixel", Text::tr("Every pixel alone"),
         Text::tr("Also score a segmentation with one region per pixel."), makePerPixelLabels},
        {"with-grid", Text::tr("Grid"), Text::tr("Also score a regular 4×4 grid."), makeGridLabels},
        {"with-superpixels", Text::tr("Superpixels"), Text::tr("Also score about 100 SLIC superpixels of the image."),
         nullptr, [](const Image& image) { return computeSlicSuperpixels(toLab(image), 100); }},
        {"with-k-means", Text::tr("k-means"), Text::tr("Also score five clusters of the image's colours."), nullptr,
         [](const Image& image) { return clusterColors(toLab(image), 5); }}};
    return list;
}

std::shared_ptr<const LabelMap> getBaselineLabels(const Baseline& baseline, Engine& engine, const Scene& scene)
{
    const std::shared_ptr<const Image>& image = scene.image.pixels;
    if (!image && baseline.makeFromSize != nullptr)
        return std::make_shared<LabelMap>(baseline.makeFromSize(scene.groundTruths.at(0).labels->size()));
    if (!image)
        throw Error(Text::tr("The baseline “%1” requires --image.").arg(baseline.name));
    // The expensive baselines use a separate cache stage, so that the cheap ones do not evict them.
    const auto computeFromSize = [](const Baseline* kind, const SharedImage& pixels) {
        return kind->makeFromSize(pixels->size());
    };
    const auto computeFromImage = [](const Baseline* kind, const SharedImage& pixels) {
        return kind->makeFromImage(*pixels);
    };
    return baseline.makeFromSize != nullptr ? engine.getCache().get({}, computeFromSize, &baseline, image)
                                            : engine.getCache().get({}, computeFromImage, &baseline, image);
}

Parameter makeSwitch(const char* key, Text name, Text help)
{
    return {.key = key,
            .name = std::move(name),
            .help = std::move(help),
            .kind = Parameter::Kind::Switch,
            .defaultValue = false};
}

}  // namespace

const std::vector<Parameter>& getCandidateParameters()
{
    static const std::vector<Parameter> parameters = [] {
        std::vector<Parameter> list;
        for (const Baseline& baseline : getBaselines())
            list.push_back(makeSwitch(baseline.key, baseline.name, baseline.help));
        list.push_back(makeSwitch("humans", Text::tr("Each annotator (leave-one-out)"),
                                  Text::tr("Also score each ground truth against the others.")));
        return list;
    }();
    return parameters;
}

Settings getRankingDefaults(const Project& project)
{
    if (project.scene.results.size() > 1)
        return {};
    return {{"with-one-region", true}, {"with-grid", true}, {"with-superpixels", true}, {"with-k-means", true}};
}

std::vector<Candidate> makeCandidates(Engine& engine, const Project& project, const Settings& defaults)
{
    const Scene& scene = project.scene;
    const auto isEnabled = [settings = mergeSettings(defaults, project.settings)](const char* key) {
        return settings.contains(key) && settings.at(key) == SettingValue(true);
    };
    std::vector<Candidate> candidates;
    for (const Segmentation& result : scene.results)
        if (result.enabled)
            candidates.push_back({result.name, result.labels});
    for (const Baseline& baseline : getBaselines())
        if (isEnabled(baseline.key))
            candidates.push_back({baseline.name.str(), getBaselineLabels(baseline, engine, scene)});
    if (isEnabled("humans") && getEnabledGroundTruths(scene.groundTruths).size() > 1)
        for (size_t truthIndex = 0; truthIndex < scene.groundTruths.size(); ++truthIndex)
            if (scene.groundTruths[truthIndex].enabled)
                candidates.push_back(
                    {scene.groundTruths[truthIndex].name, scene.groundTruths[truthIndex].labels, truthIndex});
    return candidates;
}

std::shared_ptr<const Hierarchy> loadHierarchy(const std::filesystem::path& path, Size size)
{
    const auto ucm = readUcm(path);
    if (!ucm)
        return nullptr;
    if (const Size hierarchySize{ucm->width() / 2, ucm->height() / 2}; hierarchySize != size)
        throw Error(Text::tr("%1 is the hierarchy of an image of size %2; expected %3.")
                        .arg(path, hierarchySize.str(), size.str()),
                    ErrorCode::SizeMismatch, path);
    return std::make_shared<Hierarchy>(*ucm);
}

const Parameter& getCutParameter()
{
    static const Parameter parameter{.key = "cut",
                                     .name = Text::tr("Threshold of the ucm2"),
                                     .help =
                                         Text::tr("A hierarchy's regions merge across contours up to this strength."),
                                     .limits = {0, 1},
                                     .slider = {0, 1},
                                     .defaultValue = 0.2};
    return parameter;
}

Segmentation cutHierarchy(const Hierarchy& hierarchy, const std::string& name, double threshold)
{
    return {.name = name + " ≤ " + formatNumber(threshold, 3),
            .labels = std::make_shared<LabelMap>(decodeRuns(hierarchy.computeRegions(threshold)))};
}

}  // namespace segscope
