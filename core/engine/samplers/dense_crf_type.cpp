#include "core/engine/methods/crf_method.h"
#include "core/engine/samplers/samplers.h"
#include "core/sampling/dense_crf_sampler.h"

namespace segscope {
namespace {

SamplerFactory makeDenseCrfFactory(const Problem& problem, const Settings& settings, Size, const RunContext& context)
{
    if (!problem.unary)
        throw Error(Text::tr(
            "The dense CRF sampler requires an input or strokes. The other samplers also work on an image alone."));
    if (problem.cues.compatibility)
        throw Error(Text::tr(
            "The dense CRF sampler does not support label compatibilities. Clear them, or use another sampler."));
    const DenseCrfOptions options = getDenseCrfParameters().read(settings);
    return makeDenseCrfSampler({problem.unary->costs, getAppearanceLattice(problem, options, context),
                                options.appearanceWeight, options.smoothnessSigma, options.smoothnessWeight});
}

}  // namespace

SamplerType makeDenseCrfSamplerType()
{
    const Method method = makeCrfMethod();
    return {.key = "dense-crf",
            .name = Text::tr("Dense CRF"),
            .parameters = method.parameters,
            .getDefaults =
                [method](const Scene& scene, const Settings&) {
                    return scene.input.kind == SceneInput::Kind::None ? method.strokeDefaults : Settings();
                },
            .getSchedule = [](const PosteriorShape&) { return DrawSchedule{1, 50, 100, 600}; },
            .makeFactory = makeDenseCrfFactory,
            .computeMeanField =
                [method](const Problem& problem, const Settings& settings, const RunContext& context) {
                    return method.solve(problem, settings, {Keep::LabelsAndProbabilities}, context).probabilities;
                }};
}

}  // namespace segscope
