#include "core/image/labels.h"
#include "core/sampling/calibrated_sampler.h"
#include "core/sampling/summary.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;

namespace {

constexpr Size size{60, 40};

Summary drawSummary(const CalibratedCosts& costs, int sampleCount, float noiseScale = 1, const CostSolver& solver = {})
{
    const ChainPlan plan{.chainCount = calibratedStreamCount,
                         .labelCount = static_cast<int>(costs.planes.size()),
                         .isIndependent = true};
    Chains chains(makeCalibratedSampler(costs, {noiseScale}, 3, solver), plan);
    Summary summary(costs.reference.size(), plan);
    while (summary.sampleCount() < sampleCount) {
        chains.advance();
        summary.add(chains);
    }
    return summary;
}

/// Label 1 is a centred square with the side `side`.
SampleMap makeSquare(int side)
{
    SampleMap labels(size, 1, 0);
    for (int y = (size.height - side) / 2; y < (size.height + side) / 2; ++y)
        std::fill_n(&labels.at((size.width - side) / 2, y), side, 1);
    return labels;
}

CostMap makeCosts(const SampleMap& labels, float mismatchCost)
{
    CostMap costs(size, 2, mismatchCost);
    for (size_t pixel = 0; pixel < size.area(); ++pixel)
        costs.pixel(pixel)[labels[pixel]] = 0;
    return costs;
}

double getWidth(const CredibleInterval& interval)
{
    return interval.high - interval.low;
}

}  // namespace

class CalibratedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMarginalsAreSoftmaxOfScaledCosts()
    {
        Random random(1);
        for (const int labelCount : {2, 3, 7}) {
            const CostMap costs = test::makeRandomRaster(size, labelCount, 0, 4, random);
            const float noiseScale = labelCount == 3 ? 2 : 1;
            const Summary summary = drawSummary({computeWeightedCostPlanes(costs, 1), toSampleMap(argmin(costs)),
                                                 std::vector(labelCount, ErrorCorrelation{10, 0.75F})},
                                                2000, noiseScale);
            const Raster<float> probability = summary.computeLabelProbability(1);
            double meanError = 0;
            for (size_t pixel = 0; pixel < size.area(); ++pixel) {
                double total = 0;
                for (int label = 0; label < labelCount; ++label)
                    total += std::exp((costs.pixel(pixel)[1] - costs.pixel(pixel)[label]) / noiseScale);
                meanError += std::abs(probability[pixel] - 1 / total) / static_cast<double>(size.area());
            }
            QVERIFY2(meanError < 0.01, qPrintable(QString::number(meanError)));
        }
    }

    void testCertainInputsStillHaveUncertainOutlines()
    {
        const SampleMap square = makeSquare(24);
        const CostMap costs = makeCosts(square, 50);
        const double area = 24.0 * 24 / static_cast<double>(size.area());
        for (const CalibratedCosts& calibrated :
             {calibrateScoreCosts(costs), calibrateLabelCosts(costs, square, Mask(size, 1, 0))}) {
            const Summary summary = drawSummary(calibrated, 100);
            const CredibleInterval interval = summary.computeAreaIntervals()[1];
            QVERIFY(interval.low < 0.95 * area && interval.high > 1.05 * area && getWidth(interval) < 1.2 * area);
            QVERIFY(summary.computeConsensus() == square);
            QVERIFY(getWidth(drawSummary(calibrated, 100, 2).computeAreaIntervals()[1]) > 1.5 * getWidth(interval));
        }
    }

    void testUnlabelledPixelsAreLessCertain()
    {
        const SampleMap square = makeSquare(20);
        const auto measureWidth = [&](const Mask& isUnlabelled) {
            return getWidth(drawSummary(calibrateLabelCosts(makeCosts(square, 1), square, isUnlabelled), 100)
                                .computeAreaIntervals()[1]);
        };
        QVERIFY(measureWidth(makeSquare(32)) > 1.5 * measureWidth(Mask(size, 1, 0)));
    }

    void testStrokeSamplesKeepStrokesAndHaveNoIslands()
    {
        const SampleMap square = makeSquare(16);
        CostMap costs = makeCosts(square, 0.5F);
        LabelMap strokes(size, 1, noLabel);
        for (const auto [x, y, label] : {std::array{30, 20, 1}, std::array{20, 20, 0}}) {
            strokes.at(x, y) = label;
            costs.at(x, y, 1 - label) = 10 * excludedCost;
        }
        const auto solveWithSpeckle = [](const CostMap& perturbed) {
            LabelMap labels = argmin(perturbed);
            labels.at(1, 1) = 1;
            return labels;
        };
        const Summary summary = drawSummary(calibrateStrokeCosts(costs, square, strokes), 100, 1, solveWithSpeckle);
        const Raster<float> probability = summary.computeLabelProbability(1);
        QCOMPARE(probability.at(30, 20), 1);
        QCOMPARE(probability.at(20, 20), 0);
        QCOMPARE(probability.at(1, 1), 0);
        QVERIFY(probability.at(38, 20) > 0.05F && probability.at(38, 20) < 0.5F);
    }
};

QTEST_GUILESS_MAIN(CalibratedTest)
#include "calibrated_test.moc"
