#include "core/image/labels.h"
#include "core/metrics/baseline_set.h"
#include "core/metrics/likelihood.h"
#include "core/metrics/registry.h"
#include "tests/support/checks.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <numeric>

using namespace segscope;
using test::makeLabelMap;

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(actual, 0, 'g', 12).arg(expected, 0, 'g', 12)))

namespace {

std::vector<GroundTruth> makeGroundTruths(const std::vector<LabelMap>& maps)
{
    std::vector<GroundTruth> groundTruths;
    for (const LabelMap& map : maps)
        groundTruths.push_back({std::make_shared<LabelMap>(map)});
    return groundTruths;
}

double computeScore(const char* key, const LabelMap& candidate, const std::vector<LabelMap>& groundTruths,
                    bool splitComponents = false)
{
    return Comparison(GroundTruthSet(makeGroundTruths(groundTruths), splitComponents), candidate)
        .computeScore(findMetric(key))
        .value;
}

LabelMap generateLabels(Size size, const std::function<Label(int, int)>& label)
{
    LabelMap map(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            map.at(x, y) = label(x, y);
    return map;
}

struct Case {
    LabelMap candidate;
    std::vector<LabelMap> groundTruths;
};

Case makeRandomCase(Random& random)
{
    const Size size{3 + random.drawIndex(7), 2 + random.drawIndex(6)};
    Case result{test::makeRandomLabels(size, 1 + random.drawIndex(6), random)};
    result.candidate[random.drawIndex(6)] = noLabel;
    for (int groundTruth = random.drawIndex(4); groundTruth >= 0; --groundTruth) {
        result.groundTruths.push_back(test::makeRandomLabels(size, 1 + random.drawIndex(5), random));
        result.groundTruths.back()[random.drawIndex(3)] = noLabel;
    }
    return result;
}

/// The brute-force definition: the mean over ground truths of the weighted mean over label pairs of `value`.
double averageOverPairs(const Case& input, char prior,
                        const std::function<double(size_t, size_t, const LabelMap&)>& value)
{
    std::vector<size_t> scored;
    for (size_t i = 0; i < input.candidate.pixelCount(); ++i)
        if (std::ranges::none_of(input.groundTruths,
                                 [&](const LabelMap& groundTruth) { return groundTruth[i] == noLabel; }))
            scored.push_back(i);
    double total = 0;
    for (const LabelMap& groundTruth : input.groundTruths) {
        std::map<Label, double> areas;
        std::map<std::pair<Label, Label>, std::vector<double>> values;
        for (const size_t i : scored) {
            ++areas[groundTruth[i]];
            for (const size_t j : scored)
                if (i < j)
                    values[std::minmax(groundTruth[i], groundTruth[j])].push_back(value(i, j, groundTruth));
        }
        double sum = 0;
        double weights = 0;
        for (const auto& [labels, list] : values) {
            const auto count = static_cast<double>(list.size());
            const double weight = prior == 'u' ? 1 : prior == 'a' ? areas[labels.first] + areas[labels.second] : count;
            sum += weight * std::accumulate(list.begin(), list.end(), 0.0) / count;
            weights += weight;
        }
        total += sum / weights / static_cast<double>(input.groundTruths.size());
    }
    return total;
}

}  // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMatchesWorkedExamples()
    {
        const LabelMap groundTruth = makeLabelMap(4, {1, 2, 3, 2});
        const std::pair<const char*, double> expected[] = {{"pri", 1.0 / 6}, {"upri", 0.25},    {"apri", 1.0 / 3},
                                                           {"vi", 1.5},      {"vi_merge", 1.5}, {"vi_split", 0},
                                                           {"gce", 0},       {"ari", 0},        {"covering", 0.375}};
        for (const auto& [key, value] : expected)
            COMPARE_NEAR(computeScore(key, makeLabelMap(4, {0, 0, 0, 0}), {groundTruth}), value, 1e-12);
        COMPARE_NEAR(computeScore("uli", makeLabelMap(4, {0, 0, 0, 0}), {groundTruth}), 0.151763, 5e-7);
        COMPARE_NEAR(computeScore("vi", makeLabelMap(3, {1, 1, 0}), {makeLabelMap(3, {1, 2, 3})}), 2.0 / 3, 1e-12);
        COMPARE_NEAR(computeScore("ari", makeLabelMap(4, {0, 0, 1, 2}), {makeLabelMap(4, {0, 0, 1, 1})}), 4.0 / 7,
                     1e-12);

        const LabelMap sides = generateLabels({512, 512}, [](int x, int) { return x / 256; });
        const LabelMap halves = generateLabels({512, 512}, [](int, int y) { return y / 256; });
        COMPARE_NEAR(computeScore("pri", sides, {halves}), 131071.0 / 262143, 1e-12);
        COMPARE_NEAR(computeScore("vi", sides, {halves}), 2.0, 1e-12);
        COMPARE_NEAR(computeScore("gce", sides, {halves}), 0.5, 1e-12);
        COMPARE_NEAR(computeScore("lce", sides, {halves}), 0.5, 1e-12);

        const auto makeObjectMask = [](int area) {
            return generateLabels({100, 100}, [=](int x, int y) { return 100 * y + x < area; });
        };
        COMPARE_NEAR(computeScore("pri", makeObjectMask(1450), {makeObjectMask(500)}), 0.828033, 5e-7);
        COMPARE_NEAR(computeScore("upri", makeObjectMask(1450), {makeObjectMask(500)}), 0.906660, 5e-7);
        COMPARE_NEAR(computeScore("uli", makeObjectMask(1450), {makeObjectMask(500)}), 0.732838, 5e-7);
        COMPARE_NEAR(computeScore("pri", makeObjectMask(0), {makeObjectMask(500)}), 0.904990, 5e-7);
        COMPARE_NEAR(computeScore("upri", makeObjectMask(0), {makeObjectMask(500)}), 2.0 / 3, 1e-12);
        COMPARE_NEAR(computeScore("uli", makeObjectMask(0), {makeObjectMask(500)}), 0.412174, 5e-7);
    }

