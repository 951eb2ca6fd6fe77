#include "core/image/alignment.h"
#include "core/image/labels.h"
#include "core/image/runs.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <numeric>

using namespace segscope;
using test::makeLabelMap;

class AlignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRoundTripsRunLengthEncoding()
    {
        Random random(1);
        for (const int labelCount : {1, 2, 2'000'000'000}) {
            LabelMap labels = test::makeRandomLabels({37, 5}, labelCount, random);
            labels[70] = noLabel;
            QVERIFY(decodeRuns(encodeRuns(labels)) == labels);
        }
    }

    void testMatchesBestPermutation()
    {
        Random random(2);
        for (int trial = 0; trial < 200; ++trial) {
            const LabelMap labels = test::makeRandomLabels({7, 4}, 1 + random.drawIndex(5), random);
            const LabelMap reference = test::makeRandomLabels({7, 4}, 1 + random.drawIndex(5), random);
            std::vector<Label> ids{0, 1, 2, 3, 4};
            double best = 0;
            do {
                LabelMap renamed = labels;
                renameLabels(renamed, ids);
                best = std::max(best, test::computeAgreement(renamed, reference));
            } while (std::ranges::next_permutation(ids).found);
            const LabelMap aligned = alignLabels(labels, reference, UnmatchedLabels::LowestFree);
            QCOMPARE(test::computeAgreement(aligned, reference), best);
            QCOMPARE(findDistinctLabels(aligned).size(), findDistinctLabels(labels).size());
            QVERIFY(findDistinctLabels(aligned).back() < 5);
        }
    }

    void testAssignsUnusedIdsToUnmatchedLabels()
    {
        const LabelMap aligned =
            alignLabels(makeLabelMap(6, {7, 7, 7, 8, 7, noLabel}), makeLabelMap(6, {1, 1, 1, 1, 0, 0}));
        QVERIFY(aligned == makeLabelMap(6, {1, 1, 1, 2, 1, noLabel}));
    }

    void testHandlesOneLabelPerPixel()
    {
        LabelMap reference(Size{600, 500});
        std::ranges::iota(reference.values(), 0);
        LabelMap shuffled = reference;
        std::span<Label> values = shuffled.values();
        Random(3).shuffle(values);
        QVERIFY(alignLabels(shuffled, reference) == reference);
    }
};

QTEST_APPLESS_MAIN(AlignmentTest)
#include "alignment_test.moc"
