#include "core/sampling/alternatives.h"
#include "core/sampling/boundary_map.h"
#include "core/sampling/summary.h"

#include <QTest>

using namespace segscope;

namespace {

Traces makeAutoregressiveTraces(double correlation, int length, double offsetPerChain = 0)
{
    Random random(1);
    Traces traces(4);
    for (int chain = 0; chain < 4; ++chain) {
        double value = random.drawNormal();
        for (int step = 0; step < length; ++step) {
            value = correlation * value + std::sqrt(1 - correlation * correlation) * random.drawNormal();
            traces[chain].push_back(value + chain * offsetPerChain);
        }
    }
    return traces;
}

Convergence getConvergenceStatus(const Traces& traces)
{
    return diagnoseConvergence({&traces, 1}).convergenceStatus;
}

constexpr Size size{40, 10};

/// Splits the image at the column that `choose(chain, random)` gives, and may swap the two labels at random.
class ColumnSplitSampler : public Sampler {
public:
    using ColumnSelector = std::function<int(int, Random&)>;
    ColumnSplitSampler(int chain, ColumnSelector selectColumn, bool swaps)
        : chain_(chain), selectColumn_(std::move(selectColumn)), swaps_(swaps)
    {
    }

    void transition(Random& random) override
    {
        column_ = selectColumn_(chain_, random);
        const bool isSwapped = swaps_ && random.drawIndex(2) == 1;
        for (size_t pixel = 0; pixel < size.area(); ++pixel)
            labels_[pixel] = (static_cast<int>(pixel % size.width) >= column_) != isSwapped;
    }
    const SampleMap& labels() override { return labels_; }
    double energy() override { return column_; }
    double acceptanceRate() const override { return 1; }

private:
    int chain_;
    ColumnSelector selectColumn_;
    bool swaps_;
    int column_ = 0;
    SampleMap labels_{size};
};

struct Run {
    Run(const ColumnSplitSampler::ColumnSelector& selectColumn, bool swaps, int draws)
        : chains([&](int chain, Random&) { return std::make_unique<ColumnSplitSampler>(chain, selectColumn, swaps); },
                 {.labelsSwitch = swaps}),
          summary(size, chains.getPlan())
    {
        for (int draw = 0; draw < draws; ++draw) {
            chains.advance();
            summary.add(chains);
        }
    }