    void testPairMetricsMatchBruteForce()
    {
        test::forEachSimdTarget([] {
            Random random(1);
            for (int trial = 0; trial < 25; ++trial) {
                const Case input = makeRandomCase(random);
                const auto agrees = [&](size_t i, size_t j, const LabelMap& groundTruth) {
                    return (input.candidate[i] == input.candidate[j]) == (groundTruth[i] == groundTruth[j]) ? 1.0 : 0.0;
                };
                const auto computeLogLikelihood = [&](size_t i, size_t j, const LabelMap&) {
                    double agreeing = 0.1;
                    for (const LabelMap& groundTruth : input.groundTruths)
                        agreeing += agrees(i, j, groundTruth);
                    return std::log(agreeing / (static_cast<double>(input.groundTruths.size()) + 0.2));
                };
                for (const char* key : {"pri", "upri", "apri"})
                    COMPARE_NEAR(computeScore(key, input.candidate, input.groundTruths),
                                 averageOverPairs(input, *key, agrees), 1e-12);
                for (const char* key : {"li", "uli", "ali"})
                    COMPARE_NEAR(computeScore(key, input.candidate, input.groundTruths),
                                 std::exp(averageOverPairs(input, *key, computeLogLikelihood)), 1e-12);
                const GroundTruthSet groundTruths(makeGroundTruths(input.groundTruths));
                const Score linear =
                    computeLikelihoodIndex(Comparison(groundTruths, input.candidate), {}, {.power = 1, .smoothing = 0});
                COMPARE_NEAR(linear.value, averageOverPairs(input, 'p', agrees), 1e-12);
            }
        });
    }

