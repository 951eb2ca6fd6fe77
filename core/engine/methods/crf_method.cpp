#include "core/engine/methods/crf_method.h"

#include "core/crf/compatibility.h"
#include "core/engine/learned_cues.h"
#include "core/io/read.h"

namespace segscope {
namespace {

/// Calls `use(crf)` while the lattice is alive.
auto withCrf(const Problem& problem, const DenseCrfOptions& options, const RunContext& context, auto use)
{
    const auto lattice = options.appearanceWeight == 0 ? nullptr : getAppearanceLattice(problem, options, context);
    return use(DenseCrf{*problem.unary->costs, makeKernels(problem.image->size(), lattice.get(), options),
                        getCompatibilityMatrix(problem)});
}

Solution solveDenseCrfProblem(const Problem& problem, const Settings& settings, const SegmentRequest& request,
                              const RunContext& context)
{
    const DenseCrfOptions options = getDenseCrfParameters().read(settings);
    const int iterations = std::min(options.iterations, request.steps.value_or(options.iterations));
    MeanField result = withCrf(problem, options, context, [&](const DenseCrf& crf) {
        return runMeanField(crf, iterations, request.keep, context);
    });
    return {std::move(result.labels), std::move(result.probabilities)};
}

std::vector<double> computeDenseCrfEnergies(const Problem& problem, const Settings& settings, const RunContext& context)
{
    const DenseCrfOptions options = getDenseCrfParameters().read(settings);
    return withCrf(problem, options, context,
                   [&](const DenseCrf& crf) { return computeFreeEnergies(crf, options.iterations, context); });
}

std::vector<Preset> makeCrfPresets()
{
    std::vector<Preset> presets;
    for (const DenseCrfPreset& preset : getDenseCrfPresets())
        presets.push_back({preset.key, preset.name, getDenseCrfParameters().write(preset.options)});
    return presets;
}

}  // namespace

Method makeCrfMethod()
{
    return {.key = crfMethodKey,
            .name = Text::tr("Dense CRF"),
            .summary = Text::tr("Mean-field inference in a fully connected CRF with Gaussian kernels."),
            .parameters = getDenseCrfParameters().getParameters(),
            .lengthKeys = {"theta-alpha", "theta-gamma"},
            .strokeDefaults = {{"theta-alpha", 40.0}, {"w-appearance", 5.0}},
            .stereoDefaults = getDenseCrfParameters().write({15, 13, 3, 12, 2, 3}),
            .usesCues = true,
            .solve = solveDenseCrfProblem,
            .stepName = Text::tr("Iteration"),
            .energyName = Text::tr("Free energy"),
            .stepCountKey = "iterations",
            .computeEnergies = computeDenseCrfEnergies,
            .presets = makeCrfPresets(),
            .searchStarts = {getDenseCrfParameters().write({20, 13, 3, 5, 3}),
                             getDenseCrfParameters().write({20, 30, 3, 10, 3}),
                             getDenseCrfParameters().write({40, 20, 3, 1, 1})},
            .sweepRanges = {{"theta-alpha", {10, 120}},
                            {"theta-beta", {3, 36}},
                            {"theta-gamma", {1, 12}},
                            {"w-appearance", {0, 22}},
                            {"w-smoothness", {0, 11}},
                            {"iterations", {1, 12}}},
            .expensiveKeys = {"theta-alpha", "theta-beta"}};
}

std::shared_ptr<const Lattice> getAppearanceLattice(const Problem& problem, const DenseCrfOptions& options,
                                                    const RunContext& context)
{
    constexpr float featureSigma = 30;  // 8-bit steps
    const auto buildLattice = [](const SharedRaster& guide, float spatialSigma, float colorSigma,
                                 const RunContext& run) {
        return makeAppearanceLattice(*guide, {spatialSigma, colorSigma}, run);
    };
    const SharedRaster guide = appendLearnedFeatures(problem, problem.image, featureSigma, context);
    return problem.cache->get(context, buildLattice, guide, options.appearanceSigma, options.colorSigma);
}

Raster<float> getCompatibilityMatrix(const Problem& problem)
{
    return problem.cues.compatibility ? problem.cues.compatibility->getSymmetricMatrix(problem.unary->ids)
                                      : Raster<float>();
}

std::shared_ptr<const LabelCompatibility> readCompatibility(const std::filesystem::path& path)
{
    const Raster<double> stored = readMatrix(path);
    Raster<float> matrix(stored.size());
    std::ranges::copy(stored.values(), matrix.data());
    return runWithFileContext(
        path, [&] { return std::make_shared<LabelCompatibility>(LabelCompatibility::fromMatrix(matrix)); });
}

Raster<float> computeKernelWeights(const Problem& problem, const Settings& settings, int x, int y,
                                   const RunContext& context)
{
    return withCrf(problem, getDenseCrfParameters().read(settings), context,
                   [&](const DenseCrf& crf) { return computeKernelWeights(crf.kernels, x, y, context); });
}

}  // namespace segscope
