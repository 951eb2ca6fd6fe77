#include "core/base/parallel.h"
#include "core/engine/segmentation.h"
#include "core/image/labels.h"
#include "core/io/csv.h"
#include "core/io/write.h"
#include "core/workflows/tuning/apply.h"
#include "core/workflows/tuning/sweep.h"
#include "core/workflows/tuning/tuning_report.h"
#include "tests/projects/projects.h"
#include "tests/support/checks.h"
#include "tests/support/cli.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <set>

using namespace segscope;
using namespace segscope::test;

namespace {

Project makeMultiSceneProject(const std::vector<Project>& projects)
{
    SceneList scenes;
    for (const Project& project : projects) {
        Scene scene = project.scene;
        scene.image.name = std::to_string(scenes.size());
        scenes.push_back(std::make_shared<Scene>(scene));
    }
    return {.scene = *scenes.front(), .scenes = std::make_shared<SceneList>(scenes)};
}

Project makeNoisyProject(int count)
{
    std::vector<Project> projects;
    for (int seed = 0; seed < count; ++seed)
        projects.push_back(makeSyntheticProject({64, 48}, 4, seed));
    return makeMultiSceneProject(projects);
}

}  // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSweepMatchesSingleRunsCoarseToFine()
    {
        const Project project = makeSyntheticProject({64, 48}, 4, 1);
        const std::vector<Parameter> parameters = getSweepableParameters(project);
        SettingsEvaluator evaluator(project, {0}, findMetric("vi"));
        std::vector<Sweep> updates;
        const Sweep sweep =
            runSweep(evaluator, Sweep({makeAxis(parameters[0], {5, 45}, 9), makeAxis(parameters[1], {3, 35}, 9)}), {},
                     [&](const Sweep& partial) { updates.push_back(partial); });
        for (size_t cell = 0; cell < 81; ++cell) {
            QCOMPARE(updates.front().scores[cell].has_value(), cell % 9 % 4 == 0 && cell / 9 % 4 == 0);
            Engine engine(0);
            Project single = project;
            single.settings = sweep.getSettings(cell);
            QVERIFY(std::isfinite(sweep.scores[cell].value()));
            QCOMPARE(sweep.scores[cell],
                     scoreLabels(engine, single, *segment(engine, single).labels, true, findMetrics("vi"))[0].value);
        }
        QCOMPARE(sweep.scores[*sweep.findBestCell(*findMetric("vi"))], std::ranges::min(sweep.scores));
        QVERIFY(captureErrorMessage([&] { Sweep({sweep.axes[0], sweep.axes[0]}); }).contains("two axes"));
    }

    void testPoolsClassCounts()
    {
        const auto makeScene = [](const std::vector<Label>& input) {
            Project project;
            project.scene.image.pixels = std::make_shared<Image>(Size{4, 1}, 1, 0.F);
            project.scene.input = {.kind = SceneInput::Kind::Labels,
                                   .labels = std::make_shared<LabelMap>(makeLabelMap(4, input))};
            project.scene.groundTruths.push_back({.labels = std::make_shared<LabelMap>(makeLabelMap(4, {0, 0, 1, 1}))});
            return project;
        };
        SettingsEvaluator evaluator(makeMultiSceneProject({makeScene({0, 0, 1, 1}), makeScene({0, 1, 1, 1})}), {0, 1},
                                    findMetric("iou"));
        evaluator.scoreCandidates(std::span<const Settings>(), {});
        QCOMPARE(evaluator.getInputScore(), (3.0 / 4 + 4.0 / 5) / 2);
    }

    void testSearchImprovesHeldOutScoreOnAnyThreadCount()
    {
        Project project = makeNoisyProject(4);
        project.settings = {{"w-appearance", 0.0}, {"w-smoothness", 30.0}, {"theta-gamma", 20.0}};
        const TuningSplit split = splitImages(findTunableScenes(project), 40, 1);
        QCOMPARE(split.heldOut.size(), 2U);
        QVERIFY(std::ranges::find_first_of(split.tuning, split.heldOut) == split.tuning.end());
        const TuningReport report = findBestSettings(project, split, findMetric("iou"));
        QVERIFY(report.heldOut.score > report.heldOut.inputScore + 0.1);
        setThreadLimit(1);
        const TuningReport serial = findBestSettings(project, split, findMetric("iou"));
        setThreadLimit(0);
        QVERIFY(serial.settings == report.settings);
    }

    void testReportsWhenInputIsBest()
    {
        Project project = makeSyntheticProject({64, 48}, 4, 1);
        project.scene.groundTruths[0].labels = std::make_shared<LabelMap>(argmax(*project.scene.input.scores));
        const TuningReport report = findBestSettings(project, {{0}}, findMetric("iou"));
        QVERIFY(std::isfinite(report.tuning.score) && !report.improvesOnInput());
        QVERIFY(report.getSummary().front().str().starts_with("No CRF is best"));
    }

    void testListsDegradedImagesAndVanishedObjects()
    {
        Project speck;
        LabelMap groundTruth({64, 48}, 1, 0);
        for (int y = 10; y < 15; ++y)
            std::fill_n(&groundTruth.at(20, y), 5, 1);
        speck.scene.image.pixels = std::make_shared<Image>(groundTruth.size(), 3, 100.F);
        speck.scene.input = {.kind = SceneInput::Kind::Labels, .labels = std::make_shared<LabelMap>(groundTruth)};
        speck.scene.groundTruths.push_back({.labels = speck.scene.input.labels});
        const TuningReport report =
            evaluateSettings(makeMultiSceneProject({makeSyntheticProject({64, 48}, 4, 1), speck}),
                             {{"theta-alpha", 20.0}}, {{0}, {1}}, findMetric("iou"));
        QCOMPARE(report.getDegradedImages().size(), 1U);
        QCOMPARE(report.getDegradedImages()[0].sceneIndex, 1);
        QCOMPARE(report.vanished.size(), 1U);
        const auto [sceneIndex, label, area, x, y] = report.vanished[0];
        QCOMPARE((std::array{sceneIndex, label, area, x, y}), (std::array{1, 1, 25, 22, 12}));
    }

    void testApplyResumesAndDetectsChanges()
    {
        const TemporaryDirectory out;
        Project project = makeNoisyProject(4);
        std::stop_source stop;
        const RunContext stopping{stop.get_token(), [&](double fraction) { fraction >= 0.5 && stop.request_stop(); }};
        const auto applySettings = [&](const RunContext& context = {}) {
            OutputPolicy policy;
            return applyToDirectory(project, reserveApplyOutputs(project, out.getPath(), policy), policy, context);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, applySettings(stopping));
        QCOMPARE(applySettings().reusedCount, 2);
        writeBytes(out / "1.png", "edited");
        QCOMPARE(applySettings().modifiedFiles, Paths{out / "1.png"});
        std::filesystem::remove(out / "1.png");
        QCOMPARE(applySettings().writtenCount, 1);
        project.settings["iterations"] = 0.0;
        QCOMPARE(applySettings().writtenCount, 4);
        QCOMPARE(readLabels(out / "0.png").value[0].labels, argmax(*project.scene.input.scores));
    }

    void testSavedSettingsReproduceLabelsAndScore()
    {
        const TemporaryDirectory directory;
        writeDataset(directory.getPath(), 3, {64, 48}, 4);
        const auto run = [&](const char* command, std::vector<std::string> flags) {
            flags.insert(flags.begin(), {command, directory / "images", "--logits", directory / "logits", "--truth",
                                         directory / "truths", "--json"});
            return runCli(flags);
        };
        const CliRun sweep =
            run("tune", {"--sweep", "theta-alpha=10:40:4", "--sweep", "w-appearance=0,5", "--csv",
                         directory / "sweep.csv", "-o", directory / "best.json", "--apply", directory / "applied"});
        QVERIFY2(sweep.status == 0, qPrintable(sweep.errors));
        QCOMPARE(readCsv(directory / "sweep.csv").size(), 9U);
        QCOMPARE(run("segment", {"--settings", directory / "best.json", "-o", directory / "direct"}).status, 0);
        QCOMPARE(readBytes(directory / "direct/2.png"), readBytes(directory / "applied/2.png"));
        QCOMPARE(run("tune", {"--settings", directory / "best.json", "--sweep", "iterations=5"}).json["score"],
                 sweep.json["score"]);
        QCOMPARE(run("tune", {"--csv", directory / "images.csv"}).json.value("held_out")["images"].toInt(), 1);
        std::set<std::string> names;
        for (const std::vector<std::string>& row : readCsv(directory / "images.csv"))
            names.insert(row.front());
        QCOMPARE(names, (std::set<std::string>{"image", "0", "1", "2"}));
        QCOMPARE(run("segment", {"-o", directory / "one.png"}).status, 2);
        QCOMPARE(run("tune", {"--sweep", "nonsense"}).status, 2);
        const std::string groundTruth = readBytes(directory / "truths/0.png");
        QCOMPARE(run("tune", {"--no-search", "--apply", directory / "truths"}).status, 1);
        QCOMPARE(readBytes(directory / "truths/0.png"), groundTruth);
    }
};

QTEST_GUILESS_MAIN(TuningTest)
#include "tuning_test.moc"
