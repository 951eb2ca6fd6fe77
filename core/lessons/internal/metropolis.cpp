#include "core/base/parallel.h"
#include "core/lessons/internal/lesson_helpers.h"
#include "core/lessons/internal/tiny_posterior.h"
#include "core/sampling/level_set_sampler.h"
#include "core/unary/unary.h"

#include <numbers>
#include <numeric>

namespace segscope {
namespace metropolis_lesson {
namespace {

constexpr double maxBias = 2;
constexpr Size imageSize{72, 54};
constexpr Point discCenter{36, 27};
constexpr double discRadius = 20;

struct MetropolisOptions {
    double bias = 1;
    int step = 1;
    bool usesRatio = true;
};

const ParameterTable<MetropolisOptions>& getParameters()
{
    static const auto table =
        ParameterTable<MetropolisOptions>()
            .add(&MetropolisOptions::bias,
                 {.key = "bias",
                  .name = Text::tr("Bias of the proposals"),
                  .help = Text::tr(
                      "The strength of the gradient term: 0 is an unbiased proposal, and 1 is the Langevin drift."),
                  .limits = {0, maxBias}})
            .add(&MetropolisOptions::step, {.key = "step",
                                            .name = Text::tr("Step"),
                                            .help = Text::tr("Which proposal of the chain to show."),
                                            .limits = {1, 40}})
            .add(&MetropolisOptions::usesRatio,
                 {.key = "ratio",
                  .name = Text::tr("Use the forward-backward ratio"),
                  .help = Text::tr("Without it the chain samples the wrong distribution.")});
    return table;
}

std::shared_ptr<const Model> makeModel(const Raster<float>& logits, float lengthWeight)
{
    const Evidence evidence{makeShared(logits), makeShared(EdgeMap(logits.size(), neighborOffsets.size(), 1)),
                            makeUnaryFromLogits(logits).costs};
    return std::make_shared<Model>(evidence, ModelOptions{.lengthWeight = lengthWeight, .contrast = 0});
}

/// Returns a 3×3 model, whose posterior can be enumerated.
const std::shared_ptr<const Model>& getTinyModel()
{
    static const auto model = makeModel(Raster<float>({3, 3}, 1, 1), 0.5F);
    return model;
}

InjectedFault selectFault(bool usesRatio)
{
    return usesRatio ? InjectedFault::None : InjectedFault::NoForwardBackwardRatio;
}

SamplerFactory makeSamplerFactory(const std::shared_ptr<const Model>& model, int shapeScale, double bias,
                                  bool usesRatio)
{
    return makeLevelSetSampler(model, {.shapeScale = shapeScale, .biasStrength = bias}, selectFault(usesRatio));
}

Proposal drawProposal(Sampler& sampler, Random& random)
{
    return static_cast<LevelSetSampler&>(sampler).proposeOnce(random);
}

/// Returns the mean log posterior ratio and the mean log forward-backward ratio, over proposals that flip one pixel of
/// a random labeling.
std::array<double, 2> computeMeanLogRatios(double bias)
{
    constexpr int count = 1000;
    const SamplerFactory factory = makeSamplerFactory(getTinyModel(), 0, bias, true);
    std::array<double, 2> means{};
    for (int start = 0; start < count; ++start) {
        Random random(1, start);
        const Proposal proposal = drawProposal(*factory(0, random), random);
        means[0] += proposal.logPosteriorRatio / count;
        means[1] += proposal.logForwardBackwardRatio / count;
    }
    return means;
}

std::vector<Series> computeRatioCurves()
{
    constexpr int stepCount = 8;
    const std::vector<Point> points(stepCount + 1);
    std::vector<Series> curves{{.name = Text::tr("Posterior"), .points = points, .color = getSeriesColor(2)},
                               {.name = Text::tr("Forward-backward"), .points = points, .color = getSeriesColor(4)}};
    parallelFor(stepCount + 1, [&](int step) {
        const double bias = maxBias * step / stepCount;
        for (size_t index = 0; const double mean : computeMeanLogRatios(bias))
            curves[index++].points[step] = {bias, mean};
    });
    return curves;
}

/// Returns one proposal for the boundary of a low-contrast disc. The warm-up ignores `options`, because an unbiased
/// chain would rarely find the disc.
Proposal drawDisplayedProposal(const MetropolisOptions& options)
{
    const auto getLogit = [](int x, int y) {
        return std::hypot(x + 0.5 - discCenter.x, y + 0.5 - discCenter.y) < discRadius ? 0.06F : -0.06F;
    };
    static const auto model = makeModel(generateRaster(imageSize, getLogit), 0.03F);
    constexpr int seedWithClearFirstStep = 47;
    Random random(seedWithClearFirstStep);
    const std::unique_ptr sampler = makeSamplerFactory(model, 16, 1, true)(0, random);
    for (int warmUp = 0; warmUp < 20; ++warmUp)
        sampler->transition(random);
    static_cast<LevelSetSampler&>(*sampler).overrideProposal(options.bias, selectFault(options.usesRatio));
    Proposal proposal;
    for (int step = 0; step < options.step; ++step)
        proposal = drawProposal(*sampler, random);
    return proposal;
}

ImageFigure makeDiscFigure(LabelMap labels)
{
    constexpr int corners = 64;
    Mark outline{.size = 0.6, .color = black};
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        outline.points.push_back(
            {discCenter.x + discRadius * std::cos(angle), discCenter.y + discRadius * std::sin(angle)});
    }
    ImageFigure figure = makeLabelFigure(std::move(labels));
    figure.marks.push_back(std::move(outline));
    return figure;
}

void addProposal(LessonView& view, const Proposal& proposal)
{
    Raster<float> strength =
        generateRaster(proposal.before.size(), [&](int x, int y) { return std::abs(proposal.perturbation.at(x, y)); });
    ImageFigure perturbation = makeHeatFigure(strength, std::ranges::max(strength.values()));
    for (const Proposal::Point& point : proposal.points)
        if (point.selected)
            addHandle(perturbation.marks, {point.x + 0.5, point.y + 0.5}, 1.5);
    const LabelMap changed = generateRaster(proposal.before.size(), [&](int x, int y) -> Label {
        return proposal.proposed.at(x, y) == proposal.before.at(x, y) ? proposal.before.at(x, y) : noLabel;
    });
    const auto makeRow = [](const Text& name, double logRatio) {
        return std::vector<TextTable::Cell>{{name.str()},
                                            {formatScore(logRatio, 2), std::clamp(logRatio / 2, -1.0, 1.0)}};
    };
    const TextTable ratios{{{{}, {"log"}},
                            makeRow(Text::tr("Posterior"), proposal.logPosteriorRatio),
                            makeRow(Text::tr("Forw.-back."), proposal.logForwardBackwardRatio),
                            makeRow(Text::tr("Product"), proposal.logPosteriorRatio + proposal.logForwardBackwardRatio),
                            {{Text::tr("Random u").str()}, {formatScore(std::log(proposal.uniform), 2)}}}};
    view.figures.push_back(
        {"before", Text::tr("State and true disc"), {0, 0, 2}, makeDiscFigure(toLabelMap(proposal.before))});
    view.figures.push_back({"perturbation", Text::tr("Perturbation"), {0, 1, 2}, perturbation});
    view.figures.push_back({"proposed", Text::tr("Proposed flips (white)"), {0, 2, 2}, makeDiscFigure(changed)});
    view.figures.push_back(
        {"decision", proposal.accepted ? Text::tr("Accepted") : Text::tr("Rejected"), {0, 3, 2}, ratios});
}

LessonView computeView(const Project& project)
{
    constexpr int transitions = 3000;
    const MetropolisOptions options = getParameters().read(project.settings);
    static const TinyPosterior exact(getTinyModel()->size(), [](const SampleMap& labels) {
        double energy = getTinyModel()->computeBoundaryEnergy(labels);
        for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
            energy += getTinyModel()->getFixedCosts()[labels[pixel]][pixel];
        return energy;
    });
    const TinyDistribution sampled =
        sampleDistribution(makeSamplerFactory(getTinyModel(), 0, options.bias, options.usesRatio), transitions);
    const auto computeMeanArea = [](const TinyDistribution& distribution) {
        const std::vector<double> marginals = distribution.computeMarginals();
        return std::accumulate(marginals.begin(), marginals.end(), 0.0);
    };
    const auto [posteriorRatio, proposalRatio] = computeMeanLogRatios(options.bias);

    static const std::vector<Series> curves = computeRatioCurves();
    constexpr Range displayedRange{-3.5, 1.5};
    PlotFigure ratioPlot{PlotAxis{Text::tr("Bias"), Range{0, maxBias}},
                         PlotAxis{Text::tr("Mean log ratio"), displayedRange}, curves};
    ratioPlot.series.push_back(makeVerticalGuide(options.bias, displayedRange));
    const PlotFigure areaPlot{
        PlotAxis{Text::tr("Number of orange pixels"), Range{-0.5, 9.5}},
        PlotAxis{Text::tr("Probability")},
        {{Text::tr("Exact"), exact.computeAreaDistribution(), Series::Style::Bars, getSeriesColor(5)},
         {Text::tr("The chain"), sampled.computeAreaDistribution(), Series::Style::Line, getSeriesColor(4)}}};

    const Text finding = options.usesRatio
                             ? Text::tr("With the ratio, the chain's mean area is %1; the exact one is %2.")
                             : Text::tr("Without the ratio, the chain's mean area is %1; the exact one is %2.");
    LessonView result{
        .finding = finding.arg(formatScore(computeMeanArea(sampled), 2)).arg(formatScore(computeMeanArea(exact), 2)),
        .results = {{"mean_log_ratio.posterior", posteriorRatio},
                    {"mean_log_ratio.forward_backward", proposalRatio},
                    {"mean_area.chain", computeMeanArea(sampled)},
                    {"mean_area.exact", computeMeanArea(exact)}},
        .formula =
            Text::tr(
                R"(\text{accept if } \, u < \frac{p(x\prime )}{p(x)} \cdot \frac{q(x \mid x\prime )}{q(x\prime  \mid x)} = )"
                R"(\text{posterior ratio} \times \text{forward-backward ratio})")
                .str()};
    addProposal(result, drawDisplayedProposal(options));
    result.figures.push_back(
        {"ratios", Text::tr("Many proposals on 3×3 pixels"), {2, 0, 3, 2}, ratioPlot, [](Point at) {
             return Settings{{"bias", std::clamp(std::round(20 * at.x) / 20, 0.0, maxBias)}};
         }});
    result.figures.push_back({"areas", Text::tr("Their stationary distribution"), {2, 2, 3, 2}, areaPlot});
    return result;
}

}  // namespace
}  // namespace metropolis_lesson

Lesson makeMetropolisLesson()
{
    using namespace metropolis_lesson;
    return {
        .key = "metropolis-hastings",
        .title = Text::tr("One Metropolis-Hastings step"),
        .question = Text::tr("What does a gradient-biased proposal cost?"),
        .explanation = Text::tr(
            "A biased proposal lowers the energy, which raises the posterior ratio. But it makes the reverse move less likely than the forward move, which lowers the forward-backward (Hastings) ratio. Without that ratio, the chain concentrates too much on the mode."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
