#include "core/sampling/enlarge_sample.h"
#include "core/sampling/internal/outline_layer.h"
#include "core/sampling/outline_sampler.h"
#include "tests/core/sampling/exact_posterior.h"
#include "tests/support/checks.h"

#include <QTest>

using namespace segscope;

namespace {

constexpr Size planeSize{26, 22};
constexpr Size probeSize{4, 3};

OutlinePlane makeRandomPlane(int low, int high, Random& random)
{
    OutlinePlane plane(planeSize);
    for (int16_t& value : plane.values())
        value = static_cast<int16_t>(low + random.drawIndex(high - low + 1));
    return plane;
}

/// A slanted outline with three overlapping coefficients, and an independent implementation of its energy.
struct TestLayer {
    TestLayer()
    {
        Random random(5);
        layer.levelSet = OutlinePlane(planeSize);
        for (int y = 0; y < planeSize.height; ++y)
            for (int x = 0; x < planeSize.width; ++x)
                layer.levelSet.at(x, y) = static_cast<int16_t>(55 * (x - 12) + 20 * (y - 10));
        layer.costs = makeRandomPlane(-50, 70, random);
        for (OutlinePlane& plane : pairCosts)
            plane = makeRandomPlane(0, 60, random);
        for (const auto& [x, y] : {std::pair(2, 1), std::pair(7, 2), std::pair(4, 5)})
            layer.coefficients.push_back({y * planeSize.width + x});
    }

    OutlinePlane computeLevelSet(std::span<const OutlineLayer::Coefficient> coefficients) const
    {
        OutlinePlane levelSet = layer.levelSet;
        for (const auto [offset, value] : coefficients)
            for (int y = 0; y < outlineKernelSize; ++y)
                for (int x = 0; x < outlineKernelSize; ++x)
                    levelSet[offset + y * planeSize.width + x] +=
                        static_cast<int16_t>((value * kernel[y][x] + 16384) >> 15);
        return levelSet;
    }

    double computeEnergy(const OutlinePlane& levelSet) const
    {
        int sum = 0;
        for (int y = 0; y + 1 < planeSize.height; ++y) {
            for (int x = 1; x + 1 < planeSize.width; ++x) {
                const bool isInside = levelSet.at(x, y) < 0;
                sum += isInside ? layer.costs.at(x, y) : 0;
                for (int direction = 0; const auto& [dx, dy] : {std::pair(1, 0), {0, 1}, {1, 1}, {-1, 1}}) {
                    sum += isInside != (levelSet.at(x + dx, y + dy) < 0) ? pairCosts[direction].at(x, y) : 0;
                    ++direction;
                }
            }
        }
        return 1.0 * sum / energyUnitsPerNat;
    }

    /// Returns the signs of some pixels along the outline.
    static SampleMap probe(const OutlinePlane& levelSet)
    {
        SampleMap labels(probeSize);
        for (int y = 0; y < probeSize.height; ++y)
            for (int x = 0; x < probeSize.width; ++x)
                labels.at(x, y) = levelSet.at(10 + x, 7 + 3 * y) < 0 ? 1 : 0;
        return labels;
    }

    std::vector<double> estimateByImportanceSampling(double priorSigma) const
    {
        Random random(1);
        std::vector coefficients = layer.coefficients;
        double energy = computeEnergy(layer.levelSet);
        int remaining = 150'000;
        return test::computeEventProbabilities(
            probe(layer.levelSet), 2, [&](const SampleMap&) { return energy; },
            [&](SampleMap& labels) {
                for (OutlineLayer::Coefficient& coefficient : coefficients)
                    coefficient.value = static_cast<int>(std::lround(priorSigma * random.drawNormal()));
                const OutlinePlane levelSet = computeLevelSet(coefficients);
                energy = computeEnergy(levelSet);
                labels = probe(levelSet);
                return --remaining > 0;
            });
    }

