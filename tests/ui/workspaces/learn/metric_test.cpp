#include "core/io/write.h"
#include "core/workflows/examples.h"
#include "tests/support/files.h"
#include "tests/support/simulated_preferences.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/grid_table.h"
#include "ui/panels/lineup.h"
#include "ui/workspaces/learn/metric/preference_store.h"
#include "ui/workspaces/rank/rank_workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QTabBar>
#include <QTest>

using namespace segscope;
using test::WindowDriver;

namespace {

struct MetricPageDriver : WindowDriver {
    MetricPageDriver()
    {
        std::filesystem::remove(PreferenceStore::getPath());
        getDocument().resetProject(makeExampleProject("shapes"));
        showWorkspace("learn");
        auto& tabs = findControl<QTabBar>("What to learn");
        tabs.setCurrentIndex(tabs.count() - 1);
        waitUntilIdle();
    }

    void triggerAction(const QString& text)
    {
        findAction(text).trigger();
        waitUntilIdle();
    }
};

}  // namespace

class LearnMetricTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSavesEachPreference()
    {
        MetricPageDriver window;
        auto& lineup = window.findControl<Lineup>("Candidates to judge");
        QVERIFY(window.showsText("6 to go"));
        QTest::mouseClick(&lineup, Qt::LeftButton, {}, lineup.getCellRect(1).center().toPoint());
        WindowDriver::waitUntilIdle();
        QCOMPARE(readPreferences(PreferenceStore::getPath()).size(), 1U);
        window.triggerAction("Undo Last Choice");
        QVERIFY(readPreferences(PreferenceStore::getPath()).empty() && window.showsText("6 to go"));

        window.findControl<QComboBox>("Comparison mode").setCurrentIndex(1);
        QApplication::processEvents();
        window.clickButton("Save this order");
        WindowDriver::waitUntilIdle();
        QCOMPARE(readPreferences(PreferenceStore::getPath()).size(), 6U);
        window.triggerAction("Fit to the Choices");
        QVERIFY(window.showsText("too few to fit") && !window.findAction("Save Metric").isEnabled());
    }

    void testFittedMetricAppearsInRank()
    {
        MetricPageDriver window;
        const test::TemporaryDirectory directory;
        writePreferences(directory / "class.csv", test::simulatePreferences(*findMetric("vi"), 6, 1));
        WindowDriver::answerFileDialog(directory / "class.csv");
        window.triggerAction("Import Choices");
        QCOMPARE(window.findControl<GridTable>("Agreement of the metrics").getTable().getTexts()[1][0], "VI");
        window.triggerAction("Fit to the Choices");
        QVERIFY(window.showsText("On held-out images"));

        window.showWorkspace("rank");
        WindowDriver::waitUntilIdle();
        const ScoreTable& table =
            static_cast<RankWorkspace*>(window.getWindow().getCurrentWorkspace())->getRanking().getTable();
        QCOMPARE(table.metrics.back()->key, "learned");
        QVERIFY(table.rows.front().scores.back().isDefined() &&
                window.findControl<QAbstractButton>("learned").isChecked());
        const QWidget& checkBox = window.findControl("learned");
        window.getDocument().getUndoStack().undo();
        QVERIFY(!checkBox.isVisible());

        // The metric belongs to its project, and must not leak into the next one.
        window.getDocument().getUndoStack().redo();
        WindowDriver::waitUntilIdle();
        QCOMPARE(table.metrics.back()->key, "learned");
        window.getDocument().resetProject(makeExampleProject("shapes"));
        window.showWorkspace("rank");
        WindowDriver::waitUntilIdle();
        QVERIFY(!table.metrics.empty() && !std::ranges::contains(table.metrics, "learned", &Metric::key));
        QVERIFY(!std::ranges::contains(getAllMetrics(), "learned", &Metric::key));
    }
};

QTEST_MAIN(LearnMetricTest)
#include "metric_test.moc"
