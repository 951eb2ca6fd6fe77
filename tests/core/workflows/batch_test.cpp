#include "core/io/read.h"
#include "core/workflows/batch.h"

#include <QTest>

using namespace segscope;

class BatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testNamesEachFailedItemOnce()
    {
        const std::array paths{"missing/a.png", "missing/data.png"};
        const BatchPlan plan{2, [](int) { return "a.png"; }};
        const auto failures = runBatch(plan, [&](int index, const RunContext&) { readImage(paths[index]); }, {});
        QVERIFY2(failures[0].starts_with("missing/a.png: "), failures[0].c_str());
        QVERIFY2(failures[1].starts_with("a.png: missing/data.png: "), failures[1].c_str());
    }
};

QTEST_APPLESS_MAIN(BatchTest)
#include "batch_test.moc"
