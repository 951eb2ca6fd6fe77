#include "core/engine/methods/crf_method.h"
#include "core/engine/samplers/samplers.h"
#include "core/engine/sampling_settings.h"
#include "core/image/labels.h"
#include "core/sampling/calibrated_sampler.h"

namespace segscope {
namespace {

/// Returns the CRF that `segment` applies to strokes by default.
CostSolver makeCrfSolver(const Problem& problem, const RunContext& context)
{
    const DenseCrfOptions options = getDenseCrfParameters().read(makeCrfMethod().strokeDefaults);
    return [options, lattice = getAppearanceLattice(problem, options, context)](const CostMap& costs) {
        return runMeanField({costs, makeKernels(costs.size(), lattice.get(), options)}, options.iterations).labels;
    };
}

/// Labelled pixels keep their label, and the CRF fills in the others.
CalibratedCosts calibrateRoughLabels(const Problem& problem, const RunContext& context)
{
    const CostMap& costs = *problem.unary->costs;
    LabelMap reference = argmin(costs);
    Mask isUnlabelled(costs.size());
    for (size_t pixel = 0; pixel < costs.pixelCount(); ++pixel) {
        const auto [minCost, maxCost] = std::ranges::minmax(std::span(costs.pixel(pixel), costs.channels()));
        isUnlabelled[pixel] = minCost == maxCost ? 1 : 0;
    }
    if (std::ranges::contains(isUnlabelled.values(), 1)) {
        const LabelMap filled = makeCrfMethod().solve(problem, {}, {}, context).labels;
        for (size_t pixel = 0; pixel < costs.pixelCount(); ++pixel)
            reference[pixel] = isUnlabelled[pixel] != 0 ? filled[pixel] : reference[pixel];
    }
    return calibrateLabelCosts(costs, toSampleMap(reference), isUnlabelled);
}

SamplerFactory makeCalibratedFactory(const Problem& problem, const Settings& settings, Size, const RunContext& context)
{
    if (!problem.unary)
        throw Error(
            Text::tr("The calibrated sampler requires an input or strokes. Use the level-set sampler without them."));
    const CalibratedOptions options = getCalibratedParameters().read(settings);
    const uint64_t seed = getChainParameters().read(settings).seed;
    const CostMap& costs = *problem.unary->costs;
    if (problem.unary->source == Unary::Source::Scores)
        return makeCalibratedSampler(calibrateScoreCosts(costs), options, seed);
    if (problem.unary->source == Unary::Source::Labels)
        return makeCalibratedSampler(calibrateRoughLabels(problem, context), options, seed);
    const CostSolver solver = makeCrfSolver(problem, context);
    return makeCalibratedSampler(calibrateStrokeCosts(costs, toSampleMap(solver(costs)), *problem.strokes), options,
                                 seed, solver);
}

}  // namespace

SamplerType makeCalibratedSamplerType()
{
    constexpr int drawCount = 100 / calibratedStreamCount;
    std::vector<Parameter> parameters = getCalibratedParameters().getParameters();
    parameters.push_back(getWorkingSizeParameters().getParameters().front());
    return {.key = "calibrated",
            .name = Text::tr("Calibrated"),
            .parameters = parameters,
            .getDefaults = [](const Scene&, const Settings&) { return Settings{{"sample-megapixels", 0.35}}; },
            .getSchedule = [](const PosteriorShape&) { return DrawSchedule{1, 0, drawCount, drawCount}; },
            .makeFactory = makeCalibratedFactory,
            .hasPerLabelState = false,
            .isIndependent = true};
}

}  // namespace segscope
