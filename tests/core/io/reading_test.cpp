#include "core/image/labels.h"
#include "core/io/csv.h"
#include "core/io/internal/formats.h"
#include "core/io/output_policy.h"
#include "core/io/pairing.h"
#include "core/io/write.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;
namespace fs = std::filesystem;

namespace {

const LabelMap sampleMap =
    makeLabelMap(6, {0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 2, 2, 2, 15, 15, 0, 2, 2, 2, 15, 15});

fs::path getSamplePath(const std::string& name = {})
{
    return getSourcePath("tests/core/io/samples/" + name);
}

Paths findSamples(const std::string& prefix)
{
    Paths files = listFiles(getSamplePath());
    std::erase_if(files, [&](const fs::path& file) { return !file.filename().string().starts_with(prefix); });
    return files;
}

LabelMap readFirstMap(const fs::path& file, const ReadOptions& options = {})
{
    return readLabels(file, options).value.at(0).labels;
}

}  // namespace

class ReadingTest : public QObject {
    Q_OBJECT

    TemporaryDirectory directory_;

    fs::path writeFile(const std::string& name, std::string_view bytes)
    {
        fs::create_directories((directory_ / pathFromUtf8(name)).parent_path());
        writeBytes(directory_ / pathFromUtf8(name), bytes);
        return directory_ / pathFromUtf8(name);
    }

    fs::path writePng(int width, int channels, const std::vector<uint8_t>& values)
    {
        Raster<uint8_t> pixels({width, static_cast<int>(values.size()) / width / channels}, channels);
        std::ranges::copy(values, pixels.data());
        writeBytePng(directory_ / "picture.png", pixels);
        return directory_ / "picture.png";
    }

    fs::path writeNpy(const Raster<float>& values)
    {
        writeArray(directory_ / "array.npy", values);
        return directory_ / "array.npy";
    }

private Q_SLOTS:
    void testReadsSameMapFromEveryFormat()
    {
        QCOMPARE(findSamples("labels").size(), 21);
        for (const fs::path& file : findSamples("labels"))
            QVERIFY2(readFirstMap(file) == sampleMap, file.string().c_str());
    }

    void testReadsSameScoresFromEveryFormat()
    {
        Raster<float> expected({6, 4}, 3);
        for (size_t i = 0; i < expected.values().size(); ++i)
            expected[i] = static_cast<float>(i) / 128;
        QCOMPARE(findSamples("scores").size(), 7);
        for (const fs::path& file : findSamples("scores"))
            QVERIFY2(readScores(file, ScoreKind::Logits, {.imageSize = Size{6, 4}}).value == expected,
                     file.string().c_str());
    }

    void testReadsBsdsGroundTruthsWithBoundaries()
    {
        const auto groundTruths = readLabels(getSamplePath("two-truths.mat")).value;
        QCOMPARE(groundTruths.size(), 2);
        QCOMPARE(groundTruths[1].labels.at(5, 3), 17);
        QCOMPARE(std::ranges::count(groundTruths[1].boundaries.values(), 1), 6);
    }

    void testNumbersLabelmeClassesByList()
    {
        const fs::path file = writeFile("labelme/a.json", readBytes(getSamplePath("labelme.json")));
        writeFile("labelme/labels.txt", "\xef\xbb\xbf__ignore__\r\n_background_\r\ndog\r\ncat\r\n");
        const auto result = readLabels(file);
        QVERIFY(result.value[0].labels ==
                makeLabelMap(6, {0, 0, 0, 2, 2, 2, 0, 0, 0, 2, 2, 2, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0}));
        QCOMPARE(result.metadata.classNames.at(2), "cat");
    }

    void testReadsAnyEncodingAndLineEnding()
    {
        for (const char* name : {"labels.seg", "labels-coco.json"}) {
            const QString text = QString::fromStdString(readBytes(getSamplePath(name)));
            const QString withByteOrderMark = QChar(QChar::ByteOrderMark) + text;
            for (const QByteArray& variant :
                 {QString(text).replace("\n", "\r\n").toUtf8(), QString(text).replace("\n", "\r").toUtf8(),
                  QString(text).replace(" ", " \t").toUtf8(), ("\n" + text + "\n\n").toUtf8(),
                  "\xef\xbb\xbf" + text.toUtf8(),
                  QByteArray(reinterpret_cast<const char*>(withByteOrderMark.utf16()), 2 * withByteOrderMark.size())})
                QVERIFY(readFirstMap(writeFile("Ünï 分 " + QString(name).toUpper().toStdString(),
                                               variant.toStdString())) == sampleMap);
        }
    }

