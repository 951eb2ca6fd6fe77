#include "core/base/error.h"
#include "core/engine/segmentation.h"
#include "core/engine/stage_cache.h"
#include "tests/projects/projects.h"

#include <QTest>

using namespace segscope;

namespace {

struct Block {
    size_t bytes;

    size_t byteCount() const { return bytes; }
};

/// Each `StageId` is another stage.
template <int StageId>
bool isComputed(StageCache& cache, const std::shared_ptr<const int>& input = {}, size_t bytes = 10)
{
    static int callCount = 0;
    const int previousCount = callCount;
    const auto stage = [](const std::shared_ptr<const int>&, size_t size) {
        ++callCount;
        return Block{size};
    };
    cache.get({}, stage, input, bytes);
    return callCount > previousCount;
}

}  // namespace

class StageCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRecomputesForAnotherStageInputOrOption()
    {
        StageCache cache(1000);
        const auto input = std::make_shared<int>(1);
        const auto equalInput = std::make_shared<int>(1);
        QVERIFY(isComputed<0>(cache, input));
        QVERIFY(isComputed<1>(cache, input));
        QVERIFY(isComputed<0>(cache, equalInput));
        QVERIFY(isComputed<0>(cache, input, 11));
        QVERIFY(!isComputed<0>(cache, input));
    }

    void testEvictsTheLeastRecentlyUsed()
    {
        StageCache cache(25);
        QVERIFY(isComputed<0>(cache) && isComputed<1>(cache) && !isComputed<0>(cache) && isComputed<2>(cache));
        QCOMPARE(cache.byteCount(), 20U);
        QVERIFY(!isComputed<0>(cache));
        QVERIFY(isComputed<1>(cache));
    }

    void testResultBeyondTheBudgetEvictsNothing()
    {
        StageCache cache(25);
        isComputed<0>(cache);
        isComputed<1>(cache, {}, 26);
        QVERIFY(!isComputed<0>(cache));
        QCOMPARE(cache.byteCount(), 10U);
    }

    void testFreesTheResultsOfAnExpiredInput()
    {
        StageCache cache(1000);
        isComputed<0>(cache, std::make_shared<int>(1), 500);
        isComputed<1>(cache);
        QCOMPARE(cache.byteCount(), 10U);
    }

    void testStoresNothingAfterAFailure()
    {
        StageCache cache(1000);
        QVERIFY_THROWS_EXCEPTION(Error, cache.get({}, []() -> Block { throw Error(Text::fromVerbatim("failed")); }));
        QCOMPARE(cache.byteCount(), 0U);
    }

    void testReusesResultUnlessMethodOptionsChange()
    {
        Engine engine;
        Project project = test::makeSyntheticProject({48, 32}, 3);
        const auto labels = segment(engine, project).labels;
        project.view.rankedMetricKeys = std::vector<std::string>{"vi"};
        project.settings = {{"seed", 3.0}, {"grid-weight", 1.0}, {"with-grid", true}};
        QCOMPARE(segment(engine, project).labels, labels);
        for (const Parameter& parameter : getSelectedMethod(project.settings).parameters) {
            project.settings = {{parameter.key, std::get<double>(parameter.defaultValue) + 1}};
            QVERIFY2(segment(engine, project).labels != labels, parameter.key.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(StageCacheTest)
#include "stage_cache_test.moc"
