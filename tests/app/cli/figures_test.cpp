#include "core/io/read.h"
#include "core/io/write.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"

#include <QTest>

using namespace segscope;
using test::runCli;

class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"})
            qunsetenv(name);
        qputenv("QT_QPA_PLATFORM", "xcb");
    }

    void testRendersEveryKindOfFigureWithoutDisplay_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("figure");
        QTest::addColumn<QString>("expectedText");
        QTest::newRow("plot") << "mean-field" << "free-energy" << "Iteration<";
        QTest::newRow("picture") << "strait" << "truth" << "<image";
        QTest::newRow("diagram") << "counting-pairs" << "truth" << ">h<";
        QTest::newRow("table") << "small-object" << "scores" << ">UPRI<";
        QTest::newRow("lineup") << "judge" << "truths" << ">Coarse<";
        QTest::newRow("rank chart") << "judge" << "ranks" << ">VI<";
    }

    void testRendersEveryKindOfFigureWithoutDisplay()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, figure);
        QFETCH(QString, expectedText);
        const test::TemporaryDirectory directory;
        std::vector<std::string> arguments{"lesson", lesson.toStdString(),    "--figure", figure.toStdString(),
                                           "-o",     directory / "figure.svg"};
        if (lesson == "judge")
            arguments.emplace_back("--reveal");
        const test::CliRun run = runCli(arguments);
        QVERIFY2(run.status == 0 && run.errors.isEmpty(), qPrintable(run.errors));
        QVERIFY(readBytes(directory / "figure.svg").contains(expectedText.toStdString()));
    }

    void testPageStatesItsSettings()
    {
        const test::TemporaryDirectory directory;
        QCOMPARE(runCli({"lesson", "strait", "--width", "7", "-o", directory / "page.svg"}).status, 0);
        QVERIFY(readBytes(directory / "page.svg").contains(" = 7 px"));
    }

    void testRejectsUnknownExtension()
    {
        const test::TemporaryDirectory directory;
        const test::CliRun run = runCli({"lesson", "strait", "-o", directory / "page.gif"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("page.gif") && run.errors.contains(".svg"));
        QVERIFY(std::filesystem::is_empty(directory.getPath()));
    }

    void testEvaluatePlotsEveryMethod()
    {
        const test::TemporaryDirectory directory;
        for (const auto& [name, boundaryRow] : {std::pair("truth", 10), {"R&D", 10}, {"shifted", 20}}) {
            LabelMap labels({40, 30}, 1, 0);
            std::ranges::fill(labels.values().first(40 * boundaryRow), 1);
            std::filesystem::create_directory(directory / name);
            writeLabels(directory / name / "a.png", labels);
        }
        const test::CliRun run = runCli({"evaluate", directory / "R&D", directory / "shifted", "--truth",
                                         directory / "truth", "-o", directory / "out"});
        QVERIFY2(run.status == 0 && !run.errors.contains("thread"), qPrintable(run.errors));
        const std::string svg = readBytes(directory / "out/precision_recall.svg");
        QVERIFY(svg.contains(">R&amp;D: ODS 1.0000<"));
        QVERIFY(svg.contains(">shifted: ODS 0.0000<"));
        QVERIFY(svg.contains(">F = 0.5<"));
    }
};

QTEST_GUILESS_MAIN(FiguresTest)
#include "figures_test.moc"