    void testAcceptsQuotedJsonNumbersButNotNull()
    {
        const QString text = QString::fromStdString(readBytes(getSamplePath("labels-coco.json")));
        const auto writeVariant = [&](const char* polygon) {
            return writeFile("variant.json",
                             QString(text).replace("[[3, 0, 6, 0, 6, 2, 3, 2]]", polygon).toStdString());
        };
        QVERIFY(readFirstMap(writeVariant(R"([["3", 0, "6.0", 0, 6, 2, 3, 2]])")) == sampleMap);
        QVERIFY(readFirstMap(writeVariant("[3, 0, 6, 0, 6, 2, 3, 2]")) == sampleMap);
        QVERIFY(captureErrorMessage([&] {
                    readFirstMap(writeVariant("[[3, 0, null, 0, 6, 2, 3, 2]]"));
                }).contains("segmentation"));
    }

    void testIgnores255UnlessValuesAreEvenlySpaced()
    {
        QVERIFY(readFirstMap(writePng(3, 1, {0, 15, 255})) == makeLabelMap(3, {0, 15, noLabel}));
        QVERIFY(readFirstMap(writePng(3, 1, {0, 128, 255})) == makeLabelMap(3, {0, 128, 255}));
        QVERIFY(readFirstMap(writePng(2, 1, {0, 255})) == makeLabelMap(2, {0, 255}));
        const fs::path file = writePng(3, 1, {0, 15, 255});
        QVERIFY(readFirstMap(file, {.ignore = ReadOptions::Ignore::None}) == makeLabelMap(3, {0, 15, 255}));
        QVERIFY(readFirstMap(file, {.ignore = ReadOptions::Ignore::Value, .ignoredValue = 0}) ==
                makeLabelMap(3, {noLabel, 15, 255}));
    }

    void testMapsColorToSameClassInEveryFile()
    {
        const LabelMap first = readFirstMap(writePng(3, 3, {9, 200, 31, 250, 1, 7, 224, 224, 192}));
        const LabelMap second = readFirstMap(writePng(2, 3, {250, 1, 7, 128, 0, 0}));
        QCOMPARE(first[1], second[0]);
        QVERIFY(first[0] != first[1]);
        QCOMPARE(first[2], noLabel);
        QCOMPARE(second[1], 1);
    }

    void testThresholdsJpegMask()
    {
        const auto result = readLabels(getSamplePath("disc-mask.jpg"));
        QCOMPARE(findDistinctLabels(result.value[0].labels), (std::vector{0, 255}));
        QVERIFY(result.warnings.at(0).str().find("two labels") != std::string::npos);
    }

    void testRejectsPhotoAsLabels()
    {
        QVERIFY(captureErrorMessage([] {
                    readLabels(getSourcePath("resources/examples/coffee.png"));
                }).contains("hundreds of colours"));
    }

    void testRotatesMaskWithImage()
    {
        const auto photo = readImage(getSamplePath("turned.jpg"));
        QVERIFY(photo.value.size() == (Size{16, 32}));
        QVERIFY(photo.value.at(8, 4) < 10 && photo.value.at(8, 28) > 245);
        LabelMap stored({32, 16}, 1, 0);
        stored.at(31, 0) = 1;
        writeLabels(directory_ / "mask.png", stored);
        const auto mask = readLabels(directory_ / "mask.png",
                                     {.imageSize = photo.value.size(), .imageOrientation = photo.metadata.orientation});
        QCOMPARE(mask.value[0].labels.at(15, 31), 1);
        QCOMPARE(mask.warnings.size(), 1);
    }