    void testScoresAreInvariantToRelabelingAndIgnoredPixels()
    {
        const MetricList metrics = findMetrics("region,boundary");
        const auto computeAllScores = [&](const Case& input, const LabelMap& baselineMap) {
            const GroundTruthSet groundTruths(makeGroundTruths(input.groundTruths));
            BaselineSet baseline;
            baseline.addImage(makeGroundTruths({baselineMap}));
            return Comparison(groundTruths, input.candidate, {.expectedPri = baseline.computeExpectedPri(groundTruths)})
                .computeScores(metrics);
        };
        std::map<std::string, int> definedCounts;
        Random random(2);
        for (int trial = 0; trial < 30; ++trial) {
            const Case input = makeRandomCase(random);
            Case renamed = input;
            std::vector<Label> ids{0, 9, 255, 70'000, 2'000'000'000, 3};
            random.shuffle(ids);
            renameLabels(renamed.candidate, ids);
            for (LabelMap& groundTruth : renamed.groundTruths) {
                random.shuffle(ids);
                renameLabels(groundTruth, ids);
                renamed.candidate[std::ranges::find(groundTruth.values(), noLabel) - groundTruth.values().begin()] = 77;
            }
            LabelMap baselineMap = test::makeRandomLabels(input.candidate.size(), 3, random);
            const std::vector<Score> expected = computeAllScores(input, baselineMap);
            renameLabels(baselineMap, ids);
            const std::vector<Score> actual = computeAllScores(renamed, baselineMap);
            for (size_t index = 0; index < metrics.size(); ++index) {
                QCOMPARE(1 + actual[index].value, 1 + expected[index].value);
                definedCounts[metrics[index]->key] += expected[index].isDefined() ? 1 : 0;
            }
        }
        // An undefined score is NaN, and QCOMPARE finds two NaNs equal.
        for (const auto& [key, count] : definedCounts)
            QVERIFY2(count > 0, key.c_str());
    }

    void testCostMapsSumToLoss()
    {
        Random random(3);
        for (int trial = 0; trial < 10; ++trial) {
            const Case input = makeRandomCase(random);
            const GroundTruthSet groundTruths(makeGroundTruths(input.groundTruths));
            const Comparison comparison(groundTruths, input.candidate);
            const auto computeTotalCost = [](const Comparison& source, const Metric& metric) {
                const Raster<float> costs = source.computeCostMap(metric);
                return std::accumulate(costs.values().begin(), costs.values().end(), 0.0);
            };
            for (const MetricPointer& metric : findMetrics("pri,upri,apri,ari,vi,gce,lce,covering,accuracy")) {
                const double value = comparison.computeScore(metric).value;
                COMPARE_NEAR(computeTotalCost(comparison, *metric), metric->higherIsBetter ? 1 - value : value, 1e-5);
            }
            const MetricPointer uli = findMetric("uli");
            const Comparison other(groundTruths, input.groundTruths.front());
            COMPARE_NEAR(computeTotalCost(comparison, *uli) - computeTotalCost(other, *uli),
                         std::log(other.computeScore(uli).value / comparison.computeScore(uli).value), 1e-5);
        }
    }

    void testClassMetricsCountUnlabeledAsWrong()
    {
        const LabelMap groundTruth = makeLabelMap(6, {0, 0, 1, 1, 1, noLabel});
        const LabelMap candidate = makeLabelMap(6, {0, noLabel, 1, 1, 2, 3});
        COMPARE_NEAR(computeScore("accuracy", candidate, {groundTruth}), 0.6, 1e-12);
        COMPARE_NEAR(computeScore("iou", candidate, {groundTruth}), (0.5 + 2.0 / 3 + 0) / 3, 1e-12);
        COMPARE_NEAR(computeScore("dice", candidate, {groundTruth}), (2.0 / 3 + 0.8 + 0) / 3, 1e-12);
        const auto makeSplitMask = [](int cut) {
            return generateLabels({40, 30}, [=](int x, int) { return x >= cut; });
        };
        COMPARE_NEAR(computeScore("hausdorff95", makeSplitMask(17), {makeSplitMask(20)}), 3.0, 1e-12);
    }

