#include "core/image/labels.h"
#include "core/io/pairing.h"
#include "core/io/read.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

using Areas = std::map<Label, qint64>;

Areas computeAreas(const LabelMap& labels)
{
    Areas areas;
    for (const Label label : labels.values())
        ++areas[label];
    return areas;
}

std::vector<qint64> sortAreas(const Areas& areas)
{
    std::vector<qint64> sizes;
    for (const auto& [label, area] : areas)
        sizes.push_back(area);
    std::ranges::sort(sizes);
    return sizes;
}

/// The reader assigns ids to colours, so these get placeholder ids and only their areas are compared.
Areas parseExpectedAreas(const QJsonObject& expected, bool& isColored)
{
    Areas areas;
    const QJsonObject counts = expected["counts"].toObject();
    for (const QString& key : counts.keys()) {
        isColored = key.contains(',');
        const bool isVoid = expected["approximate"].toBool() && key == "255";
        areas[isColored ? static_cast<Label>(areas.size()) : isVoid ? noLabel : key.toInt()] = counts[key].toInteger();
    }
    return areas;
}

void verifyAreas(const std::filesystem::path& file, const QJsonObject& expected, const QString& variable = {})
{
    const std::string name = file.string() + " " + variable.toStdString();
    const LabelMap labels =
        readLabels(file, {.ignore = ReadOptions::Ignore::None, .variable = variable.toStdString()}).value.at(0).labels;
    QVERIFY2(labels.size() == (Size{expected["width"].toInt(), expected["height"].toInt()}), name.c_str());
    Areas areas = computeAreas(labels);
    bool isColored = false;
    const Areas expectedAreas = parseExpectedAreas(expected, isColored);
    if (expected.contains("foreground_over_127")) {
        QVERIFY2(areas.size() == 2 && std::abs(areas[255] - expected["foreground_over_127"].toInteger()) < 20,
                 name.c_str());
    } else if (expected["approximate"].toBool()) {
        qint64 difference = 0;
        for (const auto& [label, area] : expectedAreas)
            difference += std::abs(areas[label] - area);
        QVERIFY2(areas.size() == expectedAreas.size() && difference < std::ssize(labels.values()) / 100, name.c_str());
    } else {
        QVERIFY2(isColored ? sortAreas(areas) == sortAreas(expectedAreas) : areas == expectedAreas, name.c_str());
    }
}

}  // namespace

class RealFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_REAL_DATA(); }

    void testReadsStoredValuesOfEveryFormat_data()
    {
        SKIP_WITHOUT_REAL_DATA();
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = QJsonDocument::fromJson(readBytes(getDataPath("forms/expected.json")).c_str()).object();
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }

    void testReadsStoredValuesOfEveryFormat()
    {
        QFETCH(const QJsonObject, expected);
        const QString name = QTest::currentDataTag();
        const std::filesystem::path file = getDataPath("forms/" + name.toStdString());
        const QJsonObject parts = expected[expected.contains("images") ? "images" : "variables"].toObject();
        const bool isColorImage =
            name.startsWith("pngsuite") && !expected["stored_as"].toString().contains(QRegularExpression("type [03]"));
        if (expected.contains("upright_size"))
            QCOMPARE(readImage(file).value.width(), expected["upright_size"][0].toInt());
        else if (name.startsWith("weizmann"))
            QVERIFY(captureErrorMessage([&] { readLabels(file); }).contains("hundreds of colours"));
        else if (isColorImage)
            QCOMPARE(readImage(file).value.width(), expected["width"].toInt());
        else if (expected.contains("counts"))
            verifyAreas(file, expected);
        else if (parts.isEmpty())
            QVERIFY(findDistinctLabels(readLabels(file).value.at(0).labels).size() > 1);
        for (const QString& part : parts.keys())
            verifyAreas(file, parts[part].toObject(), part);
    }

    void testMapsDeeplabColorsToVocIds()
    {
        for (const std::filesystem::path& file : listFiles(getDataPath("deeplab"))) {
            if (file.stem().string().ends_with("image"))
                continue;
            const Areas areas = computeAreas(readLabels(file).value.at(0).labels);
            QVERIFY(areas.rbegin()->first > 0 && areas.rbegin()->first <= 20);
            QCOMPARE(areas.contains(noLabel), file.stem().string().ends_with("target"));
        }
    }

    void testCrfInputsMatchImageSize()
    {
        const Size size = readImage(getDataPath("crf/4-image.bmp")).value.size();
        QCOMPARE(readScores(getDataPath("crf/4-probabilities.npz"), ScoreKind::Probabilities, {.imageSize = size})
                     .value.channels(),
                 21);
        for (const std::string number : {"1", "2", "3"})
            QVERIFY(computeAreas(readLabels(getDataPath("crf/" + number + "-labels.png")).value.at(0).labels)
                        .contains(noLabel));
    }
};

QTEST_GUILESS_MAIN(RealFilesTest)
#include "real_files_test.moc"
