#include "core/image/labels.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/synthetic/scenes.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"

#include <QJsonArray>
#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

LabelMap readLabelMap(const std::filesystem::path& path)
{
    return readLabels(path).value.front().labels;
}

/// A binary PPM or PGM whose values are the image's, rounded, times `factor`.
void writeNetpbm(const std::filesystem::path& path, const Image& image, int channels, int factor)
{
    std::string bytes = channels == 3 ? "P6 " : "P5 ";
    bytes += std::to_string(image.width()) + ' ' + std::to_string(image.height()) + ' ' + std::to_string(255 * factor) +
             '\n';
    for (size_t pixel = 0; pixel < image.pixelCount(); ++pixel)
        for (int channel = 0; channel < channels; ++channel)
            bytes.append(factor == 1 ? 1 : 2, static_cast<char>(std::lround(image.pixel(pixel)[channel])));
    writeBytes(path, bytes);
}

}  // namespace

class SegmentTest : public QObject {
    Q_OBJECT

    TemporaryDirectory directory_;
    SyntheticScene scene_ = makeShapesScene({120, 90}, 4, 5);
    Raster<float> logits_ = makeSyntheticLogits(scene_.truth, 4, {.coarseness = 8});

    CliRun runSegment(const std::string& image, std::vector<std::string> flags, const std::string& output = "out.png")
    {
        for (std::string& flag : flags)
            if (std::filesystem::exists(directory_ / flag))
                flag = directory_ / flag;
        flags.insert(flags.begin(), {"segment", directory_ / image, "-o", directory_ / output, "--json"});
        return runCli(flags);
    }

    LabelMap segmentToLabels(const std::string& image, const std::vector<std::string>& flags)
    {
        const CliRun run = runSegment(image, flags);
        if (run.status != 0)
            throw std::runtime_error(run.errors.toStdString());
        return readLabelMap(directory_ / "out.png");
    }

private Q_SLOTS:
    void initTestCase()
    {
        writeNetpbm(directory_ / "image.ppm", scene_.image, 3, 1);
        writeArray(directory_ / "logits.npy", logits_);
        writeLabels(directory_ / "truth.png", scene_.truth);
    }

    void testReportsImprovementOverInput()
    {
        const CliRun run = runSegment("image.ppm", {"--logits", "logits.npy", "--truth", "truth.png", "--energies",
                                                    "--save-probabilities", directory_ / "q.npy"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json["scores"]["iou"].toDouble() > run.json["input_scores"]["iou"].toDouble(NAN) + 0.05);
        QCOMPARE(run.json["energies"].toArray().size(), 6);
        QCOMPARE(
            argmax(readScores(directory_ / "q.npy", ScoreKind::Probabilities, {.imageSize = logits_.size()}).value),
            readLabelMap(directory_ / "out.png"));
    }

    void testZeroWeightsGiveArgmax()
    {
        QCOMPARE(segmentToLabels("image.ppm", {"--logits", "logits.npy", "--w-appearance", "0", "--w-smoothness", "0"}),
                 argmax(logits_));
    }

    void testResultIgnoresBitDepthAndThreadCount()
    {
        for (const int channels : {1, 3}) {
            writeNetpbm(directory_ / "8.pnm", scene_.image, channels, 1);
            writeNetpbm(directory_ / "16.pnm", scene_.image, channels, 257);
            const LabelMap expected = segmentToLabels("8.pnm", {"--logits", "logits.npy", "--threads", "1"});
            QVERIFY(computeAgreement(expected, argmax(logits_)) < 0.99);
            QCOMPARE(segmentToLabels("16.pnm", {"--logits", "logits.npy", "--threads", "2"}), expected);
        }
    }

    void testPreservesInputLabelIds()
    {
        LabelMap rough = argmax(logits_);
        renameLabels(rough, std::vector<Label>{0, 7, 300, 301});
        writeLabels(directory_ / "rough.png", rough);
        QCOMPARE(findDistinctLabels(segmentToLabels("image.ppm", {"--labels", "rough.png", "--w-appearance", "2"})),
                 findDistinctLabels(rough));
    }

    void testSegmentsSinglePixel()
    {
        writeBytes(directory_ / "dot.pgm", "P5 1 1 255\nx");
        writeLabels(directory_ / "dot.png", LabelMap({1, 1}, 1, 3));
        QCOMPARE(segmentToLabels("dot.pgm", {"--labels", "dot.png"}), LabelMap({1, 1}, 1, 3));
    }

    void testPottsMatrixMatchesPottsModel()
    {
        const LabelMap potts = segmentToLabels("image.ppm", {"--logits", "logits.npy"});
        writeBytes(directory_ / "potts.csv", "0,1,1,1\n1,0,1,1\n1,1,0,1\n1,1,1,0\n");
        QVERIFY(
            computeAgreement(segmentToLabels("image.ppm", {"--logits", "logits.npy", "--compatibility", "potts.csv"}),
                             potts) > 0.9995);
        writeBytes(directory_ / "free.csv", "0,0,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,0\n");
        QCOMPARE(segmentToLabels("image.ppm", {"--logits", "logits.npy", "--compatibility", "free.csv"}),
                 argmax(logits_));
    }

    void testFlagsOverridePreset()
    {
        QCOMPARE(
            segmentToLabels("image.ppm", {"--logits", "logits.npy", "--theta-beta", "10", "--preset", "deeplab-voc"}),
            segmentToLabels("image.ppm", {"--logits", "logits.npy", "--theta-alpha", "67", "--theta-beta", "10",
                                          "--theta-gamma", "1", "--w-appearance", "4", "--iterations", "10"}));
    }

    void testRejectsInvalidInputWithoutWriting()
    {
        Raster<float> withNan = logits_;
        withNan[77] = NAN;
        writeArray(directory_ / "nan.npy", withNan);
        writeArray(directory_ / "small.npy", Raster<float>({33, 70}, 4, 0));
        writeBytes(directory_ / "cut.npy", readBytes(directory_ / "logits.npy").substr(0, 500));
        for (const auto& [file, cause] :
             {std::pair("nan.npy", "NaN"), {"small.npy", "120×90"}, {"cut.npy", "damaged"}}) {
            const CliRun run = runSegment("image.ppm", {"--logits", file}, "never.png");
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.contains(file) && run.errors.contains(cause), qPrintable(run.errors));
        }
        QCOMPARE(runSegment("image.ppm", {}, "never.png").status, 2);
        QCOMPARE(runSegment("image.ppm", {"--logits", "logits.npy", "--w-appearance", "-1"}, "never.png").status, 2);
        QVERIFY(!std::filesystem::exists(directory_ / "never.png"));
        QCOMPARE(runSegment("image.ppm", {"--labels", "truth.png"}, "truth.png").status, 1);
        QCOMPARE(readLabelMap(directory_ / "truth.png"), scene_.truth);
    }

    void testMatchesPydensecrfOnRealData()
    {
        SKIP_WITHOUT_REAL_DATA();
        for (const std::string name : {"1", "2", "3", "4"}) {
            const std::string stem = getDataPath("crf/" + name);
            const LabelMap labels =
                name == "4" ? segmentToLabels(stem + "-image.bmp", {"--probabilities", stem + "-probabilities.npz"})
                            : segmentToLabels(stem + "-image.png", {"--labels", stem + "-labels.png"});
            const double fraction = computeAgreement(labels, readLabelMap(stem + "-expected.png"));
            qInfo() << name.c_str() << fraction;
            QVERIFY(fraction > 0.995);
        }
    }
};

QTEST_GUILESS_MAIN(SegmentTest)
#include "segment_test.moc"
