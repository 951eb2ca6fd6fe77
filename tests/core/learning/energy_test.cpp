#include "core/crf/compatibility.h"
#include "core/crf/dense_crf.h"
#include "core/image/labels.h"
#include "core/image/watershed.h"
#include "core/learning/crf_training.h"
#include "core/learning/pattern_search.h"
#include "core/learning/perceptron.h"
#include "core/synthetic/scenes.h"
#include "tests/support/checks.h"
#include "tests/support/extrema.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

/// Returns the derivative of `loss` in the direction of `perturb`.
double computeCentralDifference(const std::function<void(float)>& perturb, const std::function<double()>& loss,
                                float step)
{
    perturb(step);
    const double above = loss();
    perturb(-2 * step);
    const double below = loss();
    perturb(step);
    return (above - below) / (2 * step);
}

/// Returns the largest error of the gradient, relative to its largest entry.
double computeGradientError(CrfWeights weights, const std::function<MeanFieldLoss(const CrfWeights&)>& computeLoss)
{
    const CrfWeights gradient = computeLoss(weights).gradient;
    double error = 0;
    double largest = 0;
    const auto compare = [&](double analytic, const std::function<void(float)>& perturb) {
        const double numerical = computeCentralDifference(perturb, [&] { return computeLoss(weights).value; }, 0.01F);
        error = test::maxOrNan(error, std::abs(numerical - analytic));
        largest = test::maxOrNan(largest, std::abs(numerical));
    };
    for (size_t kernel = 0; kernel < 2; ++kernel)
        compare(gradient.kernels[kernel], [&](float step) { weights.kernels[kernel] += step; });
    for (int row = 0; row < weights.compatibility.channels(); ++row) {
        for (int column = 0; column <= row; ++column) {
            compare(2 * gradient.compatibility.pixel(row)[column], [&](float step) {
                weights.compatibility.pixel(row)[column] += step;
                weights.compatibility.pixel(column)[row] += step;
            });
        }
    }
    return error / largest;
}

Matrix makeSymmetricMatrix(int side, float deviation, Random& random)
{
    Matrix matrix = drawNormalMatrix(side, side, deviation, random);
    addScaled(matrix, transposeMatrix(matrix), 1);
    return matrix;
}

CrfExample makeSmallExample()
{
    const SyntheticScene scene = makeShapesScene({40, 30}, 3, 1);
    const DenseCrfOptions options{.appearanceSigma = 10, .colorSigma = 30, .iterations = 3};
    auto costs = std::make_shared<CostMap>(scene.truth.size(), 3, 0);
    addScaled(*costs, makeSyntheticLogits(scene.truth, 3, {.coarseness = 4, .strength = 1}), -1);
    return {
        costs, {0, 1, 2}, scene.truth, std::make_shared<Lattice>(makeAppearanceLattice(scene.image, options)), options};
}

}  // namespace

class EnergyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMeanFieldGradientIsExactForSymmetricKernels()
    {
        Random random(1);
        for (int iterations = 1; iterations <= 4; ++iterations) {
            const CostMap costs = makeRandomRaster({1, 12}, 3, 0, 2, random);
            LabelMap groundTruth = makeRandomLabels({1, 12}, 3, random);
            groundTruth[0] = noLabel;
            std::vector<KernelFilter> kernels;
            for (const Matrix& kernel : {makeSymmetricMatrix(12, 0.2F, random), makeSymmetricMatrix(12, 0.2F, random)})
                kernels.emplace_back(
                    [kernel](const Raster<float>& values) { return multiplyMatrices(kernel, values); });
            const auto computeLoss = [&](const CrfWeights& weights) {
                return computeMeanFieldLoss(costs, groundTruth, kernels, weights, iterations);
            };
            QVERIFY(computeGradientError(
                        {makeRandomRaster({1, 1}, 2, 0.5F, 1.5F, random), makeSymmetricMatrix(3, 0.5F, random)},
                        computeLoss) < 0.005);
        }
    }

    void testLatticeGradientAndLossMatchReference()
    {
        Random random(2);
        const CrfExample example = makeSmallExample();
        const CrfWeights weights{Matrix({1, 1}, 2, 1.5F), makeSymmetricMatrix(3, 0.3F, random)};
        QVERIFY(computeGradientError(weights, [&](const CrfWeights& perturbed) {
                    return computeExampleLoss(example, perturbed);
                }) < 0.03);

        const DenseCrf crf{
            *example.costs,
            Kernels{example.costs->size(), example.appearance.get(), 1.5F, example.options.smoothnessSigma, 1.5F},
            LabelCompatibility::fromMatrix(weights.compatibility).getSymmetricMatrix({})};
        const ProbabilityMap marginals =
            runMeanField(crf, example.options.iterations, Keep::LabelsAndProbabilities).probabilities;
        double loss = 0;
        for (size_t pixel = 0; pixel < marginals.pixelCount(); ++pixel)
            loss -= std::log((marginals.pixel(pixel)[example.groundTruth[pixel]] + 0.5) / 1.5) /
                    static_cast<double>(marginals.pixelCount());
        QVERIFY(std::abs(loss - computeExampleLoss(example, weights).value) < 1e-3);
    }

    void testCompatibilityMapsLabelIds()
    {
        const std::string text = "2 7 9: 0 3 4; 3 0 5; 4 5 0";
        const auto rearrange = [&](const std::vector<Label>& ids) {
            return LabelCompatibility::fromMatrix(LabelCompatibility::fromText(text).getSymmetricMatrix(ids)).toText();
        };
        QCOMPARE(rearrange({2, 9}), "0 4; 4 0");
        QCOMPARE(rearrange({1, 7, 9}), "0 1 1; 1 0 5; 1 5 0");
        QCOMPARE(LabelCompatibility::fromText(text).toText(), text);
        QVERIFY(captureErrorMessage([] { LabelCompatibility::fromText("2: 0 1; 1 0"); }).contains("name 1 labels"));
    }

    void testPerceptronGradientMatchesFiniteDifferences()
    {
        Random random(3);
        Perceptron network = Perceptron::makeUntrained({5, 6, 4}, random);
        for (Matrix& parameter : network.parameters)
            parameter = drawNormalMatrix(parameter.height(), parameter.channels(), 0.5F, random);
        const Matrix inputs = drawNormalMatrix(30, 5, 1, random);
        const Matrix targets = makeRandomRaster({1, 30}, 1, 0, 1, random);
        const std::vector gradients = network.computeGradients(inputs, targets);
        for (size_t part = 0; part < gradients.size(); ++part) {
            for (size_t index = 0; index < gradients[part].values().size(); ++index) {
                const double numerical = computeCentralDifference(
                    [&](float step) { network.parameters[part][index] += step; },
                    [&] { return computeCrossEntropy(network.predict(inputs), targets); }, 0.001F);
                QVERIFY(std::abs(numerical - gradients[part][index]) < 0.003);
            }
        }
    }

    void testPatternSearchRespectsEvaluationLimit()
    {
        int calls = 0;
        const auto evaluateObjective = [&](const std::vector<double>& point) {
            ++calls;
            return -std::hypot(point[0] - 2.5, point[1] + 1);
        };
        QCOMPARE(runPatternSearch(2, 100, evaluateObjective), std::vector({2.5, -1.0}));
        calls = 0;
        runPatternSearch(2, 3, evaluateObjective);
        QCOMPARE(calls, 3);
    }

    void testWatershedRespectsEdgesAndSplitsFlatAreas()
    {
        Raster<float> halves({120, 80}, 1, 0);
        for (int y = 0; y < halves.height(); ++y)
            std::fill(halves.row(y) + 53, halves.row(y + 1), 50);
        const LabelMap labels = computeWatershedSuperpixels(computeNeighborSimilarity(halves), 60);
        const size_t count = findDistinctLabels(labels).size();
        QVERIFY(count > 30 && count < 120 && labelConnectedComponents(labels) == labels);
        for (int y = 0; y < halves.height(); ++y)
            QVERIFY(labels.at(52, y) != labels.at(53, y));
        QCOMPARE(computeWatershedSuperpixels(EdgeMap({1, 1}, 4, 1), 60)[0], 0);
    }
};

QTEST_GUILESS_MAIN(EnergyTest)
#include "energy_test.moc"
