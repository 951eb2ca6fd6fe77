#include "core/metrics/internal/built_in_metrics.h"

#include "core/metrics/class_metrics.h"
#include "core/metrics/comparison.h"
#include "core/metrics/likelihood.h"
#include "core/metrics/region_metrics.h"
#include "core/metrics/registry.h"

namespace segscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Metric makeRandMetric(const PairPrior& prior, Metric metric)
{
    metric.ofTable = [prior](const Contingency& table, CellCosts costs) {
        return computeRandIndex(table, prior, costs);
    };
    return metric;
}

Metric makeLikelihoodMetric(const PairPrior& prior, Metric metric)
{
    metric.ofComparison = [prior](const Comparison& comparison) { return computeLikelihoodIndex(comparison, prior); };
    metric.ofGroundTruth = [prior](const Comparison& comparison, int truthIndex) {
        return computeSingleTruthLikelihood(comparison.makeContingency(truthIndex), prior);
    };
    metric.computeCostMap = [prior](const Comparison& comparison) { return computeLikelihoodCosts(comparison, prior); };
    return metric;
}

Metric makeBoundaryMetric(Score (BoundaryCounts::*value)() const, Metric metric)
{
    metric.family = Metric::Family::Boundary;
    metric.ofBoundaries = value;
    metric.ofComparison = [value](const Comparison& comparison) {
        return (comparison.getBoundaryMatch().pooled.*value)();
    };
    metric.ofGroundTruth = [value](const Comparison& comparison, int truthIndex) {
        return (comparison.getBoundaryMatch().byGroundTruth[truthIndex].*value)();
    };
    return metric;
}

Metric makeClassMetric(double (*value)(const PerClassCounts&), Metric metric)
{
    metric.family = Metric::Family::Class;
    metric.ofClasses = value;
    metric.ofTable = [value](const Contingency& table, CellCosts costs) {
        assignMisclassificationCosts(table, costs);
        return Score{value(countClasses(table))};
    };
    return metric;
}

Score computeNormalizedRandIndex(const Comparison& comparison)
{
    const Score& expected = comparison.getOptions().expectedPri;
    if (!expected.isDefined())
        return expected;
    if (expected.value == 1)
        return Score::makeUndefined(Text::tr("NPRI is undefined because the baseline's expected PRI is 1."));
    Score score = comparison.computeScore(findMetric("pri"));
    score.value = (score.value - expected.value) / (1 - expected.value);
    return score;
}

Score computeMeanOutlineDistance(const Comparison& comparison, int truthIndex)
{
    std::vector<Score> distances;
    for (const ClassDistance& distance : comparison.computeOutlineDistances(truthIndex))
        distances.push_back({distance.pixels});
    return distances.empty() ? Score::makeUndefined(Text::tr("No class is present in both maps."))
                             : computeMeanScore(distances);
}