    Chains chains;
    Summary summary;
};

int drawBimodalColumn(int, Random& random)
{
    return random.drawIndex(4) == 0 ? 25 : 15;
}

bool isNear(double value, double expected, double tolerance = 0.03)
{
    return std::abs(value - expected) < tolerance;
}

}  // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEffectiveSizeMatchesAutocorrelation()
    {
        for (const double correlation : {0.0, 0.5, 0.9}) {
            const MixingStatistics mixing = measureMixing(makeAutoregressiveTraces(correlation, 4000));
            QVERIFY(isNear(mixing.effectiveSize / (16'000 * (1 - correlation) / (1 + correlation)), 1, 0.2));
            QVERIFY(mixing.rHat < 1.02);
        }
    }

    void testClassifiesConvergence()
    {
        QCOMPARE(getConvergenceStatus(makeAutoregressiveTraces(0.5, 400)), Convergence::Enough);
        QCOMPARE(getConvergenceStatus(makeAutoregressiveTraces(0.5, 400, 1)), Convergence::Disagree);
        QCOMPARE(getConvergenceStatus(makeAutoregressiveTraces(0.9, 20)), Convergence::Settling);
        QCOMPARE(getConvergenceStatus(Traces(4, std::vector(400, 1.0))), Convergence::NotMoving);
        Traces withConstantChain = makeAutoregressiveTraces(0, 400);
        std::ranges::fill(withConstantChain[2], 0);
        QCOMPARE(getConvergenceStatus(withConstantChain), Convergence::NotMoving);
        QVERIFY(getConvergenceStatus({makeAutoregressiveTraces(0.5, 400)[0]}) != Convergence::Enough);
    }

    void testConvergenceRequiresEffectiveSamplesInBulkAndTails()
    {
        const Traces slow = makeAutoregressiveTraces(0.9, 1200);
        QVERIFY(measureMixing(slow).rHat < maxAcceptableRHat);
        QCOMPARE(getConvergenceStatus(slow), Convergence::Settling);

        // Long excursions into the lower tail barely affect the ranks.
        Traces withExcursions = makeAutoregressiveTraces(0, 2000);
        for (std::vector<double>& trace : withExcursions)
            for (const int start : {100, 1100})
                std::ranges::transform(std::span(trace).subspan(start, 40), &trace[start],
                                       [](double value) { return value - 9; });
        const MixingStatistics mixing = measureMixing(withExcursions);
        QVERIFY(mixing.effectiveSize > 400 && mixing.tailEffectiveSize < 400);
        QCOMPARE(getConvergenceStatus(withExcursions), Convergence::Settling);

        const Traces mixed = makeAutoregressiveTraces(0, 400);
        const Traces separated = makeAutoregressiveTraces(0, 40, 1);
        QVERIFY(diagnoseConvergence({&mixed, 1}).isConverged());
        QVERIFY(!diagnoseConvergence({&mixed, 1}, {&separated, 1}).isConverged());
    }

    void testMapsAreInvariantToLabelSwitching()
    {
        for (const bool swaps : {false, true}) {
            const Run run(drawBimodalColumn, swaps, 1000);
            const int right = run.summary.computeConsensus().at(39, 0);
            QCOMPARE(run.summary.computeConsensus().at(20, 5), right);
            QCOMPARE(run.summary.computeLabelProbability(right).at(5, 5), 0);
            QVERIFY(isNear(run.summary.computeLabelProbability(right).at(20, 5), 0.75));
            QVERIFY(isNear(run.summary.computeBoundaryProbability().at(24, 5), 0.25));
            QCOMPARE(run.summary.computeBoundaryProbability().at(20, 5), 0);
            QVERIFY(isNear(run.summary.computeEntropy().at(20, 5), 0.811, 0.04));
            QVERIFY(isNear(computeSameRegionProbability(run.summary.getRetainedSamples(), 0, 0).at(20, 5), 0.25, 0.08));
        }
    }

    void testRetainedSampleCountIsBounded()
    {
        const Run run(drawBimodalColumn, false, 20'000);
        QCOMPARE(run.summary.sampleCount(), 80'000);
        const std::vector retained = run.summary.getRetainedSamples();
        QVERIFY(retained.size() >= 200 && retained.size() <= 400);
        QVERIFY(retained.front().draw == 1 && retained.back().draw > 19'000);
        QVERIFY(run.chains.getTraces(Chains::Quantity::Energy)[0].size() <= 2048);
    }

    void testDetectsChainsConfinedToOneMode()
    {
        const std::vector retained = Run(drawBimodalColumn, true, 100).summary.getRetainedSamples();
        const Alternatives mixed = groupAlternatives(retained, true);
        QCOMPARE(mixed.groups.size(), 2);
        QVERIFY(mixed.chainsCross);
        QVERIFY(isNear(static_cast<double>(mixed.groups[0].members.size()) / static_cast<double>(retained.size()), 0.75,
                       0.07));

        const Run apart([](int chain, Random& random) { return (chain == 0 ? 30 : 10) + random.drawIndex(2); }, true,
                        300);
        QVERIFY(!groupAlternatives(apart.summary.getRetainedSamples(), true).chainsCross);
        QCOMPARE(apart.chains.computeDiagnosis().convergenceStatus, Convergence::Disagree);
    }

    void testThinsJitteredBoundaryToOneLine()
    {
        const Run run([](int, Random& random) { return 20 + random.drawIndex(2) - random.drawIndex(2); }, false, 200);
        const Raster<uint8_t> thin = thinBoundaryMap(run.summary.computeBoundaryProbability(), size);
        for (int x = 0; x < size.width; ++x)
            QVERIFY(x == 19 ? thin.at(x, 5) > 190 : thin.at(x, 5) == 0);
    }
};

QTEST_APPLESS_MAIN(SummaryTest)
#include "summary_test.moc"
