#include "core/io/write.h"
#include "core/io/write_image.h"
#include "core/project/settings_file.h"
#include "core/synthetic/mosaic.h"
#include "tests/projects/projects.h"
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QTest>

using namespace segscope;
using namespace segscope::test;
namespace fs = std::filesystem;

namespace {

void writeMosaic(const fs::path& directory, int side, uint64_t seed)
{
    Mosaic mosaic = makeTextureMosaic(side, seed);
    std::ranges::replace(mosaic.strokes.values(), noLabel, 0);
    const std::string name = std::to_string(seed) + ".png";
    for (const char* part : {"images", "strokes", "truths"})
        fs::create_directories(directory / part);
    writeImage(directory / "images" / name, mosaic.image);
    writeLabels(directory / "strokes" / name, mosaic.strokes);
    writeLabels(directory / "truths" / name, mosaic.truth);
}

QJsonObject runForJson(std::vector<std::string> arguments)
{
    arguments.emplace_back("--json");
    const CliRun run = runCli(arguments);
    if (run.status != 0)
        throw std::runtime_error(run.errors.toStdString());
    return run.json;
}

double computeScore(const fs::path& labels, const fs::path& groundTruth, const char* metric)
{
    const QJsonObject json = runForJson({"score", labels, "--truth", groundTruth, "--metrics", metric});
    return json["candidates"][0]["scores"][metric].toDouble();
}

}  // namespace

class LearnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testFeaturesSeparateTextures()
    {
        const TemporaryDirectory directory;
        writeMosaic(directory.getPath(), 384, 7);
        const fs::path image = directory / "images/7.png";
        const fs::path strokes = directory / "strokes/7.png";
        const fs::path groundTruth = directory / "truths/7.png";
        const fs::path learned = directory / "features.json";
        const QJsonObject json = runForJson({"learn", "features", image, "--strokes", strokes, "--truth", groundTruth,
                                             "-o", learned, "--pictures", directory / "pictures"});
        QVERIFY(json["baseline"].toDouble(NAN) < 0.8 && json["learned"].toDouble() > 0.95 && json["helps"].toBool());
        QCOMPARE(json["table"].toArray().size(), 6);
        QVERIFY(fs::exists(directory / "pictures/filters.png"));

        const auto computeAccuracy = [&](const char* weight) {
            runForJson({"segment", image, "--strokes", strokes, "--settings", learned, "--feature-weight", weight, "-o",
                        directory / "out.png"});
            return computeScore(directory / "out.png", groundTruth, "accuracy");
        };
        QCOMPARE(computeAccuracy("1"), json["learned"].toDouble());
        QCOMPARE(computeAccuracy("0"), json["baseline"].toDouble());

        const auto computeCovering = [&](const char* weight) {
            return runForJson({"sample", image, "--truth", groundTruth, "--settings", learned, "--feature-weight",
                               weight, "--chains", "1", "--superpixels", "200", "--samples", "1", "-o",
                               directory / "samples"})
                .value("scores")["covering"]["median"]
                .toDouble();
        };
        QVERIFY(computeCovering("1") > 0.75 && computeCovering("0") < 0.5);
    }

    void testFeaturesImproveAppearanceKernel()
    {
        const TemporaryDirectory directory;
        writeMosaic(directory.getPath(), 256, 3);
        writeArray(directory / "logits.npy",
                   makeSyntheticLogits(makeTextureMosaic(256, 3).truth, 5, {.coarseness = 24, .strength = 1.5F}));
        const QJsonObject json =
            runForJson({"learn", "features", directory / "images/3.png", "--logits", directory / "logits.npy",
                        "--truth", directory / "truths/3.png", "--steps", "400", "-o", directory / "features.json"});
        QVERIFY(json["learned"].toDouble() > json["baseline"].toDouble(NAN) + 0.1);
    }

    void testFeaturesDependOnlyOnSeed()
    {
        const TemporaryDirectory directory;
        for (const uint64_t seed : {1, 2, 3})
            writeMosaic(directory.getPath(), 96, seed);
        const auto learnFeatures = [&](const char* seed, const char* threads) {
            const QJsonObject json = runForJson({"learn", "features", directory / "images", "--strokes",
                                                 directory / "strokes", "--steps", "30", "--filters", "4", "--seed",
                                                 seed, "--threads", threads, "-o", directory / "features.json"});
            return std::pair(encodeConfiguration(readSettings(directory / "features.json")), json["table"]);
        };
        const auto first = learnFeatures("1", "1");
        QVERIFY(first == learnFeatures("1", "3") && first.first != learnFeatures("2", "3").first);
        QCOMPARE(first.second.toArray().size(), 6);
    }

    void testLearnedEnergyFindsTextureBoundaries()
    {
        const TemporaryDirectory directory;
        for (uint64_t seed = 0; seed < 6; ++seed)
            writeMosaic(directory.getPath(), 128, seed);
        const QJsonObject json =
            runForJson({"learn", "energy", directory / "images", "--truth", directory / "truths", "--trials", "3",
                        "--trial-images", "2", "--metric", "covering", "-o", directory / "energy.json"});
        QVERIFY(json["learned"].toDouble() > json["baseline"].toDouble(NAN) + 0.1);
        QCOMPARE(json["curves"][1]["points"].toArray().size(), 3);

        const CliRun run = runCli({"sample", directory / "images/0.png", "--settings", directory / "energy.json",
                                   "--chains", "1", "-o", directory / "samples"});
        QVERIFY(run.status == 0 && !run.errors.contains("does not use"));
        const Settings used = encodeConfiguration(readSettings(directory / "samples/used-settings.json"));
        for (const auto& [key, value] : encodeConfiguration(readSettings(directory / "energy.json")))
            QVERIFY2(used.at(key) == value, key.c_str());
    }

    void testCalibrationNarrowsIntervalsOfAccurateInputs()
    {
        const TemporaryDirectory directory;
        writeDataset(directory.getPath(), 5, {96, 64}, 3);
        const QJsonObject json =
            runForJson({"learn", "calibration", directory / "images", "--labels", directory / "truths", "--truth",
                        directory / "truths", "-o", directory / "noise.json"});
        QVERIFY(json["learned"].toDouble() < json["baseline"].toDouble(NAN) / 2);
        QVERIFY(std::get<double>(readSettings(directory / "noise.json").settings.at("unary-noise")) < 0.5);
        QVERIFY(!json["curves"][0]["points"].toArray().isEmpty());
        QVERIFY(runCli({"learn", "calibration", directory / "images", "--truth", directory / "truths", "-o",
                        directory / "none.json"})
                    .errors.contains("strokes, rough labels or class scores"));
    }

    void testLearnedCrfImprovesHeldOutScore()
    {
        const TemporaryDirectory directory;
        writeDataset(directory.getPath(), 10, {96, 64}, 4);
        // With this θβ, the default weights erase whole shapes.
        writeSettings(directory / "start.json", {Settings{{"theta-beta", 100.0}}});
        const QJsonObject json =
            runForJson({"learn", "crf", directory / "images", "--settings", directory / "start.json", "--logits",
                        directory / "logits", "--truth", directory / "truths", "-o", directory / "crf.json"});
        const QJsonArray points = json["curves"][0]["points"].toArray();
        QVERIFY(points.last()[1].toDouble(NAN) < points.first()[1].toDouble());
        QVERIFY(json["helps"].toBool());
        runForJson({"segment", directory / "images/0.png", "--logits", directory / "logits/0.npy", "--settings",
                    directory / "crf.json", "-o", directory / "out.png"});
    }

    void testReadsVersion1Results()
    {
        const TemporaryDirectory directory;
        writeMosaic(directory.getPath(), 64, 1);
        const fs::path saved = getSourcePath("tests/app/cli/samples/learned-version-1.json");
        QCOMPARE(encodeConfiguration(readSettings(saved)).count("features") +
                     encodeConfiguration(readSettings(saved)).count("boundary-model"),
                 2);
        runForJson({"sample", directory / "images/1.png", "--settings", saved, "--chains", "1", "--superpixels", "30",
                    "-o", directory / "samples"});
    }

    void testReportsInvalidInput()
    {
        const TemporaryDirectory directory;
        writeMosaic(directory.getPath(), 24, 1);
        const std::string image = directory / "images/1.png";
        const std::string output = directory / "out.json";
        writeImage(directory / "flat.png", Image({80, 80}, 1, 128));
        writeSettings(directory / "damaged.json", {Settings{{"features", "features 1 2 2 0"}}});
        const std::vector<std::pair<std::vector<std::string>, const char*>> cases{
            {{"learn", "features", image, "-o", output}, "requires an image of at least"},
            {{"learn", "features", directory / "flat.png", "-o", output}, "no texture"},
            {{"learn", "features", image, "-o", image}, "input"},
            {{"learn", "features", image, "-o", directory / "absent/out.json"}, "No such file or directory"},
            {{"learn", "energy", image, "--truth", directory / "truths/1.png", "-o", output}, "two or more images"},
            {{"learn", "crf", directory / "images", "-o", output}, "class scores"},
            {{"sample", image, "--settings", directory / "damaged.json", "-o", directory / "samples"}, "damaged"}};
        for (const auto& [arguments, cause] : cases) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.status == 1 && run.errors.contains(cause), qPrintable(run.errors));
        }
        QVERIFY(!fs::exists(output));
    }
};

QTEST_GUILESS_MAIN(LearnTest)
#include "learn_test.moc"