std::vector<Metric> makePairMetrics()
{
    const std::string randSum = R"(\frac{1}{K} \sum_{k} \sum_{l \le m} w^{k}_{lm} \, \mathrm{agree}^{k}_{lm}, \quad )";
    const std::string likelihoodSum =
        R"(\exp \frac{1}{K} \sum_{k} \sum_{l \le m} w^{k}_{lm} \, \mathrm{mean}_{lm} \log \frac{a_{ij} + 0.1}{K + 0.2})";
    return {
        makeRandMetric(
            PairPrior::makePixelPairPrior(),
            {.key = "pri",
             .shortName = Text::tr("PRI"),
             .name = Text::tr("Probabilistic Rand index"),
             .formula =
                 Text::tr(R"(\frac{1}{K} \sum_{k} \frac{\text{pairs that agree with truth } k}{N(N - 1)/2})").str(),
             .explanation = Text::tr(
                 "The fraction of pixel pairs that the candidate and the ground truth both join or both separate. Large regions contain most pairs, so small objects have little weight.")}),
        {.key = "npri",
         .shortName = Text::tr("NPRI"),
         .name = Text::tr("Normalised probabilistic Rand index"),
         .range = {-infinity, 1},
         .formula = R"(\frac{\mathrm{PRI} - E}{1 - E})",
         .explanation = Text::tr(
             "PRI rescaled so that 0 corresponds to E, the mean PRI of a baseline set's ground truths against this image's. Baseline images are weighted equally."),
         .ofComparison = computeNormalizedRandIndex,
         .computeCostMap = [](const Comparison& comparison) { return comparison.computeCostMap(*findMetric("pri")); }},
        makeRandMetric(
            PairPrior::makeUniformPrior(),
            {.key = "upri",
             .shortName = Text::tr("UPRI"),
             .name = Text::tr("Uniform probabilistic Rand index"),
             .formula = randSum + R"(w_{lm} \propto 1)",
             .explanation = Text::tr(
                 "PRI with equal weight for every pair of ground-truth regions, so a small object counts as much as the background. A region also pairs with itself, and the weights sum to 1.")}),
        makeRandMetric(
            PairPrior::makeAreaPrior(),
            {.key = "apri",
             .shortName = Text::tr("APRI"),
             .name = Text::tr("Area-weighted probabilistic Rand index"),
             .formula = randSum + R"(w_{lm} \propto \frac{N_{l} + N_{m}}{2})",
             .explanation = Text::tr(
                 "Between PRI and UPRI: each pair of ground-truth regions is weighted by their mean area. A region also pairs with itself, and the weights sum to 1.")}),
        makeLikelihoodMetric(
            PairPrior::makePixelPairPrior(),
            {.key = "li",
             .shortName = Text::tr("LI"),
             .name = Text::tr("Likelihood index"),
             .formula = R"(\exp \mathrm{mean}_{i < j} \log \frac{a_{ij} + 0.1}{K + 0.2})",
             .explanation = Text::tr(
                 "The geometric mean, over pixel pairs, of the fraction of ground truths that agree with the candidate. Contradicting all of them is penalised far more than contradicting some.")}),
        makeLikelihoodMetric(
            PairPrior::makeUniformPrior(),
            {.key = "uli",
             .shortName = Text::tr("ULI"),
             .name = Text::tr("Uniform likelihood index"),
             .formula = likelihoodSum + R"(, \quad w_{lm} \propto 1)",
             .explanation = Text::tr(
                 "The likelihood index with UPRI's weights, which are equal for every pair of ground-truth regions and for each region with itself, and sum to 1.")}),
        makeLikelihoodMetric(
            PairPrior::makeAreaPrior(),
            {.key = "ali",
             .shortName = Text::tr("ALI"),
             .name = Text::tr("Area-weighted likelihood index"),
             .formula = likelihoodSum + R"(, \quad w_{lm} \propto \frac{N_{l} + N_{m}}{2})",
             .explanation = Text::tr(
                 "The likelihood index with APRI's weights, which are proportional to the mean area of a pair of ground-truth regions or of a region with itself, and sum to 1.")}),
        {.key = "ari",
         .shortName = Text::tr("ARI"),
         .name = Text::tr("Adjusted Rand index"),
         .range = {-0.5, 1},
         .formula =
             Text::tr(R"(\frac{\mathrm{RI} - \mathrm{RI}_{\text{chance}}}{1 - \mathrm{RI}_{\text{chance}}})").str(),
         .explanation = Text::tr(
             "The Rand index rescaled so that 0 is its expected value for random partitions with the same region sizes."),
         .ofTable = computeAdjustedRandIndex},
    };
}

std::vector<Metric> makeOverlapMetrics()
{
    return {
        {.key = "vi",
         .shortName = Text::tr("VI"),
         .name = Text::tr("Variation of information"),
         .higherIsBetter = false,
         .range = {0, infinity},
         .formula = R"(H(C \mid T) + H(T \mid C))",
         .explanation = Text::tr(
             "The conditional entropy of a pixel's region in one map given its region in the other, summed over both directions, in bits."),
         .ofTable = computeVariationOfInformation},
        {.key = "vi_split",
         .shortName = Text::tr("VI split"),
         .name = Text::tr("Information in false splits"),
         .higherIsBetter = false,
         .range = {0, infinity},
         .formula = R"(H(C \mid T) = \sum_{r, l} \frac{n_{rl}}{N} \log_{2} \frac{N_{l}}{n_{rl}})",
         .explanation =
             Text::tr("The part of VI, in bits, that is due to splitting ground-truth regions (oversegmentation)."),
         .ofTable = computeSplitEntropy},
        {.key = "vi_merge",
         .shortName = Text::tr("VI merge"),
         .name = Text::tr("Information in false merges"),
         .higherIsBetter = false,
         .range = {0, infinity},
         .formula = R"(H(T \mid C) = \sum_{r, l} \frac{n_{rl}}{N} \log_{2} \frac{M_{r}}{n_{rl}})",
         .explanation =
             Text::tr("The part of VI, in bits, that is due to merging ground-truth regions (undersegmentation)."),
         .ofTable = computeMergeEntropy},
        {.key = "gce",
         .shortName = Text::tr("GCE"),
         .name = Text::tr("Global consistency error"),
         .higherIsBetter = false,
         .formula = R"(\frac{1}{N} \min ( \sum_{r, l} n_{rl} \frac{M_{r} - n_{rl}}{M_{r}}, \, )"
                    R"(\sum_{r, l} n_{rl} \frac{N_{l} - n_{rl}}{N_{l}} ))",
         .explanation = Text::tr(
             "How far one map is from being a refinement of the other. A single region and one region per pixel both score a perfect 0."),
         .ofTable = computeGlobalConsistencyError},
        {.key = "lce",
         .shortName = Text::tr("LCE"),
         .name = Text::tr("Local consistency error"),
         .higherIsBetter = false,
         .formula =
             R"(\frac{1}{N} \sum_{r, l} n_{rl} \min ( \frac{M_{r} - n_{rl}}{M_{r}}, \, \frac{N_{l} - n_{rl}}{N_{l}} ))",
         .explanation = Text::tr(
             "Like GCE, but the direction of refinement may differ between pixels. It never exceeds GCE, and has the same degenerate optima."),
         .ofTable = computeLocalConsistencyError},
        {.key = "covering",
         .shortName = Text::tr("Covering"),
         .name = Text::tr("Segmentation covering"),
         .formula = R"(\sum_{l} \frac{N_{l}}{N} \max_{r} \frac{n_{rl}}{M_{r} + N_{l} - n_{rl}})",
         .explanation = Text::tr(
             "Each ground-truth region's best intersection over union with a candidate region, weighted by its area."),
         .ofTable = computeCovering,
         .poolsAreas = true},
    };
}

