#include "core/base/parallel.h"
#include "core/io/read.h"
#include "core/lessons/figure_data.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <QTest>

#include <set>

using namespace segscope;
using namespace std::string_literals;

namespace {

LessonView computeView(const char* lesson, const Settings& settings = {})
{
    return findLesson(lesson)->computeView({.settings = settings});
}

double getResult(const char* lesson, const char* key, const Settings& settings = {})
{
    return computeView(lesson, settings).results.at(key);
}

}  // namespace

/// Checks that each lesson shows the effect that it describes.
class EffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testPairCountsGiveRandIndex()
    {
        // Relabelling pixel c changes its 3 pairs in the old region and 4 in the new one.
        QCOMPARE(getResult("counting-pairs", "rand_index"), 21.0 / 28);
        const Settings painted = findFigure(computeView("counting-pairs"), "candidate").onPress({0.5, 1.5});
        QCOMPARE(toString(painted.at("candidate")), "00012011"s);
        const auto results = computeView("counting-pairs", painted).results;
        QCOMPARE(results.at("pairs.joined") + results.at("pairs.separated"), 28 * results.at("rand_index"));
        QCOMPARE(getResult("counting-pairs", "vi", {{"candidate", "33223322"s}}), 0.0);
        QVERIFY(test::captureErrorMessage([] {
                    computeView("counting-pairs", {{"truth", "012"s}});
                }).contains("eight digits"));
    }

    void testStraitChangesOnlyRegionScores()
    {
        QCOMPARE(getResult("strait", "covering"), 1.0);
        const auto opened = computeView("strait", {{"width", 1.0}}).results;
        QVERIFY(opened.at("boundary_f") > 0.98);
        QVERIFY(opened.at("pri") < 0.85 && opened.at("covering") < 0.7 && opened.at("vi") > 0.6);
    }

    void testTrivialSegmentationsHaveZeroConsistencyError()
    {
        QVERIFY(getResult("cheating", "lce") > 0.1);
        for (const double regions : {1.0, 60'000.0}) {
            const auto results = computeView("cheating", {{"regions", regions}}).results;
            QCOMPARE(results.at("regions"), regions);
            QVERIFY(results.at("gce") < 1e-12 && results.at("lce") < 1e-12 && results.at("vi") > 1.5);
        }
    }

    void testBreakEvenRatesMatchClosedForms()
    {
        for (const double area : {0.001, 0.01, 0.1, 0.25, 0.45, 0.7}) {
            const auto results = computeView("small-object", {{"area", area}}).results;
            QVERIFY(std::abs(results.at("break_even.pri") - std::min(1.0, area / (1 - area))) < 1e-4);
            QVERIFY(std::abs(results.at("break_even.upri") - 0.5) < 1e-4);
            QVERIFY(std::abs(results.at("break_even.uli") - 0.5) < 1e-4);
            QVERIFY(std::abs(results.at("break_even.apri") - 1 / (4 * (1 - area))) < 1e-4);
        }
        QVERIFY(computeView("small-object").finding.str().ends_with("under PRI."));
    }

    void testOnlyUliDependsOnGroundTruthCount()
    {
        for (const double cut : {4.0, 12.0}) {
            const auto one = computeView("uncertain-truth", {{"truths", 1.0}, {"cut", cut}}).results;
            const auto many = computeView("uncertain-truth", {{"truths", 30.0}, {"cut", cut}}).results;
            QCOMPARE(many.at("pri") - one.at("pri"), 0.0);
            QCOMPARE(many.at("upri") - one.at("upri"), 0.0);
            QVERIFY(std::abs(many.at("uli") - one.at("uli")) > 0);
        }
        QVERIFY(getResult("uncertain-truth", "uli", {{"truths", 30.0}}) >
                getResult("uncertain-truth", "uli", {{"truths", 1.0}}) + 0.1);
    }

    void testMetricsRankCandidatesDifferently()
    {
        QVERIFY(computeView("judge").results.empty());
        const ScoreTable table =
            std::get<ScoreTable>(findFigure(computeView("judge", {{"reveal", true}}), "ranks").content);
        std::set<int> winners;
        for (int metric = 1; metric < std::ssize(table.metrics); ++metric)
            winners.insert(table.computeOrder(metric).front());
        QVERIFY(winners.size() >= 3);
        std::string byPri;
        for (const int candidate : table.computeOrder(1))
            byPri += static_cast<char>('A' + candidate);
        QCOMPARE(getResult("judge", "agreement.pri", {{"reveal", true}, {"order", byPri}}), 1.0);
        QVERIFY(computeView("judge", {{"reveal", true}, {"toggled", "AB"s}}).results !=
                computeView("judge", {{"reveal", true}}).results);
    }

    void testLatticeErrorAndVertexCount()
    {
        for (const double x : {20.0, 44.0, 71.0}) {
            const double error = getResult("splat-blur-slice", "largest_error", {{"x", x}});
            QVERIFY(error > 0.01 && error < 0.25);
        }
        QVERIFY(3 * getResult("splat-blur-slice", "vertices", {{"sigma", 20.0}}) <
                getResult("splat-blur-slice", "vertices", {{"sigma", 8.0}}));
    }

    void testLongRangeKernelImprovesOnlyOneScene()
    {
        const auto far = computeView("long-range").results;
        const auto near = computeView("long-range", {{"theta-alpha", 10.0}}).results;
        QVERIFY(far.at("helps.iou_after") > near.at("helps.iou_after") + 0.1);
        QVERIFY(far.at("misleads.iou_after") < near.at("misleads.iou_after") - 0.1);
        QCOMPARE(getResult("long-range", "helps.far_label", {{"theta-beta", 2.0}}), 0.0);
    }

    void testMeanFieldIsLessAccurateThanSampling()
    {
        const auto coupled = computeView("mean-field").results;
        QVERIFY(coupled.at("largest_error.mean_field") > 0.2 && coupled.at("largest_error.samples") < 0.06);
        QVERIFY(coupled.at("kl") > 0.3 && coupled.at("kl") < getResult("mean-field", "kl", {{"iterations", 0.0}}));
        QVERIFY(getResult("mean-field", "kl", {{"coupling", 0.0}}) < 1e-5);
    }

    void testBiasShiftsBothAcceptanceRatios()
    {
        const auto unbiased = computeView("metropolis-hastings", {{"bias", 0.0}}).results;
        const auto biased = computeView("metropolis-hastings").results;
        const auto withoutRatio = computeView("metropolis-hastings", {{"ratio", false}}).results;
        QVERIFY(biased.at("mean_log_ratio.posterior") > unbiased.at("mean_log_ratio.posterior") + 0.05);
        QVERIFY(biased.at("mean_log_ratio.forward_backward") < unbiased.at("mean_log_ratio.forward_backward") - 0.05);
        QVERIFY(std::abs(biased.at("mean_area.chain") - biased.at("mean_area.exact")) < 0.15);
        QVERIFY(withoutRatio.at("mean_area.chain") > withoutRatio.at("mean_area.exact") + 0.4);
    }

    void testStartStateIsIndependentOfBias()
    {
        const auto getState = [](double bias) {
            return std::get<ImageFigure>(computeView("metropolis-hastings", {{"bias", bias}}).figures.front().content)
                .labels;
        };
        const auto unbiased = getState(0);
        QCOMPARE(*getState(2), *unbiased);
        const auto area = std::ranges::count(unbiased->values(), 1);
        QVERIFY(unbiased->at(unbiased->width() / 2, unbiased->height() / 2) == 1 && area > 900 && area < 1600);
    }

    void testResultsAreFiniteAndDeterministic()
    {
        const test::TemporaryDirectory directory;
        for (const Lesson& lesson : getLessons()) {
            for (const Parameter& parameter : lesson.parameters)
                for (const double limit : {parameter.limits.low, parameter.limits.high})
                    if (std::holds_alternative<double>(parameter.defaultValue))
                        for (const auto& [key, value] :
                             lesson.computeView({.settings = {{parameter.key, limit}}}).results)
                            QVERIFY2(std::isfinite(value), (lesson.key + " " + parameter.key + " " + key).c_str());
            writeLessonData(directory / "first.csv", lesson.computeView({}));
            setThreadLimit(1);
            writeLessonData(directory / "second.csv", lesson.computeView({}));
            setThreadLimit(0);
            QVERIFY2(readBytes(directory / "first.csv") == readBytes(directory / "second.csv"), lesson.key.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(EffectsTest)
#include "effects_test.moc"
