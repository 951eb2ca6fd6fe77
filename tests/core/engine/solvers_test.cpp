#include "core/base/parallel.h"
#include "core/crf/grid_mean_field.h"
#include "core/engine/segmentation.h"
#include "core/filter/bilateral_solver.h"
#include "core/filter/smoothing.h"
#include "core/synthetic/scenes.h"
#include "tests/support/checks.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

using Kind = SmoothingOptions::Kind;

double computeRmsError(const Raster<float>& first, const Raster<float>& second)
{
    double sum = 0;
    for (size_t i = 0; i < first.values().size(); ++i)
        sum += std::pow(first[i] - second[i], 2);
    return std::sqrt(sum / static_cast<double>(first.values().size()));
}

Raster<float> smoothExactly(const Raster<float>& image, double spatialSigma, double colorSigma)
{
    Raster<float> result(image.size(), image.channels(), 0);
    const int width = image.width();
    for (int i = 0; i < static_cast<int>(image.pixelCount()); ++i) {
        double total = 0;
        for (int j = 0; j < static_cast<int>(image.pixelCount()); ++j) {
            const std::div_t current = std::div(i, width);
            const std::div_t other = std::div(j, width);
            double distance =
                std::pow(std::hypot(current.rem - other.rem, current.quot - other.quot) / spatialSigma, 2);
            for (int channel = 0; channel < image.channels(); ++channel)
                distance += std::pow((image.pixel(i)[channel] - image.pixel(j)[channel]) / colorSigma, 2);
            total += std::exp(-distance / 2);
            for (int channel = 0; channel < image.channels(); ++channel)
                result.pixel(i)[channel] += static_cast<float>(std::exp(-distance / 2)) * image.pixel(j)[channel];
        }
        for (int channel = 0; channel < image.channels(); ++channel)
            result.pixel(i)[channel] /= static_cast<float>(total);
    }
    return result;
}

Project makeNoisyShapesProject(const std::string& method)
{
    SyntheticScene scene = makeShapesScene({160, 120}, 4, 5);
    Project project{.settings = {{"method", method}}};
    project.scene.image.pixels = std::make_shared<Image>(std::move(scene.image));
    project.scene.input = {.kind = SceneInput::Kind::Logits,
                           .scores = std::make_shared<Raster<float>>(
                               makeSyntheticLogits(scene.truth, 4, {.coarseness = 4, .strength = 3, .noise = 1.5}))};
    project.scene.groundTruths.push_back({.labels = std::make_shared<LabelMap>(std::move(scene.truth))});
    return project;
}

}  // namespace

class SolversTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testGridFreeEnergyIsMonotonic()
    {
        forEachSimdTarget([] {
            Random random(1);
            for (const int labelCount : {2, 3, 11}) {
                const Size size{1 + random.drawIndex(40), 1 + random.drawIndex(70)};
                const CostMap costs = makeRandomRaster(size, labelCount, 0, 2, random);
                const EdgeMap weights = computeEdgeWeights(makeRandomRaster(size, 4, 0, 1, random), 1);
                const std::vector<double> energies = computeGridFreeEnergies({costs, weights, 20}, 12);
                QVERIFY(energies.back() < energies.front() - 1);
                for (size_t sweep = 1; sweep < energies.size(); ++sweep)
                    QVERIFY(energies[sweep] <= energies[sweep - 1] + 1e-5 * std::abs(energies[0]));
            }
        });
    }

    void testGridMeanFieldSolvesBoltzmannEquations()
    {
        Random random(2);
        const Size size{9, 7};
        const CostMap costs = makeRandomRaster(size, 2, 0, 2, random);
        const EdgeMap weights = computeEdgeWeights(makeRandomRaster(size, 4, 0, 1, random), 1);
        const MeanField result = runGridMeanField({costs, weights, 1}, 100, Keep::LabelsAndProbabilities);
        const auto getMean = [&](ptrdiff_t pixel) { return 2 * result.probabilities.pixel(pixel)[1] - 1; };
        for (int pixel = 0; pixel < static_cast<int>(size.area()); ++pixel) {
            const Neighbors neighbors = getNeighbors(weights, pixel % size.width, pixel / size.width);
            float field = costs.pixel(pixel)[0] - costs.pixel(pixel)[1];
            for (int i = 0; i < Neighbors::count; ++i)
                field += neighbors.weights[i] * getMean(neighbors.pixels[i]);
            QVERIFY(std::abs(getMean(pixel) - std::tanh(field / 2)) < 1e-4);
            QCOMPARE(result.labels[pixel], getMean(pixel) > 0 ? 1 : 0);
        }
    }

    void testBilateralSolutionHasZeroGradient()
    {
        forEachSimdTarget([] {
            Random random(3);
            const Size size{30, 20};
            const BilateralGrid grid(makeRandomRaster(size, 3, 0, 60, random), 5, 16, 16);
            const Raster<float> targets = makeRandomRaster(size, 11, 0, 1, random);
            const Raster<float> confidences = makeRandomRaster(size, 1, 0.1F, 1, random);
            const Raster<float> solution =
                solveBilateral(grid, targets, confidences, {.smoothness = 8, .iterations = 300});
            for (int channel = 0; channel < targets.channels(); ++channel) {
                std::vector<double> gradient(grid.cellCount());
                for (size_t i = 0; i < size.area(); ++i)
                    gradient[grid.cells[i]] +=
                        confidences[i] * (solution.pixel(grid.cells[i])[channel] - targets.pixel(i)[channel]);
                for (int cell = 0; cell < grid.cellCount(); ++cell) {
                    for (const BilateralGrid::Link& link : grid.getLinks(cell))
                        gradient[cell] +=
                            8 * link.weight * (solution.pixel(cell)[channel] - solution.pixel(link.cell)[channel]);
                    QVERIFY(std::abs(gradient[cell]) < 5e-3);
                }
            }
            QVERIFY(std::ranges::count(grid.links.values(), 0, &BilateralGrid::Link::weight) <
                    7 * ptrdiff_t{grid.cellCount()});
        });
    }

    void testEveryMethodReducesErrorOnAnyThreadCount()
    {
        for (const Method& method : getMethods()) {
            const Project project = makeNoisyShapesProject(method.key);
            const LabelMap& groundTruth = *project.scene.groundTruths[0].labels;
            Engine engine(0);
            const auto labels = segment(engine, project).labels;
            QVERIFY2(1 - computeAgreement(*labels, groundTruth) <
                         0.75 * (1 - computeAgreement(*getUnrefinedLabels(engine, project), groundTruth)),
                     method.key.c_str());
            setThreadLimit(1);
            QVERIFY(*segment(engine, project).labels == *labels);
            setThreadLimit(0);
        }
    }

    void testEveryMethodEnforcesStrokes()
    {
        for (const Method& method : getMethods()) {
            Project project = makeNoisyShapesProject(method.key);
            LabelMap strokes(project.scene.image.pixels->size(), 1, noLabel);
            for (int x = 0; x < strokes.width(); x += 7)
                strokes.at(x, 60) = x % 4;
            project.scene.strokes = std::make_shared<LabelMap>(strokes);
            Engine engine;
            const auto labels = segment(engine, project).labels;
            for (int x = 0; x < strokes.width(); x += 7)
                QCOMPARE(labels->at(x, 60), x % 4);
        }
    }

    void testLatticeFiltersMatchDefinitions()
    {
        const Image image = makeShapesScene({40, 30}, 3, 2).image;
        const Raster<float> gaussian = smoothExactly(image, 3, 1e9);
        const Raster<float> bilateral = smoothExactly(image, 5, 25);
        QVERIFY(computeRmsError(smoothValues(image, image, {Kind::Gaussian, 3}), gaussian) <
                0.15 * computeRmsError(image, gaussian));
        QVERIFY(computeRmsError(smoothValues(image, image, {Kind::Bilateral, 5, 25}), bilateral) <
                0.15 * computeRmsError(image, bilateral));
    }

    void testSmallSigmaMatchesExactSum()
    {
        const Image image = makeShapesScene({37, 30}, 3, 2).image;
        for (const float sigma : {0.5F, 2.F, 4.F}) {
            const Raster<float> exact = smoothExactly(image, sigma, 25);
            test::forEachSimdTarget([&] {
                QVERIFY(computeRmsError(smoothValues(image, image, {Kind::Bilateral, sigma, 25}), exact) <
                        0.02 * computeRmsError(image, exact));
            });
        }
    }

    void testNonLocalMeansDenoisesAndPreservesStripes()
    {
        Random random(4);
        Raster<float> clean({64, 48});
        Raster<float> noisy = clean;
        for (size_t i = 0; i < clean.pixelCount(); ++i) {
            clean[i] = i % 4 < 2 ? 100 : 150;
            noisy[i] = clean[i] + 20 * static_cast<float>(random.drawNormal());
        }
        const double error = computeRmsError(smoothValues(noisy, noisy, {Kind::NonLocalMeans}), clean);
        QVERIFY(error < 8);
        QVERIFY(error < computeRmsError(smoothValues(noisy, noisy, {Kind::Bilateral}), clean) / 2);
    }
};

QTEST_GUILESS_MAIN(SolversTest)
#include "solvers_test.moc"
