#include "core/engine/methods/grid_methods.h"

#include "core/crf/grid_mean_field.h"
#include "core/graphcut/graph_cut.h"
#include "core/image/color.h"

namespace segscope {
namespace {

struct GridOptions {
    float smoothness = 8;   ///< λ
    float contrast = 0.9F;  ///< κ
};

const ParameterTable<GridOptions>& getGridParameters()
{
    static const auto table =
        ParameterTable<GridOptions>()
            .add(&GridOptions::smoothness,
                 {.key = "grid-weight",
                  .symbol = "λ",
                  .name = Text::tr("Smoothness weight"),
                  .unit = Text::tr("per px"),
                  .help = Text::tr("The cost per pixel of boundary length in a uniform area of the image."),
                  .limits = {0, 10'000},
                  .slider = {0.1, 300},
                  .logarithmic = true})
            .add(&GridOptions::contrast,
                 {.key = "grid-contrast",
                  .symbol = "κ",
                  .name = Text::tr("Contrast sensitivity"),
                  .help = Text::tr("The fraction by which the boundary cost is reduced at an image edge."),
                  .limits = {0, 1}});
    return table;
}

std::vector<Parameter> withGridParameters(const std::vector<Parameter>& methodParameters)
{
    std::vector<Parameter> all = getGridParameters().getParameters();
    all.append_range(methodParameters);
    return all;
}

std::shared_ptr<const EdgeMap> getEdgeWeights(const Problem& problem, float contrast)
{
    const auto computeSimilarity = [](const SharedImage& image) { return computeNeighborSimilarity(toLab(*image)); };
    const auto computeWeights = [](const std::shared_ptr<const EdgeMap>& similarity, float discount) {
        return computeEdgeWeights(*similarity, discount);
    };
    return problem.cache->get({}, computeWeights, problem.cache->get({}, computeSimilarity, problem.image), contrast);
}

/// Calls `use(model)` while the edge weights are alive.
auto withGrid(const Problem& problem, const Settings& settings, auto use)
{
    const GridOptions options = getGridParameters().read(settings);
    const auto weights = getEdgeWeights(problem, options.contrast);
    return use(GridModel{*problem.unary->costs, *weights, options.smoothness});
}

GraphCut runGraphCut(const Problem& problem, const Settings& settings, std::optional<int> steps,
                     const RunContext& context)
{
    return withGrid(problem, settings, [&](const GridModel& model) {
        return cutGraph(model, getGraphCutParameters().read(settings), steps, context);
    });
}

Solution solveByMeanField(const Problem& problem, const Settings& settings, const SegmentRequest& request,
                          const RunContext& context)
{
    const int sweeps = getGridMeanFieldParameters().read(settings).sweeps;
    MeanField result = withGrid(problem, settings, [&](const GridModel& model) {
        return runGridMeanField(model, std::min(sweeps, request.steps.value_or(sweeps)), request.keep, context);
    });
    return {std::move(result.labels), std::move(result.probabilities)};
}

std::vector<double> computeMeanFieldEnergies(const Problem& problem, const Settings& settings,
                                             const RunContext& context)
{
    const int sweeps = getGridMeanFieldParameters().read(settings).sweeps;
    return withGrid(problem, settings,
                    [&](const GridModel& model) { return computeGridFreeEnergies(model, sweeps, context); });
}

}  // namespace

Method makeGraphCutMethod()
{
    return {.key = "graph-cut",
            .name = Text::tr("Graph cuts"),
            .summary = Text::tr("Minimises a contrast-sensitive Potts energy; exact for two labels."),
            .parameters = withGridParameters(getGraphCutParameters().getParameters()),
            .lengthKeys = {"grid-weight"},
            .strokeDefaults = {{"grid-weight", 30.0}},
            .stereoDefaults = {{"grid-weight", 5.0}, {"cycles", 1.0}},
            .solve =
                [](const Problem& problem, const Settings& settings, const SegmentRequest& request,
                   const RunContext& context) {
                    return Solution{runGraphCut(problem, settings, request.steps, context).labels};
                },
            .stepName = Text::tr("Move"),
            .energyName = Text::tr("Energy"),
            .computeEnergies =
                [](const Problem& problem, const Settings& settings, const RunContext& context) {
                    return runGraphCut(problem, settings, {}, context).energies;
                }};
}

Method makeGridMeanFieldMethod()
{
    return {.key = "grid-mean-field",
            .name = Text::tr("Grid mean field"),
            .summary = Text::tr("Sequential mean-field updates on the 8-connected pixel grid."),
            .parameters = withGridParameters(getGridMeanFieldParameters().getParameters()),
            .lengthKeys = {"grid-weight"},
            .strokeDefaults = {{"grid-weight", 30.0}},
            // A sweep propagates a label by only a few pixels, so the matching window must be wider.
            .stereoDefaults = {{"match-window", 2.6}, {"grid-weight", 12.0}, {"sweeps", 5.0}},
            .solve = solveByMeanField,
            .stepName = Text::tr("Sweep"),
            .energyName = Text::tr("Free energy"),
            .computeEnergies = computeMeanFieldEnergies};
}

}  // namespace segscope
