#include "core/engine/methods/bilateral_solver_method.h"

#include "core/filter/bilateral_solver.h"
#include "core/image/labels.h"

namespace segscope {
namespace {

/// Conjugate gradients that stop early may leave a cell slightly off the simplex.
void projectToSimplex(ProbabilityMap& probabilities)
{
    for (size_t cell = 0; cell < probabilities.pixelCount(); ++cell) {
        const std::span distribution(probabilities.pixel(cell), probabilities.channels());
        float sum = 0;
        for (float& value : distribution)
            sum += value = std::max(value, 1e-12F);
        for (float& value : distribution)
            value /= sum;
    }
}

void enforceStrokes(const LabelMap& strokes, const ProbabilityMap& targets, Solution& solution)
{
    for (size_t i = 0; i < strokes.pixelCount(); ++i) {
        if (strokes[i] == noLabel)
            continue;
        const std::span distribution(targets.pixel(i), targets.channels());
        solution.labels[i] = static_cast<Label>(std::ranges::max_element(distribution) - distribution.begin());
        if (!solution.probabilities.empty())
            std::ranges::copy(distribution, solution.probabilities.pixel(i));
    }
}

Solution solveBilateralProblem(const Problem& problem, const Settings& settings, const SegmentRequest& request,
                               const RunContext& context)
{
    const auto buildGrid = [](const SharedImage& image, float spatialSigma, float lumaSigma, float chromaSigma,
                              const RunContext& run) {
        return BilateralGrid(*image, spatialSigma, lumaSigma, chromaSigma, run);
    };
    const auto computeConfidences = [](const SharedRaster& probabilities, const SharedLabels& strokes) {
        return computeSolverConfidences(*probabilities, strokes.get());
    };
    const BilateralSolverOptions options = getBilateralSolverParameters().read(settings);
    const auto grid = problem.cache->get(context, buildGrid, problem.image, options.spatialSigma, options.lumaSigma,
                                         options.chromaSigma);
    const auto targets = getSoftmaxProbabilities(problem, context);
    const auto confidences = problem.cache->get(context, computeConfidences, targets, problem.strokes);

    ProbabilityMap cellValues = solveBilateral(*grid, *targets, *confidences, options, context);
    Solution solution{sliceCells(*grid, argmax(cellValues))};
    if (request.keep == Keep::LabelsAndProbabilities) {
        projectToSimplex(cellValues);
        solution.probabilities = sliceCells(*grid, cellValues);
    }
    if (problem.strokes)
        enforceStrokes(*problem.strokes, *targets, solution);
    return solution;
}

}  // namespace

Method makeBilateralSolverMethod()
{
    return {.key = "bilateral-solver",
            .name = Text::tr("Fast bilateral solver"),
            .summary = Text::tr("Smooths the probabilities within areas of similar colour."),
            .parameters = getBilateralSolverParameters().getParameters(),
            .lengthKeys = {"sigma-xy"},
            .strokeDefaults = {{"sigma-xy", 16.0}, {"solver-smoothness", 32.0}, {"solver-iterations", 25.0}},
            .stereoDefaults = {{"solver-smoothness", 0.5}},
            .solve = solveBilateralProblem};
}

std::shared_ptr<const ProbabilityMap> getSoftmaxProbabilities(const Problem& problem, const RunContext& context)
{
    const auto computeSoftmax = [](const SharedRaster& costs, const RunContext& run) {
        return runMeanField({*costs, {.size = costs->size()}}, 0, Keep::LabelsAndProbabilities, run.withoutProgress())
            .probabilities;
    };
    return problem.cache->get(context, computeSoftmax, problem.unary->costs);
}

}  // namespace segscope
