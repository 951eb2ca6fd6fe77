#include "core/base/random.h"
#include "ui/document/job_queue.h"
#include "ui/document/latest_job_worker.h"

#include <QSignalSpy>
#include <QTest>

#include <latch>

using namespace segscope;

namespace {

Job makeAppendJob(QList<int>& results, int value)
{
    return makeJob([value](const RunContext&) { return value; }, [&results](int result) { results << result; });
}

CompletionCallback waitForCancellation(const RunContext& context)
{
    std::latch cancelled(1);
    const std::stop_callback release(context.stop, [&] { cancelled.count_down(); });
    cancelled.wait();
    throw Cancelled();
}

void waitUntilIdle()
{
    QTRY_VERIFY_WITH_TIMEOUT(!Scheduler::getShared()->hasTasks(), 60'000);
}

}  // namespace

class WorkersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testCompletesOnlyRunningAndLatestJob()
    {
        QList<int> results;
        LatestJobWorker worker;
        for (int value = 1; value <= 5; ++value)
            worker.submitJob(makeAppendJob(results, value));
        waitUntilIdle();
        QCOMPARE(results, (QList{1, 5}));

        worker.submitJob(makeAppendJob(results, 6));
        worker.replaceJobs(makeAppendJob(results, 7));
        waitUntilIdle();
        QCOMPARE(results, (QList{1, 5, 7}));
    }

    void testQueueContinuesAfterCancellationAndFailure()
    {
        QList<int> results;
        int endCount = 0;
        JobQueue queue;
        const QSignalSpy failures(&queue, &Worker::failed);
        const auto countEnd = [&] { ++endCount; };
        queue.enqueueJob({}, waitForCancellation, countEnd);
        queue.enqueueJob(
            {}, [](const RunContext&) -> CompletionCallback { throw Error(Text::fromVerbatim("broken")); }, countEnd);
        queue.enqueueJob({}, makeAppendJob(results, 3), countEnd);
        queue.cancelRunningJob();
        waitUntilIdle();
        QCOMPARE(endCount, 3);
        QCOMPARE(results, QList{3});
        QCOMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0].toString(), "broken");
    }

    void testDefersOnlyBackgroundJobs()
    {
        QList<int> results;
        LatestJobWorker interactive;
        JobQueue background(Priority::Background);
        JobQueue normal;
        interactive.submitJob(waitForCancellation);
        background.enqueueJob({}, makeAppendJob(results, 2));
        for (int count = 0; count < 20; ++count)
            normal.enqueueJob({}, makeAppendJob(results, 1));
        QTRY_VERIFY_WITH_TIMEOUT(!normal.isRunning(), 60'000);
        QCOMPARE(results, QList<int>(20, 1));
        interactive.cancelJobs();
        waitUntilIdle();
        QCOMPARE(results.last(), 2);
    }

    void testBackgroundJobDoesNotStarve()
    {
        QList<int> results;
        LatestJobWorker blocking;
        LatestJobWorker interactive;
        LatestJobWorker background(Priority::Background);
        blocking.submitJob(waitForCancellation);
        background.submitJob(makeAppendJob(results, -1));
        for (int count = 0; count < Scheduler::maxDeferralCount; ++count) {
            QVERIFY(!results.contains(-1));
            interactive.submitJob(makeAppendJob(results, count));
            QTRY_VERIFY_WITH_TIMEOUT(!interactive.isRunning(), 60'000);
        }
        QTRY_COMPARE_WITH_TIMEOUT(results.last(), -1, 60'000);
    }

    void testCancelsDeferredJobWithoutRunningIt()
    {
        std::atomic<int> runCount = 0;
        const auto countRun = [&](const RunContext&) {
            ++runCount;
            return CompletionCallback();
        };
        {
            LatestJobWorker interactive;
            JobQueue background(Priority::Background);
            interactive.submitJob(waitForCancellation);
            background.enqueueJob({}, countRun);
            background.cancelRunningJob();
            QTRY_VERIFY_WITH_TIMEOUT(!background.isRunning(), 60'000);
            background.enqueueJob({}, countRun);
        }
        QCOMPARE(runCount, 0);
        QVERIFY(!Scheduler::getShared()->hasTasks());
    }

    void testRunsMoreBlockedJobsThanCores()
    {
        const int jobCount = 2 * QThread::idealThreadCount() + 1;
        std::latch started(jobCount);
        QList<int> results;
        std::vector<JobQueue> queues(jobCount);
        for (JobQueue& queue : queues)
            queue.enqueueJob({}, [&](const RunContext& context) {
                started.arrive_and_wait();
                return makeAppendJob(results, 1)(context);
            });
        waitUntilIdle();
        QCOMPARE(results.size(), jobCount);
    }

    void testCompletesLatestJobsAfterRandomOperations()
    {
        Random random(1);
        std::array<QList<int>, 6> results;
        std::array<std::optional<LatestJobWorker>, 6> workers;
        for (int value = 0; value < 2000; ++value) {
            const int index = random.drawIndex(6);
            if (!workers[index] || random.drawIndex(8) == 0)
                workers[index].emplace(static_cast<Priority>(random.drawIndex(3)));
            workers[index]->replaceJobs(random.drawIndex(4) == 0 ? waitForCancellation
                                                                 : makeAppendJob(results[index], value));
            if (random.drawIndex(2) == 0)
                QCoreApplication::processEvents();
        }
        for (size_t index = 0; index < workers.size(); ++index)
            workers[index]->replaceJobs(makeAppendJob(results[index], 2000));
        waitUntilIdle();
        for (const QList<int>& values : results)
            QVERIFY(values.endsWith(2000) && std::ranges::is_sorted(values));
    }
};

QTEST_GUILESS_MAIN(WorkersTest)
#include "workers_test.moc"
