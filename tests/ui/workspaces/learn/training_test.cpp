#include "core/metrics/registry.h"
#include "core/project/importing.h"
#include "core/workflows/examples.h"
#include "core/workflows/training/training.h"
#include "tests/projects/projects.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/grid_table.h"
#include "ui/widgets/plot.h"
#include "ui/workspaces/learn/training/preview_grid.h"

#include <QTabBar>
#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

struct TrainingPageDriver : WindowDriver {
    TrainingPageDriver(Project project, int tabIndex)
    {
        showWorkspace("learn");
        openProject(std::move(project));
        findControl<QTabBar>("What to learn").setCurrentIndex(tabIndex);
    }

    Settings getSettings() { return encodeConfiguration(getDocument().getProject().getConfiguration()); }
    void clickAndWait(const QString& name)
    {
        clickButton(name);
        waitUntilIdle();
    }
};

Project makeMultiSceneProject()
{
    std::vector<Scene> scenes;
    for (uint64_t seed = 0; seed < 10; ++seed)
        scenes.push_back(makeSyntheticProject({96, 64}, 4, seed).scene);
    return withScenes({}, std::move(scenes));
}

}  // namespace

class LearnTrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testAppliesSavesRemovesAndLoadsFeatures()
    {
        const Project project = makeExampleProject("textures");
        TrainingPageDriver window(project, 0);
        window.clickAndWait("Train");
        QVERIFY(window.showsText("Learning helps"));
        QCOMPARE(window.findControl<GridTable>("Held-out scores").getTable().rows.size(), 6);
        QCOMPARE(window.findControl<PreviewGrid>("Training previews").getPreviews().size(), 6);
        const Settings learned =
            encodeConfiguration(getFeatureLearner().train({project, {}, findMetric("accuracy")}, {}).learned);
        QVERIFY(window.getSettings() == learned);

        const TemporaryDirectory directory;
        WindowDriver::answerFileDialog(directory / "features.json");
        window.clickAndWait("Save");
        window.clickAndWait("Remove");
        QVERIFY(window.getSettings().empty());
        WindowDriver::answerFileDialog(directory / "features.json");
        window.clickAndWait("Load");
        QVERIFY(window.getSettings() == learned);
        window.showWorkspace("segment");
        QVERIFY(window.findControl("feature-weight").isVisible());
    }

    void testCancellingLeavesProjectUnchanged()
    {
        TrainingPageDriver window(makeMultiSceneProject(), 1);
        window.clickButton("Train");
        QTRY_VERIFY_WITH_TIMEOUT(window.showsText("Searching the weights"), 300'000);
        QVERIFY(window.findControl<Plot>("Training curve").getFigure().series[1].points.size() > 10);
        window.clickAndWait("Cancel");
        QVERIFY(window.showsText("stopped before the end") && window.getSettings().empty());
    }

    void testAppliesLearnedCrfAsOneUndoStep()
    {
        Project project = makeMultiSceneProject();
        project.settings = {{"theta-beta", 100.0}};
        TrainingPageDriver window(project, 3);
        window.clickAndWait("Train");
        QVERIFY(window.getSettings().contains("w-appearance") && window.getSettings().contains("compatibility"));
        window.getDocument().getUndoStack().undo();
        QVERIFY(window.getSettings() == project.settings);
    }

    void testCalibrationShowsCoverageAndSetsNoise()
    {
        std::vector<Scene> scenes;
        for (uint64_t seed = 0; seed < 3; ++seed) {
            Scene& scene = scenes.emplace_back(makeSyntheticProject({96, 64}, 3, seed).scene);
            scene.input = {.kind = SceneInput::Kind::Labels, .labels = scene.groundTruths[0].labels};
        }
        TrainingPageDriver window(withScenes({}, std::move(scenes)), 2);
        window.clickAndWait("Train");
        QVERIFY(window.showsText("contain the true area"));
        QVERIFY(std::get<double>(window.getSettings().at("unary-noise")) < 1);
        window.clickAndWait("Remove");
        QVERIFY(window.getSettings().empty());
    }

    void testReportsMissingInput()
    {
        TrainingPageDriver window(makeExampleProject("shapes"), 1);
        QVERIFY(window.showsText("two or more images with ground truth"));
        QVERIFY(!window.findControl("Train").isEnabled());
    }
};

QTEST_MAIN(LearnTrainingTest)
#include "training_test.moc"
