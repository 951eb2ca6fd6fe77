#include "core/io/write.h"
#include "core/workflows/metric_learning.h"
#include "tests/support/checks.h"
#include "tests/support/cli.h"
#include "tests/support/extrema.h"
#include "tests/support/files.h"
#include "tests/support/simulated_preferences.h"

#include <QJsonArray>
#include <QTest>

using namespace segscope;
using test::runCli;
using test::simulatePreferences;

namespace {

Agreement getAgreement(const MetricLearningResult& result, const char* key)
{
    return std::ranges::find(result.fit.results, key, &MetricFit::Result::key)->heldOut;
}

}  // namespace

class MetricLearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRecoversSimulatedForm()
    {
        for (const PairForm& form : {PairForm{{1, 0, 4}, 0}, PairForm{{0, 0, 0.25}, 1}}) {
            const MetricLearningResult result =
                learnFromPreferences(simulatePreferences(*makePairMetric(form), 30, 1), 0);
            QCOMPARE(result.fit.learned->form.getKey().c_str(), form.getKey().c_str());
            QVERIFY(result.fit.learned->formWeight > 0.5 && getAgreement(result, "form").fraction > 0.99);
        }
    }

    void testRecoversSimulatedBlend()
    {
        const LearnedMetric known{.weights = {{"boundary_f", 0.4}, {"covering", 0.6}}};
        const MetricLearningResult result = learnFromPreferences(simulatePreferences(known.toMetric(), 40, 2), 0);
        QVERIFY(getAgreement(result, "learned").interval.low >
                test::maxOrNan(getAgreement(result, "covering").fraction, getAgreement(result, "boundary_f").fraction));
        std::map<std::string, double> weights = result.fit.learned->weights;
        // F is nearly the mean of precision and recall, so only the sum of their weights is identifiable.
        const double boundary = weights["boundary_f"] + weights["boundary_precision"] + weights["boundary_recall"];
        QVERIFY2(std::abs(boundary - 0.4) < 0.1 && std::abs(weights["covering"] - 0.6) < 0.2,
                 result.fit.learned->getDescription().str().c_str());
    }

    void testRandomPreferencesGiveChanceAccuracy()
    {
        std::vector<Preference> preferences = simulatePreferences(*findMetric("pri"), 20, 3);
        Random random(1);
        for (Preference& preference : preferences)
            if (random.drawUniform() < 0.5)
                std::swap(preference.better, preference.worse);
        const Range interval = getAgreement(learnFromPreferences(preferences, 0), "learned").interval;
        QVERIFY(interval.low < 0.5 && interval.high > 0.45);
    }

    void testWilsonIntervalWidensWithClusters()
    {
        std::vector<MetricDataset::Example> examples(100);
        MetricExampleList list;
        std::vector<double> credits;
        for (int index = 0; index < 100; ++index) {
            examples[index].cluster = index;
            list.push_back(&examples[index]);
            credits.push_back(index < 80 ? 1 : 0);
        }
        const Range independent = computeAgreement(list, credits).interval;
        QVERIFY(std::abs(independent.low - 0.7112) < 0.001 && std::abs(independent.high - 0.8666) < 0.001);
        for (MetricDataset::Example& example : examples)
            example.cluster /= 10;
        QVERIFY(computeAgreement(list, credits).interval.low < 0.55);
    }

    void testScoresWithSavedMetric()
    {
        const test::TemporaryDirectory directory;
        writeBytes(directory / "v1.json", R"({"metric-version": 1, "metric-weight-vi": 0.25, "metric-form-weight": 0.75,
            "metric-form-first-power": 0, "metric-form-second-power": 0, "metric-form-within-region": 1, "metric-form-loss-power": 0})");
        Random random(1);
        for (const char* name : {"a.png", "t.png"})
            writeLabels(directory / name, *test::drawBoxes({}, 0, 4, random));
        const QJsonValue scores = runCli({"score", directory / "a.png", "--truth", directory / "t.png", "--metrics",
                                          "vi,uli,learned", "--learned", directory / "v1.json", "--json"})
                                      .json["candidates"][0]["scores"];
        QCOMPARE(scores["learned"].toDouble(),
                 1 - 0.25 * scores["vi"].toDouble() - 0.75 * (1 - scores["uli"].toDouble()));
        writeBytes(directory / "v2.json", R"({"metric-version": 2})");
        QVERIFY(
            test::captureErrorMessage([&] { readLearnedMetric(directory / "v2.json"); }).contains("later segscope"));
    }

    void testMergesFilesAndRequiresEnoughPreferences()
    {
        const test::TemporaryDirectory directory;
        std::filesystem::create_directory(directory / "class");
        const std::vector<Preference> preferences = simulatePreferences(*findMetric("uli"), 4, 4);
        writePreferences(directory / "class/a.csv", std::span(preferences).first(20));
        const test::CliRun few = runCli({"learn", "metric", directory / "class", "-o", directory / "m.json", "--json"});
        QVERIFY(few.status == 1 && few.errors.contains("too few") && !std::filesystem::exists(directory / "m.json"));

        writePreferences(directory / "class/b.csv", std::span(preferences).subspan(10));
        const test::CliRun run = runCli({"learn", "metric", directory / "class", "-o", directory / "m.json", "--json"});
        QCOMPARE(run.json["trials"].toInt(), 60);
        QCOMPARE(run.json["metrics"]["uli"]["right"].toDouble(), 1.0);
        QCOMPARE(readLearnedMetric(directory / "m.json").weights,
                 learnFromPreferences(preferences, 0).fit.learned->weights);
    }

    void testEvaluatesOnlySavedMetrics()
    {
        const test::TemporaryDirectory directory;
        writeBytes(directory / "v1.csv", "judge,image,better,worse,version,better pri,better form 1 1 1 1,worse pri,"
                                         "worse form 1 1 1 1\nsimulated,a.png,x,y,1,0.9,0.9,0.8,0.8\n");
        const MetricLearningResult result = measureAgreement(readPreferences(directory / "v1.csv"));
        QCOMPARE(std::ranges::count(result.fit.results, "vi", &MetricFit::Result::key), 0);
        QCOMPARE(getAgreement(result, "pri").fraction, 1.0);
    }

    void testReadsPreferencesThatNameFiles()
    {
        const test::TemporaryDirectory directory;
        Random random(1);
        for (const char* name : {"t.png", "b.png"})
            writeLabels(directory / name, *test::drawBoxes({}, 0, 4, random));
        writeBytes(directory / "typed.csv", "\xEF\xBB\xBFTruth;Better;Worse\r\nt.png;t.png;b.png\r\n");
        QCOMPARE(getAgreement(measureAgreement(readPreferences(directory / "typed.csv")), "pri").fraction, 1.0);
        writeBytes(directory / "typed.csv", "truth,better,worse\nt.png,t.png,b.png\nt.png,gone.png,b.png\n");
        QVERIFY(test::captureErrorMessage([&] { readPreferences(directory / "typed.csv"); }).contains("row 3"));
        writeBytes(directory / "typed.csv", "truth,better,worse,version\nt.png,t.png,b.png,2\n");
        QVERIFY(
            test::captureErrorMessage([&] { readPreferences(directory / "typed.csv"); }).contains("later segscope"));
    }

    void testDiscriminatesSameImageAnnotations()
    {
        const test::TemporaryDirectory directory;
        for (int image = 0; image < 12; ++image) {
            Random random(5, image);
            const test::Boxes boxes = test::makeRandomBoxes(5, random);
            for (int annotator = 0; annotator < 3; ++annotator)
                writeLabels(directory / ("image" + std::to_string(image) + "_ann" + std::to_string(annotator) + ".png"),
                            *test::drawBoxes(boxes, 1, 0, random));
        }
        const MetricLearningResult result = learnFromAnnotations({directory.getPath()});
        QCOMPARE(result.exampleCount, 72);
        QVERIFY(getAgreement(result, "learned").fraction > 0.9 && getAgreement(result, "boundary_f").fraction > 0.9);
        QVERIFY(test::captureErrorMessage([&] {
                    learnFromAnnotations({directory.getPath(), directory.getPath()});
                }).contains("not held out"));
    }

    void testLearnedMetricMatchesBestOnBsds()
    {
        SKIP_WITHOUT_REAL_DATA();
        const MetricLearningResult result = learnFromAnnotations(
            {test::getDataPath("bsds/groundTruth/train"), test::getDataPath("bsds/groundTruth/val")});
        QVERIFY(getAgreement(result, "boundary_f").fraction > 0.98 && getAgreement(result, "pri").fraction < 0.9);
        QVERIFY(getAgreement(result, "learned").fraction >= result.fit.results.front().heldOut.fraction - 0.003);
    }
};

QTEST_GUILESS_MAIN(MetricLearningTest)
#include "metric_learning_test.moc"
