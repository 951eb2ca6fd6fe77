#include "core/io/csv.h"
#include "core/workflows/examples.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/lineup.h"
#include "ui/panels/rank_chart.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/lessons/figure_view.h"
#include "ui/workspaces/lessons/lesson_page.h"
#include "ui/workspaces/lessons/lessons_workspace.h"

#include <QAbstractButton>
#include <QTest>

using namespace segscope;
using test::WindowDriver;

namespace {

struct LessonsDriver : WindowDriver {
    explicit LessonsDriver(const char* lesson)
    {
        showWorkspace("lessons");
        getWorkspace().showLesson(*findLesson(lesson));
        waitUntilIdle();
    }

    LessonsWorkspace& getWorkspace() { return static_cast<LessonsWorkspace&>(*getWindow().getCurrentWorkspace()); }
    const LessonView& getView()
    {
        waitUntilIdle();
        return getWorkspace().getPage().getView();
    }
    template <class Widget>
    Widget& findFigureWidget(const char* key)
    {
        return *findControl<FigureView>(key).findChild<Widget*>();
    }
    void toggleSwitch(const char* key)
    {
        findControl<QAbstractButton>(key).click();
        waitUntilIdle();
    }
};

}  // namespace

class LessonsWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSliderUpdatesViewAndResetRestoresIt()
    {
        LessonsDriver driver("strait");
        driver.dragSlider("width", {0.1, 0.3});
        QVERIFY(driver.getView().results.at("covering") < 0.7 && driver.showsText("lowers boundary F"));
        driver.clickButton("Reset");
        QCOMPARE(driver.getView().results.at("covering"), 1.0);
    }

    void testPaintingUpdatesPairCounts()
    {
        LessonsDriver driver("counting-pairs");
        QWidget& grid = *driver.findControl<FigureView>("truth").findChild<QWidget*>();
        QTest::mouseClick(&grid, Qt::LeftButton, {}, {5, 5});
        QCOMPARE(driver.getView().results.at("pairs.joined"), 6.0);
    }

    void testPresentsAndExportsJudgeLesson()
    {
        LessonsDriver driver("judge");
        driver.pressKey(Qt::Key_F11);
        QVERIFY(driver.getWorkspace().getPage().window()->isFullScreen());

        auto& lineup = driver.findFigureWidget<Lineup>("candidates");
        QCOMPARE(lineup.getEntries().size(), 5U);
        QTest::mousePress(&lineup, Qt::LeftButton, {}, lineup.getCellRect(3).center().toPoint());
        QTest::mouseMove(&lineup, lineup.getCellRect(0).center().toPoint());
        QTest::mouseRelease(&lineup, Qt::LeftButton, {}, lineup.getCellRect(0).center().toPoint());
        QVERIFY(driver.getView().results.empty());
        QCOMPARE(lineup.getEntries().front().caption, "D");

        driver.toggleSwitch("reveal");
        auto& chart = driver.findFigureWidget<RankChart>("ranks");
        QCOMPARE(chart.getTable().computeOrder(0), (std::vector{3, 0, 1, 2, 4}));
        driver.toggleSwitch("cheats");
        QCOMPARE(chart.getTable().rows.size(), 7U);

        constexpr int viColumn = 4;
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.getNodeCenter(1, viColumn).toPoint());
        QVERIFY(driver.getView().formula.starts_with("\\text{VI}"));
        QCOMPARE(driver.findControl<FigureView>("why").accessibleName(), "B: error map of VI");
        auto& costs = driver.findFigureWidget<Canvas>("why");
        QTest::mouseClick(&costs, Qt::LeftButton);

        const auto agreement = driver.getView().results;
        const std::vector<int> order = chart.getTable().computeOrder(viColumn);
        auto& groundTruths = driver.findFigureWidget<Lineup>("truths");
        const auto toggleCoarseTruth = [&] {
            QTest::mouseClick(&groundTruths, Qt::LeftButton, {}, groundTruths.getCellRect(3).center().toPoint());
            WindowDriver::waitUntilIdle();
        };
        toggleCoarseTruth();
        QVERIFY(chart.getTable().computeOrder(viColumn) != order);
        toggleCoarseTruth();
        QCOMPARE(driver.getView().results, agreement);

        const test::TemporaryDirectory directory;
        WindowDriver::answerFileDialog(directory / "ranks.svg");
        driver.findAction("Export Lesson").trigger();
        WindowDriver::waitUntilIdle();
        QVERIFY(toQString(readBytes(directory / "ranks.svg")).contains("One region"));
    }

    void testJudgeLessonUsesOpenImage()
    {
        LessonsDriver driver("judge");
        driver.toggleSwitch("own-image");
        QVERIFY(driver.showsText("Open an image with its ground truth"));
        driver.openProject(makeExampleProject("shapes"));
        QCOMPARE(std::get<LineupFigure>(driver.getView().figures.front().content).image,
                 driver.getDocument().getScene().image.pixels);
    }

    void testArrowKeysNavigatePresentation()
    {
        LessonsDriver driver("counting-pairs");
        driver.pressKey(Qt::Key_F11);
        auto& screen = driver.findControl("presentation");
        QVERIFY(screen.isFullScreen() && QTest::qWaitForWindowActive(&screen));
        for (const Lesson& lesson : getLessons()) {
            QVERIFY(driver.showsText(toQString(lesson.question)) && driver.getView().figures.size() > 1);
            QCOMPARE(driver.getWorkspace().getPage().window(), &screen);
            QTest::keyClick(&screen, Qt::Key_Right);
        }
        QTest::keyClick(&screen, Qt::Key_Escape);
        QCOMPARE(driver.getWorkspace().getPage().window(), &driver.getWindow());
    }

    void testCommandLineExportsFiguresAndData()
    {
        const test::TemporaryDirectory directory;
        std::vector<std::string> arguments{"lesson", "small-object", "--area", "0.1", "--json"};
        for (const char* name : {"a.svg", "a.pdf", "a.png", "a.csv"})
            arguments.insert(arguments.end(), {"-o", directory / name});
        const test::CliRun run = test::runCli(arguments);
        QCOMPARE(run.status, 0);
        QVERIFY(std::abs(run.json["break_even"]["pri"].toDouble() - 1.0 / 9) < 1e-4);
        QVERIFY(readBytes(directory / "a.svg").find("under PRI") == std::string::npos);
        QVERIFY(readBytes(directory / "a.svg").contains("No metric prefers"));
        QVERIFY(readBytes(directory / "a.pdf").starts_with("%PDF"));
        QCOMPARE(QImage(toQString(directory / "a.png")).size(), QSize(2048, 1536));
        QCOMPARE(readCsv(directory / "a.csv").back().front(), "scores");

        const test::CliRun failed = test::runCli({"lesson", "strait", "--figure", "lake", "-o", directory / "b.svg"});
        QVERIFY(failed.status == 1 && failed.errors.contains("truth, candidate"));
    }
};

QTEST_MAIN(LessonsWorkspaceTest)
#include "workspace_test.moc"
