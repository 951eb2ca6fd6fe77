#include "core/features/baseline_filters.h"
#include "core/image/crop.h"
#include "core/synthetic/mosaic.h"
#include "tests/support/checks.h"
#include "tests/support/extrema.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <numeric>

using namespace segscope;
using namespace segscope::test;

namespace {

/// The mean log likelihood, up to a constant, by summing over every state of the hidden units.
double computeExactLogLikelihood(const Rbm& rbm, const Matrix& data)
{
    const int visibleCount = data.channels();
    double partition = 0;
    for (int state = 0; state < 1 << rbm.hiddenCount(); ++state) {
        double exponent = 0;
        for (int unit = 0; unit < rbm.hiddenCount(); ++unit)
            exponent += (state >> unit & 1) * static_cast<double>(rbm.hiddenBias[unit]);
        for (int visible = 0; visible < visibleCount; ++visible) {
            double mean = rbm.visibleBias[visible];
            for (int unit = 0; unit < rbm.hiddenCount(); ++unit)
                mean += (state >> unit & 1) * static_cast<double>(rbm.weights.pixel(visible)[unit]);
            exponent += mean * mean / 2;
        }
        partition += std::exp(exponent);
    }
    double sum = 0;
    for (size_t row = 0; row < data.pixelCount(); ++row) {
        for (int visible = 0; visible < visibleCount; ++visible)
            sum += static_cast<double>(rbm.visibleBias[visible]) * data.pixel(row)[visible];
        for (int unit = 0; unit < rbm.hiddenCount(); ++unit) {
            double input = rbm.hiddenBias[unit];
            for (int visible = 0; visible < visibleCount; ++visible)
                input += static_cast<double>(data.pixel(row)[visible]) * rbm.weights.pixel(visible)[unit];
            sum += std::log1p(std::exp(input));
        }
    }
    return sum / static_cast<double>(data.pixelCount()) - std::log(partition);
}

/// Returns the maximum difference between the CD-k estimate and the numerical gradient of the exact likelihood.
double computeCdGradientError(int stepCount)
{
    Random random(3);
    Rbm rbm{drawNormalMatrix(4, 3, 0.6F, random), drawNormalMatrix(1, 3, 0.5F, random),
            drawNormalMatrix(1, 4, 0.5F, random)};
    const Matrix data = makeRandomRaster({1, 40'000}, 4, -1, 3, random);
    const Rbm estimate = computeContrastiveDivergence(rbm, data, stepCount, random).gradient;
    double maxError = 0;
    for (const auto member : {&Rbm::weights, &Rbm::hiddenBias, &Rbm::visibleBias}) {
        for (size_t index = 0; index < (rbm.*member).values().size(); ++index) {
            constexpr float step = 0.01F;
            Rbm moved = rbm;
            (moved.*member)[index] += step;
            const double above = computeExactLogLikelihood(moved, data);
            (moved.*member)[index] -= 2 * step;
            const double gradient = (above - computeExactLogLikelihood(moved, data)) / (2 * step);
            maxError = test::maxOrNan(maxError, std::abs(gradient - (estimate.*member)[index]));
        }
    }
    return maxError;
}

double computeDotProduct(const Raster<float>& first, const Raster<float>& second)
{
    return std::inner_product(first.values().begin(), first.values().end(), second.data(), 0.0);
}

int countOrientedFilters(const FeatureNetwork& network)
{
    int count = 0;
    for (int filter = 0; filter < network.layers[0].rbm.hiddenCount(); ++filter)
        count += isOriented(network.layers[0], filter) ? 1 : 0;
    return count;
}

}  // namespace

class RbmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMultipliesAnyShapeOnEverySimdTarget()
    {
        forEachSimdTarget([] {
            Random random(1);
            for (int trial = 0; trial < 40; ++trial) {
                const Matrix first = drawNormalMatrix(1 + random.drawIndex(20), 1 + random.drawIndex(20), 1, random);
                const Matrix second = drawNormalMatrix(first.channels(), 1 + random.drawIndex(40), 1, random);
                const Matrix bias = drawNormalMatrix(1, second.channels(), 1, random);
                const Matrix plain = multiplyMatrices(first, second, &bias);
                const Matrix viaTranspose = multiplyTransposed(transposeMatrix(first), second);
                for (size_t row = 0; row < first.pixelCount(); ++row) {
                    for (int column = 0; column < second.channels(); ++column) {
                        double sum = 0;
                        for (int inner = 0; inner < first.channels(); ++inner)
                            sum += first.pixel(row)[inner] * second.pixel(inner)[column];
                        QVERIFY(std::abs(plain.pixel(row)[column] - sum - bias[column]) < 1e-4);
                        QVERIFY(std::abs(viaTranspose.pixel(row)[column] - sum) < 1e-4);
                    }
                }
            }
        });
    }

    void testLongChainMatchesExactGradient()
    {
        QVERIFY2(computeCdGradientError(30) < 0.03, qPrintable(QString::number(computeCdGradientError(30))));
        QVERIFY(computeCdGradientError(1) > 0.1);
    }

    void testAccumulatePatchesIsAdjointOfExtractPatches()
    {
        Random random(2);
        for (int trial = 0; trial < 20; ++trial) {
            const int side = 1 + random.drawIndex(6);
            const Raster<float> image = makeRandomRaster({side + random.drawIndex(9), side + random.drawIndex(9)},
                                                         1 + random.drawIndex(3), -1, 1, random);
            const Matrix patches = extractPatches(image, side, 0, image.height() - side + 1);
            const Matrix other = makeRandomRaster(patches.size(), patches.channels(), -1, 1, random);
            QVERIFY(std::abs(computeDotProduct(patches, other) -
                             computeDotProduct(image, accumulatePatches(other, side))) < 1e-3);
        }
    }

    void testActivatesAtMostOneUnitPerBlock()
    {
        Random random(4);
        const Rbm rbm{drawNormalMatrix(5, 3, 4, random), makeZeroMatrix(1, 3), makeZeroMatrix(1, 5)};
        const Matrix patches = makeRandomRaster({6, 4}, 5, -3, 3, random);
        QVERIFY(test::maxOrNan(poolUnits(computeHiddenProbabilities(rbm, patches, 2), 2).values()) < 1.0001F);
        QVERIFY(test::maxOrNan(poolUnits(computeHiddenProbabilities(rbm, patches, 1), 2).values()) > 2);
    }

    void testBothKindsLearnOrientedFiltersInTwoLayers()
    {
        const Image image = makeTextureMosaic(160, 1).image;
        const std::array trainingImages{computeWhitenedLightness(image)};
        const std::array heldOutImages{computeWhitenedLightness(makeTextureMosaic(160, 2).image)};
        for (const RbmKind kind : {RbmKind::Convolutional, RbmKind::Patches}) {
            const FeatureOptions options{.kind = kind, .layerCount = 2, .filterCount = 12, .stepCount = 1000};
            std::map<size_t, std::vector<double>> errors;
            const FeatureNetwork network =
                trainFeatures(trainingImages, heldOutImages, options, 0, [&](const FeatureProgress& progress) {
                    errors[progress.network.layers.size()].push_back(progress.heldOutError);
                });
            QCOMPARE(errors.size(), 2);
            for (const auto& [layer, curve] : errors)
                QVERIFY(curve.back() < 0.9 * curve.front());
            QVERIFY(countOrientedFilters(network) >= 8 &&
                    countOrientedFilters(makeRandomFilters(trainingImages[0], options, 0)) <= 3);
            QVERIFY(FeatureNetwork::fromText(network.toText()).computeFeatures(image) ==
                    network.computeFeatures(image));
            for (const Size size : {Size{1, 1}, Size{2, 9}, Size{31, 3}})
                QVERIFY(std::isfinite(network.computeFeatures(Image(cropRaster<float>(image, 0, 0, size)))[0]));
        }
    }

    void testErrorIsBoundedOnConstantAreas()
    {
        Image image({200, 100}, 1, 128);
        pasteRaster<float>(makeTextureMosaic(100, 1).image, 0, 0, image);
        const std::array whitened{computeWhitenedLightness(image)};
        trainFeatures(whitened, whitened, {.filterCount = 4, .stepCount = 20}, 0,
                      [](const FeatureProgress& progress) { QVERIFY(progress.heldOutError < 1.5); });
    }

    void testRejectsCorruptAndNewerModels()
    {
        const std::string text = makeGaborFilters(computeWhitenedLightness(makeTextureMosaic(64, 1).image),
                                                  {.filterCount = 4, .filterSide = 3})
                                     .toText();
        QVERIFY(captureErrorMessage([&] { FeatureNetwork::fromText(text); }).isEmpty());
        for (size_t end = text.find(' '); end != std::string::npos; end = text.find(' ', end + 1))
            QVERIFY(captureErrorMessage([&] { FeatureNetwork::fromText(text.substr(0, end)); }).contains("damaged"));
        QVERIFY(captureErrorMessage([] { FeatureNetwork::fromText("features 2 1 1 0"); }).contains("newer version"));
    }
};

QTEST_GUILESS_MAIN(RbmTest)
#include "rbm_test.moc"