    OutlineLayer layer = OutlineLayer();
    OutlinePairPlanes pairCosts;
    std::array<std::array<int, outlineKernelSize>, outlineKernelSize> kernel = [] {
        decltype(kernel) weights{};
        for (int y = 0; y < outlineKernelSize; ++y)
            for (int x = 0; x < outlineKernelSize; ++x)
                weights[y][x] = getOutlineKernel(x, y);
        return weights;
    }();
};

class LayerSampler : public Sampler {
public:
    explicit LayerSampler(TestLayer state) : state_(std::move(state)) {}
    void transition(Random& random) override { sweepOutlineLayer(state_.layer, state_.pairCosts, 2, random); }
    const SampleMap& labels() override { return labels_ = TestLayer::probe(state_.layer.levelSet); }
    double energy() override { return state_.computeEnergy(state_.layer.levelSet); }
    double acceptanceRate() const override { return 1; }

private:
    TestLayer state_;
    SampleMap labels_;
};

double computeLayerZScore(const TestLayer& state, const std::vector<double>& expected)
{
    return test::computeMaxZScore([&](int, Random&) { return std::make_unique<LayerSampler>(state); }, 2, expected,
                                  20'000);
}

/// Always gives the same regions.
class ConstantSampler : public Sampler {
public:
    explicit ConstantSampler(SampleMap regions) : regions_(std::move(regions)) {}
    void transition(Random&) override {}
    const SampleMap& labels() override { return regions_; }
    double energy() override { return 0; }
    double acceptanceRate() const override { return 1; }

private:
    SampleMap regions_;
};

SampleMap makeDisc(Size size, double centerX, double radius)
{
    SampleMap disc(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            disc.at(x, y) = std::hypot(x + 0.5 - centerX, y + 0.5 - size.height / 2.0) < radius ? 1 : 0;
    return disc;
}

int countDifferences(const SampleMap& first, const SampleMap& second)
{
    int count = 0;
    forEachDifference(first.data(), second.data(), first.pixelCount(), [&](size_t) { ++count; });
    return count;
}

}  // namespace

class OutlineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMoveMatchesImportanceSampling()
    {
        TestLayer state;
        const std::vector expected = state.estimateByImportanceSampling(coefficientSigma);
        VERIFY_EXACT(computeLayerZScore(state, expected));
        VERIFY_CAUGHT(computeLayerZScore(state, state.estimateByImportanceSampling(2 * coefficientSigma)));
        std::ranges::fill(state.pairCosts[0].values(), 0);
        std::ranges::fill(state.pairCosts[1].values(), 0);
        VERIFY_CAUGHT(computeLayerZScore(state, expected));
    }

    void testLevelSetFollowsCoefficientsOnEverySimdTarget()
    {
        const TestLayer state;
        std::vector<OutlinePlane> results;
        test::forEachSimdTarget([&] {
            OutlineLayer layer = state.layer;
            Random random(2);
            sweepOutlineLayer(layer, state.pairCosts, 500, random);
            QVERIFY(layer.levelSet != state.layer.levelSet);
            QVERIFY(layer.levelSet == state.computeLevelSet(layer.coefficients));
            results.push_back(layer.levelSet);
        });
        QCOMPARE(std::ranges::count(results, results.front()), std::ssize(results));
    }

    void testOutlinesMoveToImageEdge()
    {
        constexpr Size size{81, 61};
        const SampleMap truth = makeDisc(size, 40, 20);
        const SampleMap regions = makeDisc(size, 43, 20);
        Random random(1);
        auto features = std::make_shared<Raster<float>>(size);
        for (size_t pixel = 0; pixel < size.area(); ++pixel)
            (*features)[pixel] = static_cast<float>(40 * truth[pixel] + 4 * random.drawNormal());
        const auto similarity = std::make_shared<EdgeMap>(computeNeighborSimilarity(*features));
        for (const RegionKind kind : {RegionKind::Gaussian, RegionKind::Histogram}) {
            const auto model = std::make_shared<Model>(Evidence{features, similarity}, ModelOptions{3, kind});
            const std::unique_ptr sampler =
                makeTwoStageSampler([&](int, Random&) { return std::make_unique<ConstantSampler>(regions); }, model,
                                    *similarity, {})(0, random);
            sampler->transition(random);
            const SampleMap first = sampler->labels();
            QVERIFY(countDifferences(first, truth) < countDifferences(regions, truth) / 4);
            QVERIFY(sampler->getFirstStage().labels() == regions);
            sampler->transition(random);
            QVERIFY(sampler->labels() != first);
        }
    }

    void testEnlargedSampleFollowsOutline()
    {
        const SampleMap small = makeDisc({40, 30}, 20, 11);
        const SampleMap truth = makeDisc({320, 240}, 160, 88);
        SampleMap nearest(truth.size());
        for (int y = 0; y < truth.height(); ++y)
            for (int x = 0; x < truth.width(); ++x)
                nearest.at(x, y) = small.at(x / 8, y / 8);
        QVERIFY(countDifferences(enlargeSample(small, truth.size()), truth) < 0.8 * countDifferences(nearest, truth));

        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            SampleMap noise({1 + random.drawIndex(9), 1 + random.drawIndex(9)});
            std::ranges::generate(noise.values(), [&] { return static_cast<uint8_t>(random.drawIndex(3)); });
            const SampleMap enlarged = enlargeSample(noise, {3 * noise.width(), 3 * noise.height()});
            for (int y = 0; y < noise.height(); ++y)
                for (int x = 0; x < noise.width(); ++x)
                    QCOMPARE(enlarged.at(3 * x + 1, 3 * y + 1), noise.at(x, y));
        }
    }
};

QTEST_GUILESS_MAIN(OutlineTest)
#include "outline_test.moc"
