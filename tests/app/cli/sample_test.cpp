#include "core/image/labels.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/project/loading.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"

#include <QJsonArray>
#include <QTest>

using namespace segscope;

namespace {

const std::vector<std::string> localSamplers{"regions", "level-set", "gibbs"};

/// A bright disc on a dark background, with a stroke in each.
struct Disc {
    explicit Disc(Size size = {48, 36}, int noise = 40) : groundTruth(size), strokes(size, 1, 0)
    {
        Random random(1);
        Raster<uint8_t> image(size, 3);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const double radius = std::hypot(x - size.width / 2.0, y - size.height / 2.0) / size.height;
                groundTruth.at(x, y) = radius < 0.3 ? 7 : 3;
                strokes.at(x, y) = radius < 0.05 ? 7 : y < 2 || x < 2 ? 3 : 0;
                for (int channel = 0; channel < 3; ++channel)
                    image.at(x, y, channel) =
                        static_cast<uint8_t>((radius < 0.3 && noise > 0 ? 150 : 50) + random.drawIndex(noise));
            }
        }
        writeBytePng(directory / "image.png", image);
        writeLabels(directory / "truth.png", groundTruth);
        writeLabels(directory / "strokes.png", strokes);
    }

    std::string getPath(const char* name) const { return toUtf8(directory / name); }

    test::CliRun runSampler(std::vector<std::string> flags) const
    {
        flags.insert(flags.begin(), {"sample", getPath("image.png"), "-o", getPath("out"), "--json", "--samples", "6"});
        return test::runCli(flags);
    }

    std::vector<LabelMap> readMaps(const char* name) const
    {
        std::vector<Text> warnings;
        std::vector<LabelMap> maps;
        for (const Segmentation& map : loadSegmentations({directory / "out" / name}, {}, warnings))
            maps.push_back(*map.labels);
        return maps;
    }

    test::TemporaryDirectory directory;
    LabelMap groundTruth;
    LabelMap strokes;
};

LabelMap makeAlternatingLabels(Size size)
{
    LabelMap labels(size);
    for (size_t pixel = 0; pixel < size.area(); ++pixel)
        labels[pixel] = static_cast<Label>(pixel % 2);
    return labels;
}

bool matchesStrokes(const LabelMap& sample, const LabelMap& strokes)
{
    return std::ranges::equal(sample.values(), strokes.values(),
                              [](Label label, Label stroke) { return stroke == 0 || stroke == label; });
}

}  // namespace

class SampleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSamplesImageWithoutInput()
    {
        const Disc disc;
        const test::CliRun run =
            disc.runSampler({"--regions", "2", "--superpixels", "60", "--truth", disc.getPath("truth.png"), "--maps"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json["scores"]["pri"]["low"].toDouble() > 0.9);
        QVERIFY(run.json["seconds"].toDouble() > 0);
        QCOMPARE(disc.readMaps("samples.npy").size(), 6);
        for (const char* name :
             {"boundary.png", "consensus.png", "alternatives.npy", "probabilities.npy", "entropy.npy"})
            QVERIFY(std::filesystem::exists(disc.directory / "out" / name));

        QCOMPARE(disc.runSampler({"--regions", "3", "--superpixels", "60"}).status, 0);
        QCOMPARE(readScores(disc.directory / "out/probabilities.npy", ScoreKind::Probabilities).value.channels(), 3);
    }

    void testSamplersKeepStrokesAndIdsOnAnyThreadCount()
    {
        const Disc disc;
        for (const std::string sampler : {"regions", "level-set", "gibbs", "dense-crf", "calibrated"}) {
            const auto draw = [&](const char* threads, const char* seed) {
                disc.runSampler({"--strokes",
                                 disc.getPath("strokes.png"),
                                 "--sampler",
                                 sampler,
                                 "--superpixels",
                                 "400",
                                 "--data-weight",
                                 sampler == "regions" ? "0.1" : "0.3",
                                 "--w-appearance",
                                 "1",
                                 "--w-smoothness",
                                 "1",
                                 "--stroke-color",
                                 "0.3",
                                 "--stroke-distance",
                                 "1",
                                 "--length-weight",
                                 "0.5",
                                 "--threads",
                                 threads,
                                 "--seed",
                                 seed});
                return disc.readMaps("samples.npy");
            };
            const std::vector samples = draw("1", "4");
            QVERIFY2(samples == draw("3", "4"), sampler.c_str());
            QVERIFY2(samples != draw("3", "5"), sampler.c_str());
            for (const LabelMap& sample : samples) {
                QCOMPARE(findDistinctLabels(sample), (std::vector{3, 7}));
                QVERIFY2(matchesStrokes(sample, disc.strokes), sampler.c_str());
            }
            QVERIFY2(test::computeAgreement(disc.readMaps("consensus.png")[0], disc.groundTruth) > 0.9,
                     sampler.c_str());
        }
    }

    void testDownscaledRunReportsFullResolutionAreas()
    {
        const Disc disc({240, 180});
        const test::CliRun run =
            disc.runSampler({"--strokes", disc.getPath("strokes.png"), "--sample-megapixels", "0.01"});
        const auto area = static_cast<double>(std::ranges::count(disc.groundTruth.values(), 7));
        QVERIFY(std::abs(run.json["areas"]["7"]["median"].toDouble() / area - 1) < 0.1);
        for (const LabelMap& sample : disc.readMaps("samples.npy"))
            QVERIFY(sample.size() == disc.groundTruth.size() && matchesStrokes(sample, disc.strokes));
    }

    void testTwoStageRunConvergesOnAnyThreadCount()
    {
        const Disc disc({96, 72});
        const test::CliRun run = disc.runSampler({"--threads", "1"});
        QCOMPARE(run.json["sampler"], "level-set");
        QCOMPARE(run.json["converged"], true);
        QVERIFY(run.json["rhat"].toDouble() < 1.05 && run.json["ess_tail"].toDouble() >= 400);
        const std::vector samples = disc.readMaps("samples.npy");
        const test::CliRun repeated = disc.runSampler({"--threads", "3"});
        QVERIFY(samples == disc.readMaps("samples.npy"));
        QCOMPARE(repeated.json["draws"], run.json["draws"]);
        QCOMPARE(disc.runSampler({"--length", "2"}).json["draws"].toInt(), 2 * run.json["draws"].toInt());
        QVERIFY(readBytes(disc.directory / "out/diagnostics.csv").contains("enough,true,"));
    }

    void testFixedCostsAreCalibratedUnlessExact()
    {
        const Disc disc;
        const auto area = static_cast<double>(std::ranges::count(disc.groundTruth.values(), 7));
        for (const auto& [flag, file] : {std::pair("--strokes", "strokes.png"), std::pair("--labels", "truth.png")}) {
            const test::CliRun run = disc.runSampler({flag, disc.getPath(file)});
            QCOMPARE(run.json["verdict"], "independent");
            QVERIFY(run.json["rhat"].isNull() && run.json["converged"].toBool());
            const QJsonValue interval = run.json["areas"]["7"];
            QVERIFY(interval["low"].toDouble() <= area && area <= interval["high"].toDouble());
            QCOMPARE(disc.runSampler({flag, disc.getPath(file), "--unary-noise", "0"}).json["sampler"], "gibbs");
        }
        const auto runWithLabels = [&](std::vector<std::string> flags) {
            flags.insert(flags.end(), {"--labels", disc.getPath("truth.png")});
            return disc.runSampler(flags);
        };
        writeBytes(disc.directory / "exact.json", R"({"sampler": "gibbs", "unary-noise": 0})");
        for (const auto& [flag, value] : {std::pair("--unary-noise", "1"), std::pair("--sampler", "calibrated")})
            QCOMPARE(runWithLabels({"--settings", disc.getPath("exact.json"), flag, value}).json["sampler"],
                     "calibrated");
        QCOMPARE(runWithLabels({"--sampler", "gibbs", "--unary-noise", "1"}).status, 2);
        QVERIFY(runWithLabels({"--regions", "3"}).json["warnings"][0].toString().contains("--regions has no effect"));
        QVERIFY(disc.runSampler({"--sampler", "calibrated"}).errors.contains("requires an input or strokes"));
    }

    void testSavedSettingsReproduceRun()
    {
        const Disc disc;
        disc.runSampler({"--sampler", "gibbs", "--seed", "9", "--regions", "3"});
        const std::vector first = disc.readMaps("samples.npy");
        std::filesystem::rename(disc.directory / "out", disc.directory / "first");
        QCOMPARE(disc.runSampler({"--settings", disc.getPath("first/used-settings.json")}).status, 0);
        QVERIFY(disc.readMaps("samples.npy") == first);
    }

    void testStuckChainIsNotConverged()
    {
        const Disc disc;
        const test::CliRun run = disc.runSampler({"--labels", disc.getPath("truth.png"), "--data-weight", "1000"});
        QCOMPARE(run.json["converged"], false);
        QCOMPARE(run.json["verdict"], "not-moving");
        QVERIFY(run.json["rhat"].isNull());
    }

    void testSamplesDegenerateImages()
    {
        for (const Size size : {Size{1, 1}, Size{2, 3}, Size{17, 1}, Size{12, 9}}) {
            const Disc flat(size, 0);
            for (const std::string& sampler : localSamplers) {
                const test::CliRun run =
                    flat.runSampler({"--sampler", sampler, "--regions", size.area() < 10 ? "9" : "2", "--chains", "2",
                                     "--region-model", size.height == 3 ? "histogram" : "gaussian"});
                QVERIFY2(run.status == 0, qPrintable(run.errors));
            }
            writeLabels(flat.directory / "truth.png", size.area() > 1 ? makeAlternatingLabels(size) : flat.groundTruth);
            QCOMPARE(flat.runSampler({"--labels", flat.getPath("truth.png")}).status, size.area() > 1 ? 0 : 1);
        }
    }

    void testReportsInvalidInput()
    {
        Disc disc;
        QVERIFY(disc.runSampler({"--sampler", "dense-crf"}).errors.contains("requires an input or strokes"));
        QCOMPARE(disc.runSampler({"--regions", "33"}).status, 2);
        std::ranges::replace(disc.strokes.values(), 3, 0);
        writeLabels(disc.directory / "strokes.png", disc.strokes);
        QVERIFY(disc.runSampler({"--strokes", disc.getPath("strokes.png")}).errors.contains("one label"));

        std::filesystem::create_directories(disc.directory / "out");
        writeLabels(disc.directory / "out/consensus.png", disc.groundTruth);
        QVERIFY(disc.runSampler({"--labels", disc.getPath("out/consensus.png")}).errors.contains("one of the inputs"));
    }
};

QTEST_GUILESS_MAIN(SampleTest)
#include "sample_test.moc"
