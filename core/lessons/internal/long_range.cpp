#include "core/base/random.h"
#include "core/crf/dense_crf.h"
#include "core/image/labels.h"
#include "core/lessons/internal/lesson_helpers.h"
#include "core/unary/unary.h"

namespace segscope {
namespace long_range_lesson {
namespace {

constexpr Size size{200, 170};
constexpr int farSide = 140;
constexpr Point probe{168.5, 85.5};

/// A fish, and a distant object of nearly the same colour, which the unary costs label as background.
struct FishScene {
    enum Region : Label { Water, Weed, Body, FarObject };

    explicit FishScene(bool hasLongFish)
    {
        const LabelMap regions = generateRaster(size, [&](int x, int y) -> Label {
            return hasLongFish ? getOccludedFishRegion(x, y) : getStarfishSceneRegion(x, y);
        });
        constexpr std::array<std::array<float, 3>, 4> colors{
            {{40, 105, 160}, {45, 130, 80}, {240, 140, 40}, {236, 130, 46}}};
        Random random(hasLongFish ? 1 : 2);
        Image pixels(size, 3);
        Raster<float> logits(size);
        for (size_t pixel = 0; pixel < size.area(); ++pixel) {
            for (int channel = 0; channel < 3; ++channel)
                pixels.pixel(pixel)[channel] =
                    colors[regions[pixel]][channel] + 3 * static_cast<float>(random.drawNormal());
            logits[pixel] = (regions[pixel] == Body ? 1.5F : -1.5F) + static_cast<float>(random.drawNormal());
            groundTruth[pixel] = regions[pixel] == Body || (regions[pixel] == FarObject && hasLongFish) ? 1 : 0;
        }
        image = makeShared(std::move(pixels));
        costs = makeUnaryFromLogits(logits).costs;
    }

    static Region getOccludedFishRegion(double x, double y)
    {
        const double weed = x + 4 * std::sin(y / 9);
        if (weed > 108 && weed < 146)
            return Weed;
        if (std::hypot((x - 74) / 64, (y - probe.y) / 40) < 1)
            return Body;
        return x > farSide && x < 184 && std::abs(y - probe.y) < 0.5 * (x - 136) ? FarObject : Water;
    }

    static Region getStarfishSceneRegion(double x, double y)
    {
        if (std::hypot((x - 56) / 46, (y - probe.y) / 34) < 1 ||
            (x > 90 && x < 122 && std::abs(y - probe.y) < 0.8 * (x - 90)))
            return Body;
        const double arm = std::pow(0.5 - 0.5 * std::sin(5 * std::atan2(y - probe.y, x - probe.x)), 2);
        return std::hypot(x - probe.x, y - probe.y) < 10 + 14 * arm ? FarObject : Water;
    }

    std::shared_ptr<const Image> image;
    std::shared_ptr<const CostMap> costs;
    LabelMap groundTruth{size};
};

std::vector<Parameter> getSigmaParameters()
{
    std::vector<Parameter> sigmas = getDenseCrfParameters().getParameters();
    std::erase_if(sigmas, [](const Parameter& parameter) { return !parameter.key.starts_with("theta"); });
    return sigmas;
}

double computeFishIou(const FishScene& scene, const LabelMap& labels)
{
    const GroundTruthSet groundTruths = makeSingleGroundTruth(makeShared(scene.groundTruth));
    return countClasses(Comparison(groundTruths, labels).makeContingency(0)).back().computeIou();
}

void addCase(LessonView& view, const FishScene& scene, const DenseCrfOptions& options, int row, const std::string& key,
             const Text& title)
{
    const Lattice lattice = makeAppearanceLattice(*scene.image, options);
    const Kernels kernels = makeKernels(size, &lattice, options);
    const LabelMap before = argmin(*scene.costs);
    const LabelMap after = runMeanField({*scene.costs, kernels}, options.iterations).labels;
    const double iouBefore = view.results[key + ".iou_before"] = computeFishIou(scene, before);
    const double iouAfter = view.results[key + ".iou_after"] = computeFishIou(scene, after);
    view.results[key + ".far_label"] = after.at(int(probe.x), int(probe.y));

    // Scale by the appearance kernel, which the smoothness kernel's peak would hide.
    const Raster<float> weights = computeKernelWeights(kernels, int(probe.x), int(probe.y));
    const Raster<float> appearanceWeights =
        computeKernelWeights({size, &lattice, options.appearanceWeight}, int(probe.x), int(probe.y));
    ImageFigure weightFigure = makeHeatFigure(weights, 0.6F * std::ranges::max(appearanceWeights.values()));
    addHandle(weightFigure.marks, probe, 3);
    view.figures.push_back({key + "-image", title, {row, 0}, ImageFigure{scene.image}});
    view.figures.push_back(
        {key + "-input", Text::tr("Input: IoU %1").arg(formatScore(iouBefore, 2)), {row, 1}, makeLabelFigure(before)});
    view.figures.push_back({key + "-pull", Text::tr("Kernel at the dot"), {row, 2}, weightFigure});
    view.figures.push_back(
        {key + "-result", Text::tr("CRF: IoU %1").arg(formatScore(iouAfter, 2)), {row, 3}, makeLabelFigure(after)});
}

LessonView computeView(const Project& project)
{
    const DenseCrfOptions options = getDenseCrfParameters().read(project.settings);
    static const FishScene withTail(true);
    static const FishScene withStarfish(false);
    LessonView result{
        .formula =
            R"(k_{ij} = w_{1} \exp ( -\frac{\Vert p_{i} - p_{j} \Vert^{2}}{2 \theta_{\alpha}^{2}} - )"
            R"(\frac{\Vert I_{i} - I_{j} \Vert^{2}}{2 \theta_{\beta}^{2}} ) + w_{2} \exp ( -\frac{\Vert p_{i} - p_{j} \Vert^{2}}{2 \theta_{\gamma}^{2}} ))"};
    addCase(result, withTail, options, 0, "helps", Text::tr("A fish and its tail"));
    addCase(result, withStarfish, options, 1, "misleads", Text::tr("A fish and a starfish"));
    const bool hasTail = result.results["helps.far_label"] == 1;
    const bool hasStarfish = result.results["misleads.far_label"] == 1;
    result.finding = hasTail && hasStarfish
                         ? Text::tr("The tail is recovered, but the starfish is mislabelled. Decrease θα.")
                     : hasTail     ? Text::tr("Both the tail and the starfish are labelled correctly.")
                     : hasStarfish ? Text::tr("Both the tail and the starfish are mislabelled.")
                                   : Text::tr("The starfish is labelled correctly, but the tail is missed.");
    return result;
}

}  // namespace
}  // namespace long_range_lesson

Lesson makeLongRangeLesson()
{
    using namespace long_range_lesson;
    return {
        .key = "long-range",
        .title = Text::tr("Long-range connections"),
        .question = Text::tr("Should pixels far apart share a label if they look alike?"),
        .explanation = Text::tr(
            "θα and θβ are the spatial and colour standard deviations of the appearance kernel. θγ is that of the smoothness kernel, which removes noise and rounds corners. The CRF uses only colour and distance, so it cannot tell a tail from a starfish."),
        .parameters = getSigmaParameters(),
        .computeView = computeView};
}

}  // namespace segscope
