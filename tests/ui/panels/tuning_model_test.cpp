#include "core/project/importing.h"
#include "core/project/loading.h"
#include "tests/projects/projects.h"
#include "ui/panels/tuning/tuning_model.h"

#include <QTest>

using namespace segscope;
using Scope = TuningModel::Scope;

namespace {

/// A model of a project with two synthetic scenes, the first of which is open.
struct TuningFixture {
    TuningFixture()
    {
        test::writeDataset(directory.getPath(), 2, {96, 64}, 4);
        document.resetProject(withScenes({}, assembleScenes(inferImports(Paths{directory.getPath()})).scenes));
        openScene(0);
    }

    void openScene(int sceneIndex)
    {
        std::vector<Text> warnings;
        document.resetProject(withScene(document.getProject(), sceneIndex, warnings));
    }

    void startSweep()
    {
        const std::vector<Parameter> parameters = getSweepableParameters(document.getProject());
        model.startSweep({makeAxis(parameters[0], {2, 20}, 2), makeAxis(parameters[1], {5, 30}, 2)}, findMetric("iou"));
    }

    void waitUntilIdle() const { QTRY_VERIFY_WITH_TIMEOUT(!model.isBusy(), 60'000); }

    test::TemporaryDirectory directory;
    Document document;
    JobQueue queue;
    TuningModel model{document, queue};
};

}  // namespace

class TuningModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testFindsTunableScenesInScope()
    {
        TuningFixture fixture;
        QCOMPARE(fixture.model.findSceneIndices(), std::vector{0});
        fixture.model.setScope(Scope::AllImages);
        QCOMPARE(fixture.model.findSceneIndices(), (std::vector{0, 1}));
        fixture.document.resetProject(test::makeSyntheticProject({32, 24}, 3));
        QVERIFY(fixture.model.getScope() == Scope::Image);
        fixture.document.editProject({}, [](Project& project) { project.scene.groundTruths.clear(); });
        QVERIFY(fixture.model.findSceneIndices().empty());
    }

    void testSweepIsStaleOnlyAfterOtherChanges()
    {
        TuningFixture fixture;
        fixture.startSweep();
        QVERIFY(fixture.model.isBusy());
        fixture.waitUntilIdle();
        QCOMPARE(std::ranges::count(fixture.model.getSweep()->sweep.scores, true, &std::optional<double>::has_value),
                 4);
        fixture.document.setSettings({}, {{"theta-alpha", 7.0}});
        QVERIFY(!fixture.model.isSweepStale());
        fixture.document.setSettings({}, {{"iterations", 1.0}});
        QVERIFY(fixture.model.isSweepStale());
        fixture.model.applyCell(3);
        QVERIFY(!fixture.model.isSweepStale());
        QVERIFY(fixture.document.getProject().settings.at("theta-alpha") == SettingValue(20.0));
        fixture.document.editProject({}, [](Project& project) { project.scene.groundTruths[0].enabled = false; });
        QVERIFY(fixture.model.isSweepStale());
    }

    void testRetainsResultsWhileTheirImagesAreOpen()
    {
        for (const Scope scope : {Scope::Image, Scope::AllImages}) {
            TuningFixture fixture;
            fixture.model.setScope(scope);
            fixture.startSweep();
            fixture.waitUntilIdle();
            fixture.model.startSearch(findMetric("iou"));
            fixture.waitUntilIdle();
            const TuningReport report = fixture.model.getSearch().value().report;
            QVERIFY(report.improvesOnInput());
            QVERIFY(fixture.document.getProject().settings == report.settings);
            fixture.openScene(1);
            QCOMPARE(fixture.model.getSweep().has_value(), scope == Scope::AllImages);
            QCOMPARE(fixture.model.getSearch().has_value(), scope == Scope::AllImages);
            fixture.document.resetProject(test::makeSyntheticProject({32, 24}, 3));
            QVERIFY(!fixture.model.getSweep() && !fixture.model.getSearch());
        }
    }

    void testIgnoresSearchAfterCancellationOrProjectChange()
    {
        TuningFixture fixture;
        for (const bool isCancelled : {true, false}) {
            fixture.model.startSearch(findMetric("iou"));
            isCancelled ? fixture.queue.cancelRunningJob()
                        : fixture.document.resetProject(test::makeSyntheticProject({32, 24}, 3));
            fixture.waitUntilIdle();
            QVERIFY(!fixture.model.getSearch() && fixture.document.getProject().settings.empty());
        }
    }
};

QTEST_GUILESS_MAIN(TuningModelTest)
#include "tuning_model_test.moc"
