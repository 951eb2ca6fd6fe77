#include "core/crf/dense_crf.h"
#include "core/lessons/internal/lesson_helpers.h"
#include "core/lessons/internal/tiny_posterior.h"
#include "core/sampling/dense_crf_sampler.h"
#include "core/unary/unary.h"

namespace segscope {
namespace mean_field_lesson {
namespace {

constexpr Size size{4, 3};
constexpr int maxIterationCount = 15;
/// Large enough to couple all pixel pairs almost equally.
constexpr float smoothnessSigma = 100;

struct MeanFieldOptions {
    float coupling = 3.2F;
    int iterations = maxIterationCount;
    int sampleCount = 5000;
};

const ParameterTable<MeanFieldOptions>& getParameters()
{
    static const auto table =
        ParameterTable<MeanFieldOptions>()
            .add(&MeanFieldOptions::coupling, {.key = "coupling",
                                               .symbol = "w",
                                               .name = Text::tr("Coupling"),
                                               .help = Text::tr("The weight of the pairwise Potts term."),
                                               .limits = {0, 5}})
            .add(&MeanFieldOptions::iterations, {.key = "iterations",
                                                 .name = Text::tr("Iterations"),
                                                 .help = Text::tr("The number of mean-field updates."),
                                                 .limits = {0, maxIterationCount}})
            .add(&MeanFieldOptions::sampleCount,
                 {.key = "samples",
                  .name = Text::tr("Samples"),
                  .help = Text::tr("The total number of samples from four Gibbs chains."),
                  .limits = {10, 10'000},
                  .logarithmic = true});
    return table;
}

Raster<float> makeUnaryLogits()
{
    constexpr std::array logits{0.9F, 0.5F, 0.1F, -0.5F, 0.6F, 0.3F, -0.2F, -0.7F, 0.4F, 0.2F, -0.3F, -0.8F};
    return generateRaster(size, [&](int x, int y) { return logits[y * size.width + x]; });
}

/// Enumerates the energy ΣU − ½ΣΣ Kᵢⱼ[xᵢ = xⱼ], with the same kernel K as mean field.
TinyPosterior computeExactPosterior(const DenseCrf& crf)
{
    std::vector<Raster<float>> kernel;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            kernel.push_back(computeKernelWeights(crf.kernels, x, y));
    return {size, [&](const SampleMap& labels) {
                double energy = 0;
                for (size_t first = 0; first < size.area(); ++first) {
                    energy += crf.costs.pixel(first)[labels[first]];
                    for (size_t second = 0; second < first; ++second)
                        energy -= labels[first] == labels[second] ? kernel[first][second] : 0;
                }
                return energy;
            }};
}

TinyDistribution computeMeanFieldDistribution(const DenseCrf& crf, int iterations)
{
    const ProbabilityMap q = runMeanField(crf, iterations, Keep::LabelsAndProbabilities).probabilities;
    TinyDistribution product{size, {1}};
    for (size_t pixel = 0; pixel < size.area(); ++pixel) {
        const size_t half = product.probabilities.size();
        product.probabilities.resize(2 * half);
        for (size_t labeling = 0; labeling < half; ++labeling) {
            product.probabilities[half + labeling] = product.probabilities[labeling] * q.pixel(pixel)[1];
            product.probabilities[labeling] *= 1.0 - q.pixel(pixel)[1];
        }
    }
    return product;
}

double computeFreeEnergy(const TinyDistribution& q, const TinyPosterior& posterior)
{
    double sum = 0;
    for (size_t labeling = 0; labeling < q.probabilities.size(); ++labeling)
        if (const double probability = q.probabilities[labeling]; probability > 0)
            sum += probability * (posterior.energies[labeling] + std::log(probability));
    return sum;
}

LessonView computeView(const Project& project)
{
    const MeanFieldOptions options = getParameters().read(project.settings);
    const auto costs = makeUnaryFromLogits(makeUnaryLogits()).costs;
    const DenseCrf crf{*costs, {.size = size, .gaussianSigma = smoothnessSigma, .gaussianWeight = options.coupling}};
    const TinyPosterior exact = computeExactPosterior(crf);
    const TinyDistribution meanField = computeMeanFieldDistribution(crf, options.iterations);
    const TinyDistribution sampled = sampleDistribution(
        makeDenseCrfSampler(
            {.costs = costs,
             .appearance = makeShared(Lattice({size, smoothnessSigma}, Lattice::Normalization::Symmetric)),
             .smoothnessSigma = smoothnessSigma,
             .smoothnessWeight = options.coupling}),
        options.sampleCount);

    Series descent{.name = Text::tr("F(Q)"), .color = getSeriesColor(4)};
    for (int iteration = 0; iteration <= maxIterationCount; ++iteration)
        descent.points.push_back(
            {double(iteration), computeFreeEnergy(computeMeanFieldDistribution(crf, iteration), exact)});
    const Point reached = descent.points[options.iterations];
    const double divergence = std::max(0.0, reached.y + exact.logPartition);
    const PlotFigure energyPlot{PlotAxis{Text::tr("Iteration"), Range{0, maxIterationCount}},
                                PlotAxis{},
                                {descent,
                                 {Text::tr("−log Z"),
                                  {{0, -exact.logPartition}, {maxIterationCount, -exact.logPartition}},
                                  Series::Style::Dashed},
                                 {.points = {reached}, .style = Series::Style::Points, .color = getSeriesColor(4)}}};
    const PlotFigure areaPlot{
        PlotAxis{Text::tr("Number of orange pixels"), Range{-0.5, 12.5}},
        PlotAxis{Text::tr("Probability")},
        {{Text::tr("Exact"), exact.computeAreaDistribution(), Series::Style::Bars, getSeriesColor(5)},
         {Text::tr("Mean field"), meanField.computeAreaDistribution(), Series::Style::Line, getSeriesColor(4)},
         {Text::tr("Samples"), sampled.computeAreaDistribution(), Series::Style::Points, getSeriesColor(2)}}};

    return {
        .figures =
            {{"evidence",
              Text::tr("Unary P(orange)"),
              {0, 0, 2},
              makeProbabilityGrid(size, computeMeanFieldDistribution(crf, 0).computeMarginals())},
             {"exact", Text::tr("Exact marginals"), {0, 1, 2}, makeProbabilityGrid(size, exact.computeMarginals())},
             {"mean-field", Text::tr("Mean field"), {0, 2, 2}, makeProbabilityGrid(size, meanField.computeMarginals())},
             {"samples", Text::tr("Samples"), {0, 3, 2}, makeProbabilityGrid(size, sampled.computeMarginals())},
             {"areas", Text::tr("All 4096 labellings"), {2, 0, 3, 2}, areaPlot},
             {"free-energy",
              Text::tr("Free energy: the gap is KL"),
              {2, 2, 3, 2},
              energyPlot,
              [](Point at) {
                  return Settings{{"iterations", std::clamp<double>(std::round(at.x), 0, maxIterationCount)}};
              }}},
        .finding = Text::tr("KL = %1 nats. The marginals are off by up to %2 in mean field, and %3 in the samples.")
                       .arg(formatScore(divergence, 2), formatScore(meanField.computeMaxError(exact), 2),
                            formatScore(sampled.computeMaxError(exact), 2)),
        .results = {{"kl", divergence},
                    {"free_energy", reached.y},
                    {"log_partition", exact.logPartition},
                    {"largest_error.mean_field", meanField.computeMaxError(exact)},
                    {"largest_error.samples", sampled.computeMaxError(exact)}},
        .formula = R"(F(Q) = \sum_{x} Q(x) \, [E(x) + \log Q(x)] = \mathrm{KL}(Q \Vert P) - \log Z)"};
}

}  // namespace
}  // namespace mean_field_lesson

Lesson makeMeanFieldLesson()
{
    using namespace mean_field_lesson;
    return {
        .key = "mean-field",
        .title = Text::tr("Mean field and exact inference"),
        .question = Text::tr("Can you trust mean field's probabilities?"),
        .explanation = Text::tr(
            "With twelve fully connected pixels, the posterior can be enumerated. Strong coupling makes it bimodal: nearly all orange or nearly all blue. Mean field assumes independent pixels, so it picks one mode and is overconfident. Sampling is slower, but covers both modes."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
