#include "core/sampling/gibbs_sampler.h"
#include "core/sampling/level_set_sampler.h"
#include "core/sampling/regions_sampler.h"
#include "core/sampling/shape_prior.h"
#include "tests/core/sampling/exact_posterior.h"
#include "tests/support/checks.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;
using test::computeMaxZScore;

namespace {

/// A small random posterior, with an independent implementation of its energy.
struct TestPosterior {
    TestPosterior(Size imageSize, int labels, int channels = 0, RegionKind kind = RegionKind::Gaussian)
        : size(imageSize), labelCount(labels),
          options{.regionCount = labels, .regionKind = kind, .dataWeight = 0.8F, .lengthWeight = 1.1F, .contrast = 0.6F}
    {
        Random random(3);
        similarity = test::makeRandomRaster(size, 4, 0, 1, random);
        features = test::makeRandomRaster(size, std::max(channels, 1), 0, 60, random);
        if (channels == 0)
            costs = test::makeRandomRaster(size, labels, 0, 2.5, random);
        else
            options.dataWeight = 0.4F;
        if (kind == RegionKind::Histogram) {
            options.dataWeight = 3;
            for (float& value : features.values())
                value = std::floor(value / 20);
        }
    }

    std::shared_ptr<const Model> makeModel() const
    {
        return std::make_shared<Model>(Evidence{std::make_shared<Raster<float>>(features),
                                                std::make_shared<EdgeMap>(similarity),
                                                costs.empty() ? nullptr : std::make_shared<CostMap>(costs)},
                                       options);
    }

    double computeBoundaryEnergy(const SampleMap& labels) const
    {
        constexpr std::array<std::array<int, 2>, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
        double sum = 0;
        for (int y = 0; y < size.height; ++y)
            for (int x = 0; x < size.width; ++x)
                for (int direction = 0; const auto [dx, dy] : steps) {
                    const double g = 1 - options.contrast + options.contrast * similarity.at(x, y, direction++);
                    if (size.contains(x + dx, y + dy) && labels.at(x, y) != labels.at(x + dx, y + dy))
                        sum += std::numbers::pi / 8 / std::sqrt(dx * dx + dy * dy) * g;
                }
        return options.lengthWeight * sum;
    }

    /// For up to three channels; the scatter matrix is padded with the identity.
    double computeGaussianEnergy(const SampleMap& labels, int label) const
    {
        const int channels = features.channels();
        const auto pixelCount = static_cast<double>(size.area());
        std::array<double, 3> center{};
        double variance = 0;
        for (size_t i = 0; i < features.values().size(); ++i)
            center[i % channels] += features[i] / pixelCount;
        for (size_t i = 0; i < features.values().size(); ++i)
            variance += std::pow(features[i] - center[i % channels], 2) / pixelCount / channels;

        const double beta = options.dataWeight;
        const double count = static_cast<double>(std::ranges::count(labels.values(), label));
        const double kappa = 0.05 + beta * count;
        const double nu = channels + 2 + beta * count;
        std::array<double, 3> sum{};
        std::array<std::array<double, 3>, 3> psi{};
        for (size_t pixel = 0; pixel < size.area(); ++pixel)
            for (int i = 0; i < channels && labels[pixel] == label; ++i) {
                sum[i] += beta * (features.pixel(pixel)[i] - center[i]);
                for (int j = 0; j < channels; ++j)
                    psi[i][j] += beta * (features.pixel(pixel)[i] - center[i]) * (features.pixel(pixel)[j] - center[j]);
            }
        double energy = channels * std::log(kappa) / 2;
        for (int i = 0; i < 3; ++i) {
            for (int j = 0; j < 3; ++j)
                psi[i][j] -= sum[i] * sum[j] / kappa;
            psi[i][i] += i < channels ? variance / 2 + 4 * beta * count : 1;
            energy -= i < channels ? std::lgamma((nu - i) / 2) : 0;
        }
        double determinant = 0;
        for (int i = 0; i < 3; ++i)
            determinant +=
                psi[0][i] * (psi[1][(i + 1) % 3] * psi[2][(i + 2) % 3] - psi[1][(i + 2) % 3] * psi[2][(i + 1) % 3]);
        return energy + nu * std::log(determinant) / 2;
    }

    /// The palette of an image this small has one entry per pixel; equal pixels map to the same entry.
    double computeHistogramEnergy(const SampleMap& labels, int label) const
    {
        std::vector<double> counts(size.area(), 0.5);
        for (size_t pixel = 0; pixel < size.area(); ++pixel)
            counts[static_cast<size_t>(features[pixel])] += labels[pixel] == label ? options.dataWeight : 0;
        double energy = std::lgamma(std::reduce(counts.begin(), counts.end()));
        for (const double count : counts)
            energy -= std::lgamma(count);
        return energy;
    }