    void testStackRequiresPlaneAndPreservesPrecision()
    {
        QVERIFY(captureErrorMessage([] { readImage(getSamplePath("stack-16-bit.tif")); }).contains("--plane"));
        const Image plane = readImage(getSamplePath("stack-16-bit.tif"), {.plane = 4}).value;
        for (size_t i = 0; i < plane.pixelCount(); ++i)
            QCOMPARE(std::lround(plane.scale.offset + plane.scale.step * plane[i]), (96 + i) * 33 + 1);
    }

    void testUpsamplesScoresOnlyWithEqualAspectRatio()
    {
        const fs::path file = getSamplePath("scores-class-last.npy");
        const auto result = readScores(file, ScoreKind::Probabilities, {.imageSize = Size{12, 8}});
        QVERIFY(result.value.size() == (Size{12, 8}));
        QCOMPARE(result.warnings.size(), 1);
        const QString message =
            captureErrorMessage([&] { readScores(file, ScoreKind::Logits, {.imageSize = Size{30, 8}}); });
        QVERIFY2(message.contains("6×4") && message.contains("30×8"), qPrintable(message));
    }

    void testExplainsInvalidScores()
    {
        Raster<float> values({3, 3}, 3, 0.3F);
        QVERIFY(captureErrorMessage([&] { readScores(writeNpy(values), ScoreKind::Logits); }).contains("--class-axis"));
        const auto readProbabilities = [&] {
            readScores(writeNpy(values), ScoreKind::Probabilities, {.axis = Axis::Last});
        };
        values.at(2, 1, 0) = -4;
        QVERIFY(captureErrorMessage(readProbabilities).contains("--logits"));
        values.at(2, 1, 0) = NAN;
        QVERIFY(captureErrorMessage(readProbabilities).contains("1 NaN values, the first at row 1, column 2"));
    }

    void testPairsFilesByName()
    {
        const Paths images{"i/Cat.JPG", "i/cat_2.jpg", "i/21_training.tif", "i/lonely.png"};
        const Paths groundTruths{"t/cat_mask.png", "t/cat-anno.png", "t/cat_2_mask.png", "t/21_manual1.gif",
                                 "t/stray.png"};
        const Pairing pairing = pairByName(images, groundTruths);
        QVERIFY(pairing.matches ==
                (std::vector<Paths>{{groundTruths[0], groundTruths[1]}, {groundTruths[2]}, {groundTruths[3]}, {}}));
        QVERIFY(pairing.unpaired == Paths{groundTruths[4]});
    }

    void testListsFilesInNaturalOrderWithoutHiddenFiles()
    {
        for (const char* name : {"list/10.png", "list/2.PNG", "list/._2.png", "list/Thumbs.db"})
            writeFile(name, "x");
        QVERIFY(listFiles(directory_ / "list") == (Paths{directory_ / "list/2.PNG", directory_ / "list/10.png"}));
    }

    void testEscapesFormulasInCsv()
    {
        const std::string csv = formatCsv({{"=1+1", "a,\"b\"\nc", -0.5, "'@x"}});
        QCOMPARE(csv, "'=1+1,\"a,\"\"b\"\"\nc\",-0.5,''@x\n");
        QCOMPARE(parseCsv(csv).at(0), (std::vector<std::string>{"=1+1", "a,\"b\"\nc", "-0.5", "'@x"}));
    }

    void testRejectsAndNamesTruncatedFile()
    {
        for (const fs::path& original : findSamples("labels")) {
            const std::string bytes = readBytes(original);
            const fs::path file = writeFile("cut" + original.extension().string(), bytes.substr(0, bytes.size() / 2));
            QVERIFY2(captureErrorMessage([&] { readLabels(file); }).contains("cut."), original.string().c_str());
        }
    }

    void testRejectsMatStructWithoutFieldNames()
    {
        constexpr size_t highByteOfNamesLength = 199;
        std::string bytes = readBytes(getSamplePath("labels-sbd.mat"));
        bytes[highByteOfNamesLength] = 2;
        QVERIFY(captureErrorMessage([&] { readLabels(writeFile("nameless.mat", bytes)); }).contains("damaged"));
    }

