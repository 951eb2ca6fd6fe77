#include "core/image/labels.h"
#include "core/io/csv.h"
#include "core/io/write.h"
#include "tests/projects/projects.h"
#include "tests/support/cli.h"
#include "tests/support/rasters.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/tuning/heat_map.h"
#include "ui/shell/session/session.h"
#include "ui/widgets/plot.h"
#include "ui/workspaces/segment/segment_workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QSlider>
#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

const std::optional<SegmentFrame>& waitForFrame(WindowDriver& driver)
{
    WindowDriver::waitUntilIdle();
    return static_cast<SegmentWorkspace*>(driver.getWindow().getCurrentWorkspace())->getFrame();
}

LabelMap computeUncachedLabels(const Project& project)
{
    Engine engine(0);
    return *segment(engine, project).labels;
}

void activateItem(QComboBox& list, int index)
{
    list.setCurrentIndex(index);
    Q_EMIT list.activated(index);
}

}  // namespace

class SegmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testMarksStaleHeatMap()
    {
        WindowDriver driver;
        driver.openProject(makeSyntheticProject({24, 16}, 2));
        driver.clickButton("Tune");
        WindowDriver::waitUntilIdle();
        driver.getDocument().setSettings({}, {{"theta-alpha", 20.0}});
        QVERIFY(driver.showsText("Scores of this image") && !driver.showsText("Sweep again"));
        driver.getDocument().setSettings({}, {{"w-appearance", 1.0}});
        QVERIFY(driver.showsText("Sweep again"));
    }

    void testKeyboardEditsSettingAndKeepsShortcuts()
    {
        WindowDriver driver;
        driver.openProject(makeSyntheticProject({48, 32}, 3));
        for (const Qt::Key key :
             {Qt::Key_F6, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_7, Qt::Key_Return, Qt::Key_U})
            driver.pressKey(key);
        QCOMPARE(toString(driver.getDocument().getProject().settings.at("theta-alpha")), "7");
        QVERIFY(driver.findAction("Uncertainty").isChecked());
        const SegmentFrame frame = waitForFrame(driver).value();
        double entropyBits = 0;
        for (const float probability : std::span(&frame.result.probabilities->at(9, 9), 3))
            entropyBits -= probability * std::log2(std::max(probability, 1e-12F));
        QVERIFY(std::abs(frame.heatMap->at(9, 9) - entropyBits) <= 1e-3 * entropyBits + 1e-6);
    }

    void testSegmentsEveryExample()
    {
        WindowDriver driver;
        for (const char* key : {"coffee", "shapes", "rocket", "cell"}) {
            driver.openExample(key);
            const SegmentFrame frame = waitForFrame(driver).value();
            QCOMPARE(frame.visibleLabels, frame.result.ids);
            QVERIFY(!frame.groundTruth || driver.showsText("The CRF improved the scores"));
        }
    }

    void testDragYieldsLatestResultAndOneUndoStep()
    {
        WindowDriver driver;
        driver.openProject(makeSyntheticProject({160, 120}, 5));
        const LabelMap initialLabels = *waitForFrame(driver)->result.labels;
        Random random(1);
        std::vector<double> fractions(200);
        std::ranges::generate(fractions, [&] { return random.drawUniform(); });
        fractions.back() = 0.1;
        driver.dragSlider("theta-alpha", fractions);
        QCOMPARE(*waitForFrame(driver)->result.labels, computeUncachedLabels(driver.getDocument().getProject()));
        QVERIFY(*waitForFrame(driver)->result.labels != initialLabels);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(*waitForFrame(driver)->result.labels, initialLabels);
    }

    void testReportsWorseScores()
    {
        WindowDriver driver;
        Project project = makeSyntheticProject({160, 120}, 5);
        project.scene.groundTruths[0].labels = std::make_shared<LabelMap>(argmax(*project.scene.input.scores));
        driver.openProject(project);
        QVERIFY(driver.showsText("The CRF worsened the scores."));
        driver.pressKey(Qt::Key_C);
        const auto counts = waitForFrame(driver)->changes->counts;
        QCOMPARE(counts[PixelChanges::Corrected], 0U);
        QCOMPARE(1 - counts[PixelChanges::Regressed] / (160.0 * 120),
                 computeAgreement(*waitForFrame(driver)->result.labels, *project.scene.groundTruths[0].labels));
    }

    void testPreviewsLargeImageAndPinsFullSize()
    {
        WindowDriver driver;
        const Project project = makeSyntheticProject({1300, 900}, 3);
        driver.getDocument().resetProject(project);
        auto& result = driver.findControl<Canvas>("result");
        QTRY_VERIFY_WITH_TIMEOUT(!result.getLayers().empty(), 60'000);
        QStringList badges;
        QObject::connect(&result, &Canvas::painted, [&] { badges << result.getBadge(); });
        driver.dragSlider("w-appearance", {0.5});
        driver.clickButton("Pin");
        QVERIFY(!waitForFrame(driver)->isPreview);
        QVERIFY(badges.contains("Preview"));
        QCOMPARE(*driver.getDocument().getScene().results.at(0).labels,
                 computeUncachedLabels(driver.getDocument().getProject()));
        result.disconnect();
    }

    void testChangesInputAndClosesDuringRun()
    {
        const Project large = makeSyntheticProject({900, 700}, 7);
        const Project small = makeSyntheticProject({50, 70}, 2);
        WindowDriver driver;
        for (const int milliseconds : {0, 5, 30, 90}) {
            driver.getDocument().resetProject(large);
            QTest::qWait(milliseconds);
            driver.getDocument().resetProject(small);
            QCOMPARE(*waitForFrame(driver)->result.labels, computeUncachedLabels(small));
        }
        driver.getDocument().resetProject(large);
        driver.clickButton("Tune");
        QVERIFY(Scheduler::getShared()->hasTasks());
    }

    void testScrubberShowsEarlierIterations()
    {
        WindowDriver driver;
        Project project = makeSyntheticProject({160, 120}, 5);
        driver.openProject(project);
        QCOMPARE(driver.findControl<Plot>("Energy per pixel after each step").getFigure().series.at(0).points.size(),
                 6);
        driver.findControl<QSlider>("step").setValue(1);
        project.settings["iterations"] = 1.0;
        QCOMPARE(*waitForFrame(driver)->result.labels, computeUncachedLabels(project));
    }

    void testDisablesLiveUpdate()
    {
        WindowDriver driver;
        driver.openProject(makeSyntheticProject({160, 120}, 5));
        driver.pressKey(Qt::Key_L);
        driver.dragSlider("theta-beta", {0.9});
        QVERIFY(waitForFrame(driver)->project.settings.empty());
        QVERIFY(driver.findControl<Canvas>("result").getBadge().contains("Out of date"));
        driver.pressKey(Qt::Key_F5);
        QVERIFY(waitForFrame(driver)->project == driver.getDocument().getProject());
    }

    void testStrokesConstrainResult()
    {
        WindowDriver driver;
        Project project = makeSyntheticProject({160, 120}, 2);
        project.scene.input = {};
        driver.openProject(project);
        auto& image = driver.findControl<Canvas>("image");
        QVERIFY(!waitForFrame(driver) && !driver.findAction("Pin Result").isEnabled());
        driver.pressKey(Qt::Key_B);
        driver.dragOver(image, {{70, 60}, {90, 60}});
        QVERIFY(driver.findAction("Pin Result").toolTip().contains("second label"));
        QVERIFY(driver.getWindow().getMessage().isEmpty());
        driver.pressKey(Qt::Key_2);
        driver.dragOver(image, {{5, 5}, {150, 5}});
        QCOMPARE(waitForFrame(driver)->result.labels->at(80, 60), 1);
        QCOMPARE(waitForFrame(driver)->result.labels->at(80, 5), 2);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!waitForFrame(driver));
    }

    void testTuningWorkflowMatchesCommandLine()
    {
        const TemporaryDirectory directory;
        writeDataset(directory.getPath(), 4, {96, 64}, 4);
        WindowDriver driver;
        driver.getWindow().getSession().openPaths({directory / "images", directory / "logits", directory / "truths"});
        WindowDriver::waitUntilIdle();
        driver.clickButton("Import");
        QVERIFY(waitForFrame(driver));

        driver.dragSlider("theta-alpha", {0.7, 0.5});
        driver.clickPixel(driver.findControl<Canvas>("result"), {30.5, 20.5});
        QCOMPARE(waitForFrame(driver)->heatMap->at(30, 20), 0.F);
        driver.clickButton("Pin");
        WindowDriver::waitUntilIdle();
        driver.dragSlider("w-appearance", {0.02});
        driver.clickButton("Pin");
        WindowDriver::waitUntilIdle();
        const std::vector<Segmentation> pins = driver.getDocument().getScene().results;
        QVERIFY(*pins.at(0).labels != *pins.at(1).labels);
        activateItem(driver.findControl<QComboBox>("Result to compare with"), 1);
        activateItem(driver.findControl<QComboBox>("Result to show"), 2);
        driver.pressKey(Qt::Key_C);
        QVERIFY(waitForFrame(driver)->compared.labels == pins[0].labels &&
                waitForFrame(driver)->displayed.labels == pins[1].labels);
        QVERIFY(waitForFrame(driver)->changes->counts[PixelChanges::Regressed] > 0);
        const auto layer = driver.findControl<Canvas>("result").getLayers().front();
        driver.pressKey(Qt::Key_F);
        QVERIFY(driver.findControl<Canvas>("result").getLayers().front() != layer);

        driver.clickButton("Tune");
        WindowDriver::waitUntilIdle();
        activateItem(driver.findControl<QComboBox>("Images to tune on"), 1);
        driver.clickButton("Sweep");
        WindowDriver::waitUntilIdle();
        auto& map = driver.findControl<HeatMap>("Heat map");
        const size_t best = map.getSweep().findBestCell(*findMetric("iou")).value();
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.getCellRect(best).center().toPoint());
        driver.triggerWithPath("Export Tuning Scores", directory / "sweep.csv");
        driver.triggerWithPath("Export Settings", directory / "settings.json");
        driver.triggerWithPath("Export Labels", directory / "window.png");
        QCOMPARE(readCsv(directory / "sweep.csv").size(), 145U);
        driver.triggerAndWait("Copy as pydensecrf Call");
        QVERIFY(QApplication::clipboard()->text().contains(
            "addPairwiseBilateral(sxy=" +
            QString::fromStdString(toString(map.getSweep().getSettings(best).at("theta-alpha"))) + ','));

        const CliRun tune = runCli({"tune", directory / "images", "--logits", directory / "logits", "--truth",
                                    directory / "truths", "--settings", directory / "settings.json", "--sweep",
                                    "iterations=5", "--apply", directory / "out", "--json"});
        QCOMPARE(tune.json["score"].toDouble(), *map.getSweep().scores[best]);
        QCOMPARE(readBytes(directory / "out/0.png"), readBytes(directory / "window.png"));

        writeBytes(directory / "out/0.png", "edited");
        WindowDriver::answerFileDialog(directory / "out");
        const auto question = WindowDriver::answerMessageBox("Replace");
        driver.findAction("Apply to All Images").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(question->contains("0.png"), 60'000);
        WindowDriver::waitUntilIdle();
        QCOMPARE(readBytes(directory / "out/0.png"), readBytes(directory / "window.png"));

        driver.clickButton("Find the best");
        WindowDriver::waitUntilIdle();
        QVERIFY(driver.showsText("Held out: IoU"));
    }
};

QTEST_MAIN(SegmentTest)
#include "segment_test.moc"