    void testSplitsComponentsOnlyOnRequest()
    {
        const LabelMap groundTruth = makeLabelMap(3, {0, 1, 0});
        COMPARE_NEAR(computeScore("pri", makeLabelMap(3, {0, 1, 2}), {groundTruth}), 2.0 / 3, 1e-12);
        QCOMPARE(computeScore("pri", makeLabelMap(3, {0, 1, 2}), {groundTruth}, true), 1.0);
        QVERIFY(std::isnan(computeScore("iou", groundTruth, {groundTruth}, true)));
    }

    void testUndefinedScoresHaveReason()
    {
        const GroundTruthSet allIgnored(
            makeGroundTruths({makeLabelMap(2, {0, noLabel}), makeLabelMap(2, {noLabel, 0})}));
        for (const Score& score : Comparison(allIgnored, makeLabelMap(2, {0, 0})).computeScores(getAllMetrics()))
            QVERIFY(!score.isDefined() && !score.undefinedReason.empty());
        const GroundTruthSet onePixel(makeGroundTruths({makeLabelMap(1, {0})}));
        for (const Score& score : Comparison(onePixel, makeLabelMap(1, {0})).computeScores(getAllMetrics()))
            QCOMPARE(score.isDefined(), score.undefinedReason.empty());
        QVERIFY(test::captureErrorMessage([&] { Comparison(onePixel, makeLabelMap(2, {0, 0})); }).contains("2×1"));
    }

    void testBaselineTransposesAndWeightsImagesEqually()
    {
        const GroundTruthSet groundTruths(makeGroundTruths({makeLabelMap(4, {0, 0, 1, 1})}));
        BaselineSet baseline;
        baseline.addImage(makeGroundTruths({makeLabelMap(1, {5, 5, 6, 6})}));
        baseline.addImage(makeGroundTruths({makeLabelMap(4, {0, 0, 0, 0}), makeLabelMap(4, {0, 1, 2, 3})}));
        baseline.addImage(makeGroundTruths({makeLabelMap(3, {0, 0, 0})}));
        const Comparison comparison(groundTruths, makeLabelMap(4, {0, 0, 1, 2}),
                                    {.expectedPri = baseline.computeExpectedPri(groundTruths)});
        COMPARE_NEAR(comparison.computeScore(findMetric("npri")).value, (5.0 / 6 - 0.75) / 0.25, 1e-12);
    }

    void testLimitsWorkForManyLabelsAndGroundTruths()
    {
        const Size size{800, 600};
        const LabelMap perPixelLabels = generateLabels(size, [&](int x, int y) { return y * size.width + x; });
        const GroundTruthSet perPixelTruth(makeGroundTruths({perPixelLabels}));
        QCOMPARE(Comparison(perPixelTruth, perPixelLabels).computeScore(findMetric("upri")).value, 1.0);
        QCOMPARE(Comparison(perPixelTruth, perPixelLabels).computeScore(findMetric("uli")).value, 1.1 / 1.2);

        Random random(4);
        std::vector<LabelMap> noisy;
        while (noisy.size() < 100)
            noisy.push_back(test::makeRandomLabels({280, 260}, 2, random));
        const GroundTruthSet groundTruths(makeGroundTruths(noisy));
        const std::vector<Score> scores = Comparison(groundTruths, noisy.front()).computeScores(findMetrics("pri,uli"));
        COMPARE_NEAR(scores[0].value, 0.505, 1e-3);
        QVERIFY(QString::fromStdString(scores[1].undefinedReason.str()).contains("72800 regions"));
    }

    void testFindsRegisteredMetricByKey()
    {
        const auto computeOne = [](const Comparison&) { return Score{1}; };
        registerMetric({.key = "added", .ofComparison = computeOne});
        QCOMPARE(findMetrics("pri, added,pri").size(), 2U);
        QVERIFY(test::captureErrorMessage([&] {
                    registerMetric({.key = "pri", .ofComparison = computeOne});
                }).contains("built-in"));
        QVERIFY(test::captureErrorMessage([] { findMetrics("pri,nonsense"); }).contains("nonsense"));
    }
};

QTEST_APPLESS_MAIN(ScoresTest)
#include "scores_test.moc"
