#include "core/engine/candidates.h"
#include "core/io/write.h"
#include "core/project/loading.h"
#include "tests/support/checks.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/figures/raster/score_layers.h"
#include "ui/panels/grid_table.h"
#include "ui/panels/rank_chart.h"
#include "ui/widgets/formula.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/rank/rank_board.h"
#include "ui/workspaces/rank/rank_workspace.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>
#include <QTest>

using namespace segscope;
using test::WindowDriver;

namespace {

constexpr Size size{60, 40};

/// The label increases by one at each column in `cuts`.
LabelMap makeStripes(const std::vector<int>& cuts)
{
    LabelMap labels(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            labels.at(x, y) = static_cast<Label>(std::ranges::upper_bound(cuts, x) - cuts.begin());
    return labels;
}

/// The Rank workspace with three ground truths and two candidates, each close to different ground truths.
struct RankWindow : WindowDriver {
    RankWindow()
    {
        Project project;
        project.scene.image = {.name = "stripes", .pixels = makeBlankImage(size)};
        addSegmentation(project.scene.groundTruths, "fine.png", {10, 20, 30, 45});
        addSegmentation(project.scene.groundTruths, "finer.png", {10, 20, 30, 45, 52});
        addSegmentation(project.scene.groundTruths, "coarse.png", {30});
        addSegmentation(project.scene.results, "halves.png", {31});
        addSegmentation(project.scene.results, "fifths.png", {10, 21, 30, 45});
        openProject(project);
        showWorkspace("rank");
        waitUntilIdle();
    }

    void addSegmentation(std::vector<Segmentation>& maps, const char* name, const std::vector<int>& cuts) const
    {
        std::vector<Text> warnings;
        writeLabels(directory / name, makeStripes(cuts));
        maps.push_back(loadSegmentations({directory / name}, {}, warnings).front());
    }

    const ScoreTable& getTable()
    {
        return static_cast<RankWorkspace*>(getWindow().getCurrentWorkspace())->getRanking().getTable();
    }

    void clickCell(int metric, int column)
    {
        auto& board = findControl<RankBoard>("Ranking");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.getCellRect(metric, column).center());
        waitUntilIdle();
    }

    test::TemporaryDirectory directory;
};

}  // namespace

class RankWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testDisablingGroundTruthsChangesRanks()
    {
        RankWindow window;
        QCOMPARE(window.findControl<RankBoard>("Ranking").getOrder(0), (std::vector{1, 0}));
        window.clickCell(-1, 1);
        window.clickCell(-1, 2);
        QCOMPARE(window.findControl<RankBoard>("Ranking").getOrder(0), (std::vector{0, 1}));
        window.clickCell(-1, 3);
        QVERIFY(window.showsText("Enable at least one ground truth") &&
                !window.findAction("Export Scores").isEnabled());
    }

    void testExportedScoresMatchCommandLine()
    {
        RankWindow window;
        for (const char* checkBox : {"with-grid", "humans", "gce"})
            window.findControl<QAbstractButton>(checkBox).click();
        WindowDriver::waitUntilIdle();
        QCOMPARE(window.getTable().rows.size(), 6U);
        const auto& directory = window.directory;
        window.triggerWithPath("Export Scores", directory / "window.csv");
        test::runCli({"score", directory / "halves.png", directory / "fifths.png", "--truth", directory / "fine.png",
                      "--truth", directory / "finer.png", "--truth", directory / "coarse.png", "--with-grid",
                      "--humans", "--metrics", "pri,upri,uli,vi,gce,boundary_f", "-o", directory / "cli.csv"});
        QCOMPARE(readBytes(directory / "window.csv"), readBytes(directory / "cli.csv"));

        window.triggerWithPath("Export Figure", directory / "board.svg");
        const QString svg = toQString(readBytes(directory / "board.svg"));
        QVERIFY(svg.contains("halves") && svg.contains("Scores are means"));
    }

    void testTableSortsAndSharesHighlight()
    {
        RankWindow window;
        window.triggerAndWait("Table and chart");
        auto& table = window.findControl<QTableWidget>("Scores");
        table.sortByColumn(4, Qt::AscendingOrder);
        QVERIFY(table.item(0, 0)->text().contains("fifths"));
        QVERIFY(table.item(0, 4)->text().toDouble() < table.item(1, 4)->text().toDouble());
        QTest::mouseMove(table.viewport(), table.visualItemRect(table.item(0, 1)).center());
        QTRY_COMPARE(window.findControl<RankChart>("Ranks across metrics").getHighlighted(), 1);
    }

    void testClickExplainsScore()
    {
        RankWindow window;
        window.clickCell(4, 1);
        QVERIFY(window.showsText("Boundary F = 0.0000"));
        QVERIFY(window.findControl<Canvas>("Boundary pixels")
                    .accessibleDescription()
                    .startsWith("0 matched, 400 missed, 40 spurious"));
        QCOMPARE(window.findControl<GridTable>("Score for each ground truth").getTable().rows.size(), 4U);
        QCOMPARE(window.findControl<GridTable>("Contingency table").getTable().getTexts()[1],
                 (std::vector<std::string>{"0", "400", "400", "400", "40", "0"}));
        window.dragSlider("boundary-tolerance", {0.9});
        WindowDriver::waitUntilIdle();
        QVERIFY(window.findControl<Canvas>("Boundary pixels")
                    .accessibleDescription()
                    .startsWith("40 matched, 280 missed, 0 spurious"));
    }

    void testRegionMergeIsUndoableAndLeavesFileUnchanged()
    {
        RankWindow window;
        const std::string file = readBytes(window.directory / "fine.png");
        const auto getLabel = [&](int x) {
            return window.getDocument().getScene().groundTruths.front().labels->at(x, 0);
        };
        window.triggerAndWait("Ground truths");
        QCOMPARE(window.findControl<QListWidget>("Suggested merges").count(), 5);
        for (const double x : {5.0, 25.0})
            window.clickPixel(window.findControl<Canvas>("Ground truth"), {x, 20});
        QCOMPARE(getLabel(25), getLabel(5));
        window.triggerAndWait("Split Ground Truth into Components");
        QVERIFY(getLabel(25) != getLabel(5));
        window.getDocument().getUndoStack().setIndex(0);
        QCOMPARE(*window.getDocument().getScene().groundTruths.front().labels, makeStripes({10, 20, 30, 45}));
        QCOMPARE(readBytes(window.directory / "fine.png"), file);
    }

    void testSliderCutsHierarchy()
    {
        SKIP_WITHOUT_REAL_DATA();
        RankWindow window;
        std::vector<Text> warnings;
        Project project;
        project.scene.image = loadImage({test::getDataPath("bsds-bench/images/3063.jpg")}, warnings);
        project.scene.groundTruths =
            loadSegmentations({test::getDataPath("bsds-bench/groundTruth/3063.mat")}, {}, warnings);
        window.openProject(project);
        window.triggerWithPath("Add Candidates", test::getDataPath("bsds-bench/ucm2/3063.mat"));
        const double initialScore = window.getTable().rows.at(0).scores[0].value;
        window.dragSlider("cut", {0.2, 0.1, 0.02});
        WindowDriver::waitUntilIdle();
        QCOMPARE(window.getDocument().getScene().results.size(), 1U);
        QVERIFY(window.getTable().rows[0].scores[0].value < initialScore - 0.05);
    }

    void testEvaluatesDirectories()
    {
        RankWindow window;
        for (const char* name : {"truths", "results"})
            std::filesystem::create_directory(window.directory / name);
        for (const auto& [name, cut] : {std::pair{"a.png", 30}, {"b.png", 12}, {"c.png", 30}}) {
            writeLabels(window.directory / "truths" / name, makeStripes({30}));
            writeLabels(window.directory / "results" / name, makeStripes({cut}));
        }
        writeBytes(window.directory / "results/c.png", "damaged");
        window.triggerAndWait("Evaluate Directories");
        WindowDriver::answerFileDialog(window.directory / "results");
        window.clickButton("Add a directory");
        window.findControl<QLineEdit>("Ground truths").setText(toQString(window.directory / "truths"));
        window.findControl<QLineEdit>("Output").setText(toQString(window.directory / "out"));
        std::filesystem::create_directory(window.directory / "out");
        writeBytes(window.directory / "out/summary.csv", "foreign");
        for (const char* answer : {"Cancel", "Replace"}) {
            QCOMPARE(readBytes(window.directory / "out/summary.csv"), "foreign");
            const auto question = WindowDriver::answerMessageBox(answer);
            window.clickButton("Evaluate");
            QTRY_VERIFY_WITH_TIMEOUT(question->contains("summary.csv"), 60'000);
            WindowDriver::waitUntilIdle();
        }
        QVERIFY(window.showsText("Partial: 2 of 3") && window.showsText("c.png"));
        QVERIFY(window.findControl<GridTable>("Summary scores").accessibleDescription().contains("Accuracy ↑ 0.8500"));
        window.findControl<QDialog>("evaluation").findChild<QTabWidget*>()->setCurrentIndex(1);
        QCOMPARE(window.findControl<QTableWidget>("Images").item(0, 0)->text(), "b.png");
        QVERIFY(!window.findControl<Canvas>("Boundary pixels").getLayers().empty());
    }

    void testTypesetsEveryFormula()
    {
        for (const MetricPointer& metric : getAllMetrics())
            QVERIFY(typesetFormula(toQString(metric->formula)).boundingRect().width() > 1);
        QVERIFY(typesetFormula("\\frac{a}{b}").boundingRect().height() >
                2 * typesetFormula("a").boundingRect().height());
        QVERIFY(test::captureErrorMessage([] { typesetFormula("\\unknown"); }).contains("\\unknown"));
    }
};

QTEST_MAIN(RankWorkspaceTest)
#include "workspace_test.moc"
