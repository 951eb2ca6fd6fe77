#include "core/workflows/stereo.h"

#include "core/base/parallel.h"
#include "core/engine/learned_cues.h"
#include "core/engine/segmentation.h"
#include "core/io/write_image.h"
#include "core/project/loading.h"
#include "core/unary/stereo.h"

#include <cmath>

namespace segscope {
namespace {

int findMaxDisparity(Engine& engine, const SharedImage& left, const SharedImage& right, const StereoOptions& options,
                     const RunContext& context)
{
    const auto estimate = [](const SharedImage& first, const SharedImage& second, const RunContext& run) {
        return estimateMaxDisparity(*first, *second, run);
    };
    const int requested =
        options.maxDisparity > 0 ? options.maxDisparity : *engine.getCache().get(context, estimate, left, right);
    return std::max(1, std::min(requested, left->width() - 1));
}

SharedImage getMirroredImage(Engine& engine, const SharedImage& image)
{
    return engine.getCache().get({}, [](const SharedImage& source) { return Image(mirrorImage(*source)); }, image);
}

struct SolvedView {
    std::shared_ptr<const CostMap> costs;
    std::shared_ptr<const LabelMap> disparities;
};

SolvedView solveView(Problem view, const SharedImage& otherView, const StereoOptions& options, const Settings& settings,
                     const RunContext& context)
{
    const auto matchViews = [](const SharedImage& reference, const SharedImage& other, int maxDisparity,
                               float windowSigma, const RunContext& run) {
        return makeUnaryFromCosts(
            std::make_shared<const CostMap>(computeMatchingCosts(*reference, *other, maxDisparity, windowSigma, run)));
    };
    view.unary = view.cache->get(context, matchViews, view.image, otherView, options.maxDisparity, options.windowSigma);
    return {view.unary->costs, segment(view, settings, {}, context).labels};
}

/// Returns the conventional scale that is nearest to the median ratio.
float estimateScale(const Raster<float>& disparity, const Raster<float>& storedGroundTruth)
{
    std::vector<float> ratios;
    for (size_t i = 0; i < disparity.pixelCount(); i += disparity.pixelCount() / 5000 + 1)
        if (isKnownDisparity(storedGroundTruth[i]) && disparity[i] >= 1)
            ratios.push_back(storedGroundTruth[i] / disparity[i]);
    if (ratios.empty())
        return 1;
    const auto median = ratios.begin() + std::ssize(ratios) / 2;
    std::ranges::nth_element(ratios, median);
    return std::ranges::min({1.F, 2.F, 3.F, 4.F, 8.F, 16.F, 256.F}, {},
                            [&](float scale) { return std::abs(std::log(*median / scale)); });
}

}  // namespace

Depth estimateDepth(Engine& engine, const Project& project, const RunContext& context)
{
    const SharedImage& left = project.scene.image.pixels;
    const SharedImage& right = project.scene.stereo.right.pixels;
    if (!right)
        throw Error(Text::tr("Stereo matching requires the right view of a rectified pair."));
    const Settings settings = mergeSettings(getSelectedMethod(project.settings).stereoDefaults, project.settings);
    const Cues cues = makeCues({.features = project.models.features}, settings);
    StereoOptions options = getStereoParameters().read(settings);
    options.maxDisparity = findMaxDisparity(engine, left, right, options, context);

    std::array<SolvedView, 2> views;
    parallelFor(options.fillsOcclusions ? 2 : 1, [&](int view) {
        const Problem problem{
            .cache = &engine.getCache(), .image = view == 0 ? left : getMirroredImage(engine, right), .cues = cues};
        views[view] = solveView(problem, view == 0 ? right : getMirroredImage(engine, left), options, settings,
                                view == 0 ? context : context.withoutProgress());
    });
    Depth depth{refineDisparities(*views[0].disparities, *views[0].costs), options.maxDisparity};
    if (options.fillsOcclusions)
        fillOcclusions(depth.disparity, findConsistentPixels(*views[0].disparities, *views[1].disparities));
    return depth;
}

const ParameterTable<DepthErrorOptions>& getDepthErrorParameters()
{
    static const auto table = ParameterTable<DepthErrorOptions>().add(
        &DepthErrorOptions::scale,
        {.key = "truth-scale",
         .name = Text::tr("Ground-truth scale"),
         .help = Text::tr(
             "The factor by which the stored ground-truth disparities are scaled, such as 4 or 256. With 0 it is estimated."),
         .limits = {0, 65'536},
         .slider = {0, 16}});
    return table;
}

DepthError computeDepthError(const Raster<float>& disparity, const Raster<float>& storedGroundTruth,
                             const DepthErrorOptions& options)
{
    DepthError error{.groundTruth = {disparity.size(), 1, 0},
                     .errors = {disparity.size(), 1, 0},
                     .scale = options.scale > 0 ? options.scale : estimateScale(disparity, storedGroundTruth)};
    for (size_t i = 0; i < disparity.pixelCount(); ++i) {
        if (!isKnownDisparity(storedGroundTruth[i]))
            continue;
        error.groundTruth[i] = storedGroundTruth[i] / error.scale;
        error.errors[i] = std::abs(disparity[i] - error.groundTruth[i]);
        error.badPixelFraction += error.errors[i] > 1 ? 1 : 0;
        error.meanError += error.errors[i];
        ++error.knownPixelCount;
    }
    error.badPixelFraction /= static_cast<double>(error.knownPixelCount);
    error.meanError /= static_cast<double>(error.knownPixelCount);
    return error;
}

void writeDisparity(const std::filesystem::path& path, const Raster<float>& disparity)
{
    constexpr double stepsPerPixel = 256;
    if (getLowerCaseExtension(path) == ".png")
        writeImage(path, Image(disparity, {.step = stepsPerPixel, .bitsPerSample = 16}));
    else
        writeImage(path, Image(disparity));
}

}  // namespace segscope