std::vector<Metric> makeBoundaryMetrics()
{
    return {
        makeBoundaryMetric(
            &BoundaryCounts::computePrecision,
            {.key = "boundary_precision",
             .shortName = Text::tr("Boundary P"),
             .name = Text::tr("Boundary precision"),
             .formula =
                 Text::tr(
                     R"(P = \frac{\text{candidate pixels matched in any truth}}{\text{candidate boundary pixels}})")
                     .str(),
             .explanation = Text::tr(
                 "The fraction of the candidate's thinned boundary pixels that are matched, one to one, in at least one ground truth.")}),
        makeBoundaryMetric(
            &BoundaryCounts::computeRecall,
            {.key = "boundary_recall",
             .shortName = Text::tr("Boundary R"),
             .name = Text::tr("Boundary recall"),
             .formula =
                 Text::tr(
                     R"(R = \frac{\sum_{k} \text{matched pixels of truth } k}{\sum_{k} \text{boundary pixels of truth } k})")
                     .str(),
             .explanation = Text::tr(
                 "The fraction of all ground-truth boundary pixels that the candidate matches, one to one, within the tolerance.")}),
        makeBoundaryMetric(
            &BoundaryCounts::computeF,
            {.key = "boundary_f",
             .shortName = Text::tr("Boundary F"),
             .name = Text::tr("Boundary F-measure"),
             .formula = R"(F = \frac{2 P R}{P + R})",
             .explanation = Text::tr(
                 "The harmonic mean of boundary precision and recall. It is insensitive to a small gap that merges two large regions.")}),
    };
}

std::vector<Metric> makeClassMetrics()
{
    return {
        makeClassMetric(computePixelAccuracy,
                        {.key = "accuracy",
                         .shortName = Text::tr("Accuracy"),
                         .name = Text::tr("Pixel accuracy"),
                         .formula = R"(\frac{1}{N} \sum_{c} n_{cc})",
                         .explanation = Text::tr("The fraction of correctly classified pixels.")}),
        makeClassMetric(computeMeanIou,
                        {.key = "iou",
                         .shortName = Text::tr("IoU"),
                         .name = Text::tr("Mean intersection over union"),
                         .formula = R"(\mathrm{mean}_{c} \frac{n_{cc}}{M_{c} + N_{c} - n_{cc}})",
                         .explanation = Text::tr("Each class's intersection over union, averaged over the classes "
                                                 "present in either map.")}),
        makeClassMetric(computeMeanDice,
                        {.key = "dice",
                         .shortName = Text::tr("Dice"),
                         .name = Text::tr("Mean Dice coefficient"),
                         .formula = R"(\mathrm{mean}_{c} \frac{2 n_{cc}}{M_{c} + N_{c}})",
                         .explanation = Text::tr("Each class's intersection over its mean area, averaged over the "
                                                 "classes present in either map.")}),
        {.key = "hausdorff95",
         .shortName = Text::tr("HD95"),
         .name = Text::tr("95% Hausdorff distance"),
         .family = Metric::Family::Class,
         .higherIsBetter = false,
         .range = {0, infinity},
         .formula = R"(\mathrm{mean}_{c} \max ( d_{95}(C_{c} \to T_{c}), \, d_{95}(T_{c} \to C_{c}) ))",
         .explanation =
             Text::tr("The distance in pixels within which 95% of a class's outline lies from its outline in "
                      "the other map, in the worse direction, averaged over the classes present in both."),
         .ofComparison =
             [](const Comparison& comparison) {
                 return computeMeanScore(comparison.computeScoresByGroundTruth(*findMetric("hausdorff95")));
             },
         .ofGroundTruth = computeMeanOutlineDistance,
         .computeCostMap =
             [](const Comparison& comparison) {
                 Raster<float> distances(comparison.getGroundTruths().size(), 1, 0);
                 for (int truthIndex = 0; truthIndex < comparison.getGroundTruths().getCount(); ++truthIndex)
                     comparison.computeOutlineDistances(truthIndex, &distances);
                 return distances;
             }},
    };
}

}  // namespace

MetricList makeBuiltInMetrics()
{
    MetricList metrics;
    for (const auto makeGroup : {makePairMetrics, makeOverlapMetrics, makeBoundaryMetrics, makeClassMetrics})
        for (Metric& metric : makeGroup())
            metrics.push_back(std::make_shared<const Metric>(std::move(metric)));
    return metrics;
}

}  // namespace segscope
