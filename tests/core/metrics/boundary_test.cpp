#include "core/image/labels.h"
#include "core/metrics/internal/bit_image.h"
#include "core/metrics/pooling.h"
#include "core/metrics/registry.h"
#include "core/metrics/score_table.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;

namespace {

Mask makeRandomMask(Size size, double density, Random& random)
{
    Mask mask(size);
    std::ranges::generate(mask.values(), [&] { return random.drawUniform() < density; });
    return mask;
}

/// Guo and Hall's three conditions, pixel by pixel.
bool isRemovable(const Mask& mask, int column, int row, bool isRotated)
{
    const auto x = [&](int number) {
        constexpr int right[] = {1, 1, 0, -1, -1, -1, 0, 1};
        const int i = column + right[(number - 1) % 8];
        const int j = row + right[(number + 1) % 8];
        return mask.size().contains(i, j) && mask.at(i, j) != 0;
    };
    int crossings = 0;
    int odd = 0;
    int even = 0;
    for (int k = 1; k <= 4; ++k) {
        crossings += !x(2 * k - 1) && (x(2 * k) || x(2 * k + 1));
        odd += x(2 * k - 1) || x(2 * k);
        even += x(2 * k) || x(2 * k + 1);
    }
    const bool isRetained = isRotated ? (x(6) || x(7) || !x(4)) && x(5) : (x(2) || x(3) || !x(8)) && x(1);
    return crossings == 1 && std::min(odd, even) >= 2 && std::min(odd, even) <= 3 && !isRetained;
}

Mask thinMask(const Mask& mask)
{
    BitImage bits(mask, 1);
    bits.thin();
    Mask result(mask.size(), 1, 0);
    bits.forEachSet([&](BitImage::Position position) { result[bits.getPixelIndex(position)] = 1; });
    return result;
}

Mask thinByDefinition(Mask mask)
{
    for (Mask before; before != mask;) {
        before = mask;
        for (const bool isRotated : {false, true}) {
            const Mask snapshot = mask;
            for (int y = 0; y < mask.height(); ++y)
                for (int x = 0; x < mask.width(); ++x)
                    mask.at(x, y) = snapshot.at(x, y) != 0 && !isRemovable(snapshot, x, y, isRotated);
        }
    }
    return mask;
}

int64_t computeMaxMatching(const Mask& first, const Mask& second, double radius)
{
    const int count = static_cast<int>(first.pixelCount());
    const int width = first.width();
    std::vector<int> owner(count, -1);
    std::vector<bool> visited;
    const std::function<bool(int)> augment = [&](int i) {
        for (int j = 0; j < count; ++j) {
            if (second[j] == 0 || visited[j])
                continue;
            const int rowsApart = i / width - j / width;
            if (std::hypot(i % width - j % width, rowsApart) > radius)
                continue;
            visited[j] = true;
            if (owner[j] < 0 || augment(owner[j])) {
                owner[j] = i;
                return true;
            }
        }
        return false;
    };
    int64_t matched = 0;
    for (int i = 0; i < count; ++i) {
        visited.assign(count, false);
        matched += first[i] != 0 && augment(i);
    }
    return matched;
}

GroundTruth makeGroundTruth(const Mask& boundaries)
{
    return {std::make_shared<LabelMap>(boundaries.size(), 1, 0), std::make_shared<Mask>(boundaries)};
}

}  // namespace

class BoundaryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testThinningMatchesDefinition()
    {
        Random random(1);
        for (const int width : {1, 9, 63, 64, 65, 130}) {
            for (const double density : {0.4, 0.9, 1.0}) {
                const Mask mask = makeRandomMask({width, 14}, density, random);
                QVERIFY(thinMask(mask) == thinByDefinition(mask));
            }
        }
    }

    void testFindsMaximumMatching()
    {
        Random random(2);
        for (int trial = 0; trial < 40; ++trial) {
            const Size size{20 + random.drawIndex(70), 8};
            const Mask groundTruth = makeRandomMask(size, random.drawUniform(0.02, 0.3), random);
            const Mask candidate = thinMask(makeRandomMask(size, random.drawUniform(0.02, 0.3), random));
            const double tolerance = trial % 10 == 0 ? 0.6 : random.drawUniform(0, 0.07);
            const BoundaryCounts counts =
                matchBoundaries(GroundTruthSet(std::vector{makeGroundTruth(groundTruth)}), candidate, tolerance).pooled;
            QCOMPARE(counts.matchedTruthCount,
                     computeMaxMatching(groundTruth, candidate, convertToleranceToPixels(tolerance, size)));
            QCOMPARE(counts.matchedCandidateCount, counts.matchedTruthCount);
        }
    }

    void testPrecisionCountsMatchInAnyGroundTruth()
    {
        const auto makeColumnMask = [](std::initializer_list<int> marked) {
            Mask mask({100, 10}, 1, 0);
            for (const int x : marked)
                for (int y = 0; y < 10; ++y)
                    mask.at(x, y) = 1;
            return mask;
        };
        const GroundTruthSet groundTruths(
            std::vector{makeGroundTruth(makeColumnMask({10, 90})), makeGroundTruth(makeColumnMask({31}))});
        Raster<BoundaryPixel> pixelStatus;
        QVERIFY(matchBoundaries(groundTruths, makeColumnMask({10, 30, 60}), 0.02, &pixelStatus).pooled ==
                (BoundaryCounts{20, 30, 20, 30}));
        QVERIFY(pixelStatus.at(30, 5) == BoundaryPixel::Matched && pixelStatus.at(60, 5) == BoundaryPixel::Spurious &&
                pixelStatus.at(90, 5) == BoundaryPixel::Missed);
    }

    void testHierarchyCutsMatchGridComponents()
    {
        Random random(3);
        Raster<double> ucm({21, 15});
        std::ranges::generate(ucm.values(), [&] { return random.drawIndex(10) / 10.0; });
        for (int y = 1; y < ucm.height(); y += 2)
            for (int x = 1; x < ucm.width(); x += 2)
                ucm.at(x, y) = 0;
        const Hierarchy hierarchy(ucm);
        for (const double threshold : {0.0, 0.1, 0.25, 0.9}) {
            LabelMap open(ucm.size());
            std::ranges::transform(ucm.values(), open.data(),
                                   [&](double value) { return value <= threshold ? 0 : noLabel; });
            const LabelMap components = labelConnectedComponents(open, Connectivity::Eight);
            const auto expected = std::make_shared<LabelMap>(hierarchy.size());
            for (int y = 0; y < expected->height(); ++y)
                for (int x = 0; x < expected->width(); ++x)
                    expected->at(x, y) = components.at(2 * x + 1, 2 * y + 1);
            QVERIFY(Comparison(GroundTruthSet(std::vector{GroundTruth{expected}}), hierarchy.computeRegions(threshold))
                        .findEqualGroundTruth() == 0);
        }
    }

    void testPoolingInterpolatesBetweenThresholds()
    {
        const std::vector<ImageScores> images{{.levels = {{1, {8, 10, 4, 10}}, {2, {4, 10, 8, 10}}}}};
        const BoundarySummary summary = summarizeBoundaries(images);
        QVERIFY(std::abs(summary.ods.computeF() - 0.6) < 1e-4);
        QCOMPARE(summary.ois.computeF(), 2 * 0.8 * 0.4 / 1.2);
        QCOMPARE(summary.averagePrecision, 41 * 0.6 / 100);
    }

    void testRanksFollowMetricDirection()
    {
        const ScoreTable table{findMetrics("pri,vi"),
                               {{"a", {{0.5}, {3}}}, {"b", {{0.9}, {1}}}, {"c", {{}, {0}}}, {"d", {{0.5}, {2}}}}};
        QCOMPARE(table.computeOrder(0), (std::vector{1, 0, 3, 2}));
        QCOMPARE(table.computeRanks(0)[3], 2.5);
        QCOMPARE(table.computeRanks(1), (std::vector<double>{4, 2, 1, 3}));
        QCOMPARE(table.computeRankCorrelation(0, 1), std::sqrt(0.75));
    }
};

QTEST_APPLESS_MAIN(BoundaryTest)
#include "boundary_test.moc"