    double operator()(const SampleMap& labels) const
    {
        double energy = computeBoundaryEnergy(labels);
        for (size_t pixel = 0; pixel < costs.pixelCount(); ++pixel)
            energy += options.dataWeight * costs.pixel(pixel)[labels[pixel]];
        for (int label = 0; label < labelCount && costs.empty(); ++label)
            energy += options.regionKind == RegionKind::Gaussian ? computeGaussianEnergy(labels, label)
                                                                 : computeHistogramEnergy(labels, label);
        return energy;
    }

    std::vector<double> enumerateEvents() const { return test::enumerateEvents(size, labelCount, *this); }

    LabelMap makeSinglePixelSuperpixels() const
    {
        LabelMap labels(size);
        std::ranges::iota(labels.values(), 0);
        return labels;
    }

    Size size;
    int labelCount;
    ModelOptions options;
    EdgeMap similarity;
    Raster<float> features;
    CostMap costs;
};

/// Estimates the event probabilities from draws of the shape prior, weighted by exp(−energy).
std::vector<double> estimateByImportanceSampling(const TestPosterior& problem, int shapeScale)
{
    const std::vector scales = makeShapeScales(problem.size, shapeScale);
    Random random(5);
    int remaining = 400'000;
    const auto drawPrior = [&](SampleMap& labels) {
        std::vector<double> maxValues(labels.pixelCount(), -1e30);
        for (int label = 0; label < problem.labelCount; ++label) {
            Raster<float> field(problem.size, 1, 0);
            for (const ShapeScale& scale : scales) {
                Raster<float> coefficients(scale.getGridSize());
                std::ranges::generate(coefficients.values(), [&] { return random.drawNormal(); });
                scale.addField(coefficients, field);
            }
            for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
                if (field[pixel] > maxValues[pixel]) {
                    maxValues[pixel] = field[pixel];
                    labels[pixel] = static_cast<uint8_t>(label);
                }
        }
        return --remaining > 0;
    };
    return test::computeEventProbabilities(SampleMap(problem.size, 1, 0), problem.labelCount, problem, drawPrior);
}

std::vector<TestPosterior> makeFixedCostProblems()
{
    std::vector<TestPosterior> problems{{{4, 4}, 2}, {{3, 3}, 3}, {{1, 5}, 5}};
    // A stroke, and a pixel that rules out one label only.
    problems.emplace_back(Size{3, 3}, 3);
    CostMap& costs = problems.back().costs;
    costs.at(1, 1, 1) = costs.at(1, 1, 2) = costs.at(2, 0, 1) = 1e6;
    problems.back().costs.at(1, 1, 0) = 0;
    return problems;
}

std::vector<TestPosterior> makeAllProblems()
{
    std::vector problems = makeFixedCostProblems();
    problems.insert(problems.end(),
                    {{{3, 3}, 2, 1}, {{3, 2}, 3, 2}, {{3, 3}, 2, 3}, {{3, 3}, 2, 1, RegionKind::Histogram}});
    return problems;
}

}  // namespace

class ExactnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testGibbsMatchesEnumeration()
    {
        for (const TestPosterior& problem : makeAllProblems())
            VERIFY_EXACT(computeMaxZScore(makeGibbsSampler(problem.makeModel()), problem.labelCount,
                                          problem.enumerateEvents(), 100'000));
    }

    void testRegionsMatchesEnumeration()
    {
        for (const TestPosterior& problem : makeAllProblems())
            VERIFY_EXACT(computeMaxZScore(makeRegionsSampler(problem.makeModel(), problem.makeSinglePixelSuperpixels()),
                                          problem.labelCount, problem.enumerateEvents(), 15'000));
    }

    void testRegionsMatchesEnumerationOnSuperpixels()
    {
        const TestPosterior problem({3, 3}, 3, 3);
        const LabelMap superpixels = test::makeLabelMap(3, {0, 0, 1, 2, 0, 1, 2, 3, 4});
        const std::vector expected = test::enumerateEvents(problem.size, 3, [&](const SampleMap& labels) {
            const bool isConstantOnSuperpixels =
                labels[0] == labels[1] && labels[0] == labels[4] && labels[2] == labels[5] && labels[3] == labels[6];
            return isConstantOnSuperpixels ? problem(labels) : 1e6;
        });
        VERIFY_EXACT(computeMaxZScore(makeRegionsSampler(problem.makeModel(), superpixels), 3, expected, 15'000));
    }

    void testLevelSetMatchesEnumeration()
    {
        for (const TestPosterior& problem : makeAllProblems())
            VERIFY_EXACT(computeMaxZScore(makeLevelSetSampler(problem.makeModel(), {.shapeScale = 0}),
                                          problem.labelCount, problem.enumerateEvents(), 40'000));
    }

    void testLevelSetMatchesShapePrior()
    {
        for (TestPosterior problem : {TestPosterior({5, 4}, 2), TestPosterior({4, 3}, 3)}) {
            problem.options.dataWeight = problem.options.lengthWeight = 0.5;
            const std::vector expected = estimateByImportanceSampling(problem, 4);
            for (const ProposalBias bias : {ProposalBias::Gradient, ProposalBias::Curvature, ProposalBias::None})
                VERIFY_EXACT(computeMaxZScore(makeLevelSetSampler(problem.makeModel(), {4, bias}), problem.labelCount,
                                              expected, 20'000));
        }
    }

    void testIsExactOnEverySimdTarget()
    {
        for (const TestPosterior& problem : {TestPosterior({4, 3}, 2), TestPosterior({3, 2}, 3)}) {
            const std::vector expected = problem.enumerateEvents();
            const std::shared_ptr model = problem.makeModel();
            test::forEachSimdTarget([&] {
                for (const SamplerFactory& factory :
                     {makeGibbsSampler(model), makeRegionsSampler(model, problem.makeSinglePixelSuperpixels()),
                      makeLevelSetSampler(model, {.shapeScale = 0})})
                    QVERIFY(computeMaxZScore(factory, problem.labelCount, expected, 5000) < 6);
            });
        }
    }

    /// Rows that span several vectors are too large to enumerate, but with λ = 0 the pixels are independent.
    void testGibbsIsExactOnWideRows()
    {
        for (const int labelCount : {2, 3}) {
            TestPosterior problem({37, 2}, labelCount);
            problem.options.lengthWeight = 0;
            const auto computeProbability = [&](size_t pixel, int label) {
                double total = 0;
                for (int other = 0; other < labelCount; ++other)
                    total += std::exp(0.8 * (problem.costs.pixel(pixel)[label] - problem.costs.pixel(pixel)[other]));
                return 1 / total;
            };
            std::vector<double> expected;
            for (size_t i = 0; i < problem.costs.values().size(); ++i)
                expected.push_back(computeProbability(i / labelCount, static_cast<int>(i % labelCount)));
            for (size_t pixel = 0; pixel < problem.size.area(); ++pixel)
                for (size_t other = 0; other < pixel; ++other)
                    expected.push_back(std::inner_product(&expected[pixel * labelCount],
                                                          &expected[pixel * labelCount] + labelCount,
                                                          &expected[other * labelCount], 0.0));
            VERIFY_EXACT(computeMaxZScore(makeGibbsSampler(problem.makeModel()), labelCount, expected, 10'000));
        }
    }

    void testEnergiesMatchDefinition()
    {
        for (const TestPosterior& problem : {TestPosterior({41, 23}, 3), TestPosterior({41, 23}, 4, 3)}) {
            const std::shared_ptr model = problem.makeModel();
            for (const SamplerFactory& factory :
                 {makeGibbsSampler(model), makeRegionsSampler(model, problem.makeSinglePixelSuperpixels()),
                  makeLevelSetSampler(model, {.shapeScale = 8})}) {
                Random random(1);
                const std::unique_ptr sampler = factory(1, random);
                const double offset = sampler->energy() - problem(sampler->labels());
                for (int transition = 0; transition < 10; ++transition)
                    sampler->transition(random);
                QVERIFY(std::abs(sampler->energy() - problem(sampler->labels()) - offset) < 0.05);
            }
        }
    }

    void testRecordedProposalIsConsistent()
    {
        const TestPosterior problem({45, 37}, 3);
        Random random(2);
        const std::unique_ptr sampler = makeLevelSetSampler(problem.makeModel(), {.shapeScale = 8})(0, random);
        for (int step = 0; step < 30; ++step) {
            const Proposal proposal = dynamic_cast<LevelSetSampler&>(*sampler).proposeOnce(random);
            QVERIFY(proposal.changedPixelCount > 0);
            QVERIFY(std::abs(problem(proposal.proposed) - problem(proposal.before) - proposal.energyChange) < 1e-3);
            QVERIFY(sampler->labels() == (proposal.accepted ? proposal.proposed : proposal.before));
        }
    }

    /// Every sampler is given a posterior at inverse temperature 0.7, as if a hotter replica were reported.
    void testDetectsWrongTemperature()
    {
        TestPosterior problem({3, 3}, 3);
        const std::vector expected = problem.enumerateEvents();
        problem.options.dataWeight *= 0.7F;
        problem.options.lengthWeight *= 0.7F;
        const std::shared_ptr model = problem.makeModel();
        for (const SamplerFactory& factory :
             {makeGibbsSampler(model), makeRegionsSampler(model, problem.makeSinglePixelSuperpixels()),
              makeLevelSetSampler(model, {.shapeScale = 0})})
            VERIFY_CAUGHT(computeMaxZScore(factory, 3, expected, 20'000));
    }

    void testDetectsMissingForwardBackwardRatio()
    {
        TestPosterior problem({3, 3}, 3);
        problem.options.dataWeight = 2;
        const SamplerFactory factory =
            makeLevelSetSampler(problem.makeModel(), {.shapeScale = 0}, InjectedFault::NoForwardBackwardRatio);
        VERIFY_CAUGHT(computeMaxZScore(factory, 3, problem.enumerateEvents(), 20'000));
    }
};

QTEST_APPLESS_MAIN(ExactnessTest)
#include "exactness_test.moc"
