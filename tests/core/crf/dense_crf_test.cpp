#include "core/base/parallel.h"
#include "core/crf/compatibility.h"
#include "core/crf/dense_crf.h"
#include "core/image/labels.h"
#include "core/image/resample.h"
#include "core/synthetic/scenes.h"
#include "core/unary/unary.h"
#include "tests/core/crf/exact_crf.h"
#include "tests/support/checks.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <numeric>

using namespace segscope;
using namespace segscope::test;

namespace {

struct TestProblem {
    TestProblem(Size size, int labelCount, uint64_t seed = 1)
        : scene(makeShapesScene(size, std::min(labelCount, 6), seed)),
          costs(*makeUnaryFromLogits(
                     makeSyntheticLogits(scene.truth, labelCount, {.coarseness = 6, .strength = 2, .seed = seed}))
                     .costs)
    {
    }

    MeanField run(const DenseCrfOptions& options, const Raster<float>& compatibility = {}) const
    {
        const Lattice lattice = makeAppearanceLattice(scene.image, options);
        return runMeanField({costs, makeKernels(costs.size(), &lattice, options), compatibility}, options.iterations,
                            Keep::LabelsAndProbabilities);
    }

    SyntheticScene scene;
    CostMap costs;
};

double computeRelativeError(const Raster<float>& actual, const Raster<float>& expected)
{
    double error = 0;
    double norm = 0;
    for (size_t i = 0; i < expected.values().size(); ++i) {
        error += std::pow(actual[i] - expected[i], 2);
        norm += std::pow(expected[i], 2);
    }
    return std::sqrt(error / norm);
}

#define VERIFY_BELOW(value, limit) QVERIFY2((value) < (limit), qPrintable(QString::number(value)))

}  // namespace

class DenseCrfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testGaussianMatchesExactFilter()
    {
        Random random(1);
        for (const float sigma : {0.5F, 1.F, 3.F, 7.F, 60.F}) {
            const Size size{20 + random.drawIndex(20), 1 + random.drawIndex(24)};
            const Matrix kernel = computeExactKernel(size, sigma);
            for (const int channels : {1, 3, 21}) {
                const Raster<float> values = makeRandomRaster(size, channels, 0, 1, random);
                const Raster<float> expected = multiplyKernel(kernel, values);
                forEachSimdTarget([&] {
                    VERIFY_BELOW(computeRelativeError(applyKernels({size, nullptr, 0, sigma, 1}, values), expected),
                                 0.03);
                });
            }
        }
    }

    void testLatticeMatchesExactFilterInAnyDimension()
    {
        Random random(2);
        const Size size{37, 23};
        for (const int guideChannels : {0, 1, 2, 3, 6}) {
            const Raster<float> guide =
                resizeSmooth(makeRandomRaster({5, 4}, std::max(1, guideChannels), 0, 60, random), size);
            const LatticeFeatures features{size, 8, guideChannels > 0 ? &guide : nullptr, 15};
            const Matrix kernel = computeExactKernel(size, 8, features.guide, 15);
            for (const int channels : {1, 5, 21, 40}) {
                const Raster<float> values = resizeSmooth(makeRandomRaster({3, 3}, channels, -1, 1, random), size);
                const Raster<float> expected = multiplyKernel(kernel, values);
                VERIFY_BELOW(0.3, computeRelativeError(values, expected));
                forEachSimdTarget([&] {
                    const Lattice lattice(features, Lattice::Normalization::Symmetric);
                    VERIFY_BELOW(computeRelativeError(applyKernels({size, &lattice, 1}, values), expected), 0.2);
                });
            }
        }
    }

    void testMeanFieldMatchesOracle()
    {
        const DenseCrfOptions options{
            .appearanceSigma = 15, .smoothnessSigma = 2, .appearanceWeight = 5, .smoothnessWeight = 2};
        for (const int labelCount : {2, 5, 21}) {
            const TestProblem problem({45, 31}, labelCount);
            const Matrix kernel = computeExactKernelSum(problem.scene.image, options);
            const LabelMap expected =
                argmax(runExactMeanField(problem.costs, [&](const auto& q) { return multiplyKernel(kernel, q); }, 5));
            VERIFY_BELOW(computeAgreement(argmin(problem.costs), expected), 0.93);
            forEachSimdTarget([&] { VERIFY_BELOW(0.975, computeAgreement(problem.run(options).labels, expected)); });
        }
    }

    // With the same filter on both sides, nothing but rounding may differ.
    void testUpdateIsExactForAnyLabelCountAndCompatibility()
    {
        Random random(3);
        const DenseCrfOptions options{
            .appearanceSigma = 20, .appearanceWeight = 3, .smoothnessWeight = 1, .iterations = 3};
        for (const int labelCount : {2, 3, 8, 9, 21, 33}) {
            const TestProblem problem({17 + labelCount, 13}, labelCount);
            const Lattice lattice = makeAppearanceLattice(problem.scene.image, options);
            const auto filter = [&](const auto& q) {
                return applyKernels(makeKernels(q.size(), &lattice, options), q);
            };
            const Raster<float> matrix =
                LabelCompatibility::fromMatrix(makeRandomRaster({labelCount, labelCount}, 1, -1, 1, random))
                    .getSymmetricMatrix({});
            for (const Raster<float>& compatibility : {Raster<float>(), matrix}) {
                const ProbabilityMap expected = runExactMeanField(problem.costs, filter, 3, compatibility);
                forEachSimdTarget([&] {
                    const MeanField result = problem.run(options, compatibility);
                    VERIFY_BELOW(computeRelativeError(result.probabilities, expected), 2e-4);
                    QCOMPARE(result.labels, argmax(result.probabilities));
                });
            }
        }
    }

    void testFreeEnergyMatchesDefinitionAndDecreases()
    {
        const DenseCrfOptions options{.iterations = 4};
        const TestProblem problem({40, 30}, 4);
        const Lattice lattice = makeAppearanceLattice(problem.scene.image, options);
        const Kernels kernels = makeKernels(problem.costs.size(), &lattice, options);
        const std::vector<double> energies = computeFreeEnergies({problem.costs, kernels}, 4);
        const ProbabilityMap q = problem.run(options).probabilities;
        const Raster<float> messages = applyKernels(kernels, q);
        double expected = 0;
        for (size_t i = 0; i < q.values().size(); ++i)
            expected += q[i] * (std::log(q[i]) + problem.costs[i] - messages[i] / 2);
        VERIFY_BELOW(std::abs(energies.back() / expected - 1), 1e-4);
        QVERIFY(std::ranges::is_sorted(energies, std::greater()));
    }

    void testZeroWeightsReturnInput()
    {
        for (const int labelCount : {2, 7}) {
            const TestProblem problem({50, 40}, labelCount);
            QCOMPARE(problem.run({.appearanceWeight = 0, .smoothnessWeight = 0}).labels, argmin(problem.costs));
            QCOMPARE(problem.run({.iterations = 0}).labels, argmin(problem.costs));
        }
    }

    void testHandlesDegenerateSizes()
    {
        Random random(4);
        for (const Size size : {Size{1, 1}, Size{1, 70}, Size{70, 1}, Size{2, 2}}) {
            for (const int labelCount : {2, 3}) {
                const Raster<float> grey = makeRandomRaster(size, 1, 0, 255, random);
                CostMap costs = makeRandomRaster(size, labelCount, 1, 2, random);
                for (size_t pixel = 0; pixel < size.area(); ++pixel)
                    costs.pixel(pixel)[1] = 0;
                const Lattice lattice = makeAppearanceLattice(grey, {});
                QCOMPARE(runMeanField({costs, makeKernels(size, &lattice, {})}, 5).labels, LabelMap(size, 1, 1));
            }
        }
    }

    void testLoadableRowNeverOverrunsRaster()
    {
        Random random(5);
        for (int trial = 0; trial < 50; ++trial) {
            const Raster<float> costs = makeRandomRaster({1 + random.drawIndex(9), 1 + random.drawIndex(9)},
                                                         1 + random.drawIndex(5), 0, 1, random);
            for (int y = 0; y < costs.height(); ++y) {
                const LoadableRow row(costs, y);
                QVERIFY(std::equal(costs.row(y), costs.row(y + 1), row.data()));
                const int remainingCount = (costs.height() - 1 - y) * costs.width() * costs.channels();
                QCOMPARE(row.data() == costs.row(y), remainingCount >= LoadableRow::maxOverrun);
            }
        }
    }

    void testResultIsIndependentOfThreadCount()
    {
        for (const int labelCount : {2, 9}) {
            const TestProblem problem({400, 300}, labelCount);
            const DenseCrfOptions options{.appearanceSigma = 6, .colorSigma = 3};
            setThreadLimit(1);
            const MeanField serial = problem.run(options);
            setThreadLimit(0);
            QVERIFY(problem.run(options).probabilities == serial.probabilities);
        }
    }

    void testThrowsOnCancellation()
    {
        const TestProblem problem({60, 40}, 3);
        std::stop_source stop;
        const RunContext context{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runMeanField({problem.costs, makeKernels(problem.costs.size(), nullptr,
                                                                                     {.appearanceWeight = 0})},
                                                         5, Keep::Labels, context));
    }

    void testRejectsInvalidCompatibility()
    {
        const TestProblem problem({20, 20}, 3);
        QVERIFY(captureErrorMessage([&] { problem.run({}, Raster<float>({2, 2}, 1, 0)); }).contains("for 2 labels"));
        QVERIFY(captureErrorMessage([] { LabelCompatibility::fromText("0 1; 1"); }).contains("square"));
        QVERIFY(captureErrorMessage([] { LabelCompatibility::fromText("0 nan; 1 0"); }).contains("numbers"));
    }
};

QTEST_APPLESS_MAIN(DenseCrfTest)
#include "dense_crf_test.moc"
