#include "core/project/loading.h"
#include "core/workflows/training/calibration_scores.h"
#include "tests/support/files.h"

#include <QTest>

using namespace segscope;

namespace {

/// Scores the GrabCut images that have a file NAME`suffix` in the data directory `inputs`.
CalibrationScores scoreGrabCutImages(const std::string& inputs, const std::string& suffix, SceneInput::Kind kind)
{
    CalibrationScores total;
    for (const auto& entry : std::filesystem::directory_iterator(test::getDataPath("strokes/images"))) {
        const std::string name = entry.path().stem().string();
        const Source input{test::getDataPath(inputs) / (name + suffix)};
        if (!std::filesystem::exists(input.path))
            continue;
        std::vector<Text> warnings;
        Project project{.settings = {{"sample-megapixels", 0.02}}};
        Scene& scene = project.scene;
        scene.image = loadImage({entry.path()}, warnings);
        scene.groundTruths =
            loadSegmentations({test::getDataPath("strokes/truth/" + name + ".png")}, scene.image, warnings);
        if (kind == SceneInput::Kind::None)
            scene.strokes = loadStrokes(input, scene.image, warnings);
        else
            scene.input = loadInput(input, kind, scene.image, warnings);
        Engine engine;
        SamplingRun run(engine, project);
        drawSamples(run, {}, {});
        total.add(scoreCalibration(engine, project, run));
    }
    return total;
}

}  // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testScoresIntervalsByDefinition()
    {
        const CalibrationScores scores{
            .relativeAreas = {CredibleInterval{0.8, 1, 1.2}, CredibleInterval{1.1, 1.2, 1.3}}};
        QCOMPARE(scores.computeCoverage(), 0.5);
        QCOMPARE(scores.computeMeanWidth(), 0.3);
        QCOMPARE(scores.computeIntervalScore(), 0.3 + 20 * 0.1 / 2);
    }

    void testIntervalsContainRealAreas()
    {
        SKIP_WITHOUT_REAL_DATA();
        for (const CalibrationScores& scores :
             {scoreGrabCutImages("strokes/sparse", "-anno.png", SceneInput::Kind::None),
              scoreGrabCutImages("strokes/dense", "-anno.png", SceneInput::Kind::None),
              scoreGrabCutImages("networks/objects", ".png", SceneInput::Kind::Probabilities)}) {
            QVERIFY(scores.relativeAreas.size() >= 9);
            QVERIFY2(scores.computeCoverage() > 0.75 && scores.computeMeanWidth() < 0.9,
                     qPrintable(QString("%1 %2").arg(scores.computeCoverage()).arg(scores.computeMeanWidth())));
        }
    }
};

QTEST_GUILESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
