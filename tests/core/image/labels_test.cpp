#include "core/image/labels.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;
using test::makeLabelMap;

class LabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRoundTripsCompaction()
    {
        Random random(1);
        for (const int labelCount : {1, 7, 1000, 2'000'000'000}) {
            LabelMap labels = test::makeRandomLabels({13, 9}, labelCount, random);
            labels[5] = noLabel;
            CompactLabels compact = compactLabels(labels);
            QCOMPARE(findDistinctLabels(compact.indices).back() + size_t{1}, compact.ids.size());
            renameLabels(compact.indices, compact.ids);
            QVERIFY(compact.indices == labels);
        }
    }

    void testComponentsFollowConnectivity()
    {
        const LabelMap labels = makeLabelMap(3, {5, 2, 5, 5, 5, 2, noLabel, 2, 2});
        QVERIFY(labelConnectedComponents(labels) == makeLabelMap(3, {0, 1, 2, 0, 0, 3, noLabel, 3, 3}));
        QVERIFY(labelConnectedComponents(labels, Connectivity::Eight) ==
                makeLabelMap(3, {0, 1, 0, 0, 0, 1, noLabel, 1, 1}));
    }

    void testBoundaryMaskUsesRightAndLowerNeighbors()
    {
        const Mask mask = computeBoundaryMask(makeLabelMap(3, {0, 0, 0, 0, 0, 1}));
        QVERIFY(std::ranges::equal(mask.values(), std::vector{0, 1, 1, 0, 1, 0}));
    }
};

QTEST_APPLESS_MAIN(LabelsTest)
#include "labels_test.moc"
