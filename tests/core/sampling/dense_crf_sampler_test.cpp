#include "core/sampling/dense_crf_sampler.h"
#include "tests/core/sampling/exact_posterior.h"
#include "tests/support/checks.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;

namespace {

DenseCrfModel makeModel(const Raster<float>& image, CostMap costs, float spatialSigma, float smoothnessSigma)
{
    const LatticeFeatures features{image.size(), spatialSigma, &image, 20};
    return {std::make_shared<CostMap>(std::move(costs)),
            std::make_shared<Lattice>(features, Lattice::Normalization::Symmetric), 2, smoothnessSigma, 1.5};
}

DenseCrfModel makeSmallModel(Size size, int labelCount, int channels = 3)
{
    Random random(3);
    const Raster<float> image = test::makeRandomRaster(size, channels, 0, 40, random);
    return makeModel(image, test::makeRandomRaster(size, labelCount, 0, 2.5, random), 3, 1);
}

double computeZScore(const DenseCrfModel& model, int transitions = 50'000)
{
    const int labelCount = model.costs->channels();
    const std::vector expected = test::enumerateEvents(model.costs->size(), labelCount, makeDenseCrfEnergy(model));
    return test::computeMaxZScore(makeDenseCrfSampler(model), labelCount, expected, transitions);
}

/// The weight of the pairs that `labels` separates, under a symmetrically normalised kernel written out in full.
double computeCutWeight(const SampleMap& labels, const std::function<double(int, int)>& kernel)
{
    const int count = static_cast<int>(labels.pixelCount());
    std::vector<double> degrees(count);
    for (int i = 0; i < count; ++i)
        for (int j = 0; j < count; ++j)
            degrees[i] += kernel(i, j);
    double sum = 0;
    for (int i = 0; i < count; ++i)
        for (int j = 0; j < i; ++j)
            sum += labels[i] != labels[j] ? kernel(i, j) / std::sqrt(degrees[i] * degrees[j]) : 0;
    return sum;
}

}  // namespace

class DenseCrfSamplerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMatchesEnumeration()
    {
        for (const DenseCrfModel& model : {makeSmallModel({4, 3}, 2), makeSmallModel({3, 3}, 3, 1),
                                           makeSmallModel({1, 3}, 10), makeSmallModel({2, 1}, 21)})
            VERIFY_EXACT(computeZScore(model));
    }

    void testIsExactOnEverySimdTarget()
    {
        test::forEachSimdTarget([] { VERIFY_EXACT(computeZScore(makeSmallModel({3, 2}, 3), 10'000)); });
    }

    void testDetectsWrongKernelWeight()
    {
        DenseCrfModel model = makeSmallModel({3, 2}, 3);
        const std::vector expected = test::enumerateEvents(model.costs->size(), 3, makeDenseCrfEnergy(model));
        model.appearanceWeight /= 2;
        VERIFY_CAUGHT(test::computeMaxZScore(makeDenseCrfSampler(model), 3, expected, 50'000));
    }

    void testEnergyMatchesGaussianKernels()
    {
        constexpr int width = 36;
        Random random(4);
        Raster<float> image = test::makeRandomRaster({width, 30}, 3, 0, 10, random);
        SampleMap disc(image.size());
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < width; ++x) {
                image.at(x, y) += static_cast<float>(2 * x);
                disc.at(x, y) = std::hypot(x - 15, y - 14) < 10;
            }
        }
        const auto gaussian = [&](double spatialSigma, double colorSigma) {
            return [&, spatialSigma, colorSigma](int i, int j) {
                const int rows = i / width - j / width;
                double square = std::pow(std::hypot(i % width - j % width, rows) / spatialSigma, 2);
                for (int channel = 0; channel < 3; ++channel)
                    square += std::pow((image.pixel(i)[channel] - image.pixel(j)[channel]) / colorSigma, 2);
                return std::exp(-square / 2);
            };
        };
        const auto verifyEnergyDifference = [&](const DenseCrfModel& model, double expected, double tolerance) {
            const auto energy = makeDenseCrfEnergy(model);
            const double ratio = (energy(disc) - energy(SampleMap(image.size(), 1, 0))) / expected;
            qInfo("%.3f of the exact energy", ratio);
            QVERIFY(std::abs(ratio - 1) < tolerance);
        };
        for (const float sigma : {1.0F, 3.0F, 8.0F}) {
            DenseCrfModel smoothness = makeModel(image, CostMap(image.size(), 2, 0), 2 * sigma, sigma);
            DenseCrfModel appearance = smoothness;
            smoothness.appearanceWeight = appearance.smoothnessWeight = 0;
            verifyEnergyDifference(smoothness, 1.5 * computeCutWeight(disc, gaussian(sigma, 1e9)), 0.04);
            verifyEnergyDifference(appearance, 2 * computeCutWeight(disc, gaussian(2 * sigma, 20)), 0.2);
        }
    }
};

QTEST_APPLESS_MAIN(DenseCrfSamplerTest)
#include "dense_crf_sampler_test.moc"