    void testRoundTripsLabelsInEveryOutputFormat()
    {
        Random random(2);
        for (const int count : {2, 255, 256, 257, 40'000, 65'535, 70'000}) {
            for (const bool hasIgnored : {false, true}) {
                LabelMap labels = makeRandomLabels({37, 23}, count, random);
                labels[0] = count - 1;
                labels[1] = hasIgnored ? noLabel : 0;
                labels[2] = std::min(255, count - 1);
                for (const char* name : {"out.png", "out.tif", "out.npy"}) {
                    if (const QString message = captureErrorMessage([&] { writeLabels(directory_ / name, labels); });
                        !message.isEmpty()) {
                        QVERIFY(count > 65'535 && message.contains("out.png") && message.contains("Save as .tif"));
                        continue;
                    }
                    QVERIFY2(readFirstMap(directory_ / name) == labels,
                             qPrintable(QString("%1 %2 %3").arg(name).arg(count).arg(hasIgnored)));
                }
            }
        }
        const LabelMap endsAt255 = makeLabelMap(3, {0, 3, 255});
        for (const char* name : {"out.png", "out.tif", "out.npy"}) {
            writeLabels(directory_ / name, endsAt255);
            QVERIFY2(readFirstMap(directory_ / name) == endsAt255, name);
        }
    }

    void testDetectsHardLinkToInput()
    {
        const Paths inputs{writeFile("input.png", "x")};
        fs::create_hard_link(inputs[0], directory_ / "link.png");
        OutputPolicy policy;
        policy.addInputs(inputs);
        QVERIFY(
            captureErrorMessage([&] { policy.rejectInput(directory_ / "link.png"); }).contains("one of the inputs"));
        QVERIFY(captureErrorMessage([&] { policy.rejectInput(writeFile("other.png", "x")); }).isEmpty());
    }

    void testErrorsCarryCodeAndPath()
    {
        const auto verifyError = [](ErrorCode expected, const fs::path& path, const auto& action) {
            std::optional<Error> actual;
            try {
                action(path);
            } catch (const Error& error) {
                actual = error;
            }
            QVERIFY2(actual && actual->getCode() == expected && actual->getPath() == path, path.c_str());
        };
        const auto read = [](const fs::path& path) { readImage(path, {.imageSize = Size{1, 1}}); };
        verifyError(ErrorCode::FileNotFound, directory_ / "absent.png", read);
        verifyError(ErrorCode::ReadFailed, directory_.getPath(), read);
        verifyError(ErrorCode::CorruptFile, writeFile("short.pgm", "P5 1 1 255"), read);
        verifyError(ErrorCode::UnsupportedFormat, writeFile("text.png", "text"), read);
        verifyError(ErrorCode::AmbiguousFile, getSamplePath("stack-16-bit.tif"), read);
        verifyError(ErrorCode::SizeMismatch, getSamplePath("turned.jpg"), read);
        verifyError(ErrorCode::LimitExceeded, writeFile("huge.pgm", "P5 30000 30000 255 x"), read);
        verifyError(ErrorCode::WriteFailed, directory_ / "absent/a",
                    [](const fs::path& path) { writeBytes(path, "x"); });
        verifyError(ErrorCode::OverwriteRefused, writeFile("foreign.png", "x"),
                    [](const fs::path& path) { OutputPolicy().needsUpdate(path, "key"); });
        QVERIFY_THROWS_EXCEPTION(AmbiguityError, read(getSamplePath("stack-16-bit.tif")));
    }

    void testUpdatesOutputOnlyForAnotherRunKey()
    {
        const fs::path path = directory_ / "generated/a.png";
        const OutputPolicy policy;
        QVERIFY(policy.needsUpdate(path, "first"));
        writeBytes(policy.makeGeneratedTarget(path, "first"), "x");
        QVERIFY(!policy.needsUpdate(path, "first") && policy.needsUpdate(path, "second"));
        writeBytes(path, "edited");
        QVERIFY_THROWS_EXCEPTION(OverwriteError, policy.needsUpdate(path, "first"));
        QVERIFY_THROWS_EXCEPTION(OverwriteError, writeBytes(policy.makeGeneratedTarget(path, "second"), "y"));
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
