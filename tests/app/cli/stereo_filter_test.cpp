#include "core/engine/method.h"
#include "core/io/read.h"
#include "core/io/write_image.h"
#include "tests/support/cli.h"
#include "tests/support/extrema.h"
#include "tests/support/files.h"
#include "tests/support/stereo_pair.h"

#include <QTest>

#include <numeric>

using namespace segscope;
using namespace segscope::test;

class StereoFilterTest : public QObject {
    Q_OBJECT

    TemporaryDirectory directory_;

    std::string getPath(const char* name) const { return (directory_ / name).string(); }

private Q_SLOTS:
    void initTestCase() { writeStereoPair(directory_.getPath()); }

    void testEveryMethodEstimatesDisparity()
    {
        for (const Method& method : getMethods()) {
            const CliRun run =
                runCli({"stereo", getPath("left.png"), getPath("right.png"), "--truth", getPath("disparity.png"), "-o",
                        getPath("out.png"), "--method", method.key, "--json"});
            QCOMPARE(run.json["truth_scale"].toDouble(), 4);
            QVERIFY2(run.json["bad"].toDouble(1) < 0.03, qPrintable(run.output + run.errors));
            QVERIFY(std::abs(readScores(getPath("out.png"), ScoreKind::Logits).value.at(70, 45) / 256 - 12) < 0.5);
        }
    }

    void testBadPixelRateOnMiddlebury()
    {
        SKIP_WITHOUT_REAL_DATA();
        for (const auto& [scene, maxBadFraction] : {std::pair("cones", 0.11), std::pair("teddy", 0.14)}) {
            const std::string directory = getDataPath("stereo/").string() + scene;
            const CliRun run = runCli({"stereo", directory + "/im2.png", directory + "/im6.png", "--truth",
                                       directory + "/disp2.png", "-o", getPath("out.npy"), "--json"});
            QVERIFY(run.json["bad"].toDouble(1) < maxBadFraction);
        }
    }

    void testRejectsInvalidPairs()
    {
        writeBytePng(getPath("small.png"), Raster<uint8_t>({60, 90}, 3, 0));
        const CliRun unequal = runCli({"stereo", getPath("left.png"), getPath("small.png"), "-o", getPath("out.npy")});
        QCOMPARE(unequal.status, 1);
        for (const char* part : {"left.png", "small.png", "120×90", "60×90"})
            QVERIFY(unequal.errors.contains(part));
        QVERIFY(runCli({"stereo", getPath("right.png"), getPath("left.png"), "-o", getPath("out.npy")})
                    .errors.contains("swapped"));
        QVERIFY(runCli({"stereo", getPath("left.png"), getPath("right.png"), "-o", getPath("right.png")})
                    .errors.contains("one of the inputs"));
    }

    void testFilterPreservesBitDepth()
    {
        writeImage(getPath("deep.png"), Image({{20, 10}, 1, 100}, {.step = 40.01, .bitsPerSample = 16}));
        for (const char* kind : {"gaussian", "bilateral", "non-local-means"}) {
            QCOMPARE(runCli({"filter", getPath("deep.png"), "--filter", kind, "-o", getPath("out.png")}).status, 0);
            QVERIFY(readScores(getPath("out.png"), ScoreKind::Logits).value == Raster<float>({20, 10}, 1, 4001));
        }
    }

    void testFilteredProbabilitiesSumToOne()
    {
        Random random(1);
        writeArray(getPath("logits.npy"), makeRandomRaster({120, 90}, 5, -3, 3, random));
        QCOMPARE(
            runCli({"filter", getPath("left.png"), "--logits", getPath("logits.npy"), "-o", getPath("out.npy")}).status,
            0);
        const Raster<float> filtered = readScores(getPath("out.npy"), ScoreKind::Probabilities).value;
        QVERIFY(std::abs(std::accumulate(filtered.pixel(777), filtered.pixel(778), 0.F) - 1) < 1e-4);
        QVERIFY(test::maxOrNan(filtered.values()) < 0.8);
    }
};

QTEST_GUILESS_MAIN(StereoFilterTest)
#include "stereo_filter_test.moc"
