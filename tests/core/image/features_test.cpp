#include "core/image/color.h"
#include "core/image/contrast.h"
#include "core/image/labels.h"
#include "core/image/probabilities.h"
#include "core/image/superpixels.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <cmath>

using namespace segscope;

namespace {

Raster<float> makeDisc(int side, double radius)
{
    Raster<float> values({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            values.at(x, y) = std::hypot(x - side / 2.0, y - side / 2.0) < radius ? 80 : 20;
    return values;
}

double computeOutlineWeight(const Raster<float>& values, float contrast)
{
    const EdgeMap weights = computeEdgeWeights(computeNeighborSimilarity(values), contrast);
    double sum = 0;
    for (int y = 0; y + 1 < values.height(); ++y)
        for (int x = 1; x + 1 < values.width(); ++x)
            for (int direction = 0; direction < 4; ++direction)
                if (values.at(x, y) != values.at(x + neighborOffsets[direction].x, y + neighborOffsets[direction].y))
                    sum += weights.at(x, y, direction);
    return sum;
}

}  // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testLabMatchesPublishedValues()
    {
        Image image({3, 1}, 3);
        std::ranges::copy(std::array{255, 0, 0, 0, 0, 255, 255, 255, 255}, image.data());
        const std::array expected{53.24, 80.09, 67.20, 32.30, 79.19, -107.86, 100.0, 0.0, 0.0};
        const Raster<float> lab = toLab(image);
        for (size_t i = 0; i < expected.size(); ++i)
            QVERIFY(std::abs(lab[i] - expected[i]) < 0.05);
    }

    void testEdgeWeightsMeasureLengthAndDropAtEdges()
    {
        const double circumference = 2 * std::numbers::pi * 30;
        QVERIFY(std::abs(computeOutlineWeight(makeDisc(100, 30), 0) / circumference - 1) < 0.02);
        QVERIFY(computeOutlineWeight(makeDisc(100, 30), 1) < 0.2 * circumference);
    }

    void testSuperpixelsFollowEdges()
    {
        const Raster<float> values = makeDisc(100, 30);
        const LabelMap labels = computeSlicSuperpixels(values, 100);
        const size_t count = findDistinctLabels(labels).size();
        QVERIFY(count > 60 && count < 140);
        std::vector<std::array<int, 2>> sides(count);
        for (size_t i = 0; i < labels.pixelCount(); ++i)
            ++sides[labels[i]][values[i] > 50];
        int leakedCount = 0;
        for (const auto& side : sides)
            leakedCount += std::min(side[0], side[1]);
        QVERIFY(leakedCount < 60);
    }

    void testSuperpixelsCoverAnySize()
    {
        Random random(1);
        for (const Size size : {Size{1, 1}, Size{200, 1}, Size{2, 90}, Size{5, 5}, Size{33, 17}}) {
            for (const int count : {1, 6, 600}) {
                const LabelMap labels =
                    computeSlicSuperpixels(test::makeRandomRaster(size, 1 + count % 5, 0, 100, random), count);
                QVERIFY(labels == labelConnectedComponents(labels));
                QVERIFY(std::ranges::min(labels.values()) == 0);
            }
        }
    }

    void testEntropyIsInBits()
    {
        ProbabilityMap probabilities({3, 1}, 4);
        std::ranges::copy(std::array{1.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 0.25, 0.25, 0.25, 0.25},
                          probabilities.data());
        const Raster<float> entropy = computeEntropyInBits(probabilities);
        for (int bits = 0; bits < 3; ++bits)
            QVERIFY(std::abs(entropy[bits] - static_cast<float>(bits)) < 1e-5F);
    }
};

QTEST_APPLESS_MAIN(FeaturesTest)
#include "features_test.moc"
