#include "core/io/read.h"
#include "core/io/write.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace segscope;
using test::CliRun;
using test::getDataPath;
using test::runCli;

namespace {

/// Returns label 0 to the left of column `cut`, and `right` elsewhere.
LabelMap makeVerticalSplit(int cut, Label right = 1)
{
    LabelMap labels({40, 30});
    for (int y = 0; y < labels.height(); ++y)
        for (int x = 0; x < labels.width(); ++x)
            labels.at(x, y) = x < cut ? 0 : right;
    return labels;
}

QString readText(const std::filesystem::path& path)
{
    return QString::fromStdString(readBytes(path));
}

QStringList readNumbers(const std::filesystem::path& path)
{
    return readText(path).simplified().split(' ');
}

/// Three images whose ground truth is split at column 20.
struct Dataset {
    Dataset()
    {
        for (const char* name : {"truth", "results"})
            std::filesystem::create_directory(directory / name);
        for (const auto& [name, cut] : {std::pair{"a.png", 20}, {"b.png", 10}, {"c.png", 25}}) {
            writeLabels(directory / "truth" / name, makeVerticalSplit(20));
            writeLabels(directory / "results" / name, makeVerticalSplit(cut));
        }
    }

    CliRun evaluate(std::vector<std::string> extraArguments = {}) const
    {
        extraArguments.insert(extraArguments.begin(), {"evaluate", directory / "results", "--truth",
                                                       directory / "truth", "-o", directory / "out", "--json"});
        return runCli(extraArguments);
    }

    test::TemporaryDirectory directory;
};

}  // namespace

class ScoringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testScoreReportsAndExportsEachCandidate()
    {
        const test::TemporaryDirectory directory;
        writeLabels(directory / "truth.png", makeVerticalSplit(20, 255));
        writeLabels(directory / "=same_50%.png", makeVerticalSplit(20));
        writeLabels(directory / "flat.png", makeVerticalSplit(0));
        for (const char* output : {"table.csv", "table.tex"}) {
            const CliRun run = runCli({"score", directory / "=same_50%.png", directory / "flat.png", "--truth",
                                       directory / "truth.png", "-o", directory / output, "--per-class", "--json"});
            QCOMPARE(run.status, 0);
            const QJsonValue same = run.json["candidates"][0];
            const QJsonValue flat = run.json["candidates"][1];
            for (const char* key : {"pri", "iou", "boundary_f"})
                QCOMPARE(same["scores"][key].toDouble(), 1.0);
            QVERIFY(same["remark"].toString().contains("Equals the ground truth"));
            QCOMPARE(flat["scores"]["vi"].toDouble(), 1.0);
            QCOMPARE(flat["classes"][1]["iou"].toDouble(), 0.5);
            QVERIFY(flat["scores"]["boundary_precision"].isNull() &&
                    flat["undefined"]["boundary_precision"].isString());
        }
        QVERIFY(readText(directory / "table.csv").contains("'=same_50%"));
        QVERIFY(readText(directory / "table.tex").contains("=same\\_50\\% & \\textbf{1.0000}"));
        QVERIFY(readText(directory / "table.tex").contains("Labels are used as given"));
    }

    void testScoreReportsInvalidInput()
    {
        const test::TemporaryDirectory directory;
        writeLabels(directory / "truth.png", makeVerticalSplit(20));
        writeLabels(directory / "small.png", LabelMap({7, 7}, 1, 0));
        const CliRun run = runCli({"score", directory / "small.png", "--truth", directory / "truth.png"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("small.png") && run.errors.contains("7×7") && run.errors.contains("40×30"));
        QCOMPARE(
            runCli({"score", directory / "truth.png", "--truth", directory / "truth.png", "--metrics", "rand"}).status,
            2);
    }

    void testExplainWritesPerPixelCosts()
    {
        const test::TemporaryDirectory directory;
        writeLabels(directory / "truth.png", makeVerticalSplit(20));
        writeLabels(directory / "shifted.png", makeVerticalSplit(30));
        const CliRun run = runCli({"explain", directory / "shifted.png", "--truth", directory / "truth.png", "--metric",
                                   "accuracy", "-o", directory / "costs.npy", "--json"});
        QCOMPARE(run.json["score"].toDouble(), 0.75);
        QCOMPARE(run.json["contingency"][1].toArray(), (QJsonArray{"0", 600, 300}));
        const Raster<double> costs = readMatrix(directory / "costs.npy");
        QVERIFY(costs.at(25, 3) > 0 && costs.at(15, 3) == 0 && costs.at(35, 3) == 0);
    }

    void testGroundTruthEditsPreserveSource()
    {
        const test::TemporaryDirectory directory;
        writeLabels(directory / "truth.png", makeVerticalSplit(20, 7));
        QCOMPARE(runCli({"truth", directory / "truth.png", "--merge", "7,0", "-o", directory / "truth.png"}).status, 1);
        QVERIFY(runCli({"truth", directory / "truth.png", "--merge", "7,3", "-o", directory / "one.png"})
                    .errors.contains("no region “3”"));
        QCOMPARE(runCli({"truth", directory / "truth.png", "--merge", "7,0", "-o", directory / "one.png"}).status, 0);
        QCOMPARE(readLabels(directory / "one.png").value.front().labels, makeVerticalSplit(0, 7));

        // A pixel shares its region with half of the others in one ground truth, and with all in the other.
        runCli({"truth", directory / "truth.png", directory / "one.png", "--disagreement", directory / "disputed.npy"});
        QVERIFY(std::abs(readMatrix(directory / "disputed.npy").at(0, 0) - 600.0 / 1199) < 1e-6);
    }

    void testDocumentationListsRegisteredMetrics()
    {
        const CliRun run = runCli({"metrics"});
        QVERIFY(run.output.contains("`uli`") && readText(test::getSourcePath("docs/metrics.md")).contains(run.output));
    }

    void testEvaluatePoolsConfusionMatrix()
    {
        const CliRun run = Dataset().evaluate();
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json["iou"].toDouble(), (50.0 / 65 + 55.0 / 70) / 2);
        QCOMPARE(run.json["boundary"]["ods"].toDouble(), 1.0 / 3);
        QCOMPARE(run.json["name"].toString(), "results");
        QCOMPARE(run.json["worst"][0]["name"].toString(), "b.png");
    }

    void testEvaluateReusesOnlyUnchangedScores()
    {
        const Dataset data;
        for (const char* shard : {"1/2", "2/2"})
            QCOMPARE(data.evaluate({"--shard", shard}).status, 0);
        QVERIFY(!std::filesystem::exists(data.directory / "out/summary.csv"));
        const CliRun merged = data.evaluate();
        QCOMPARE(merged.json["reused"].toInt(), 3);
        QCOMPARE(merged.json["uli"], Dataset().evaluate().json["uli"]);

        writeLabels(data.directory / "results/b.png", makeVerticalSplit(20));
        writeLabels(data.directory / "truth/c.png", makeVerticalSplit(25));
        const CliRun changed = data.evaluate();
        QCOMPARE(changed.json["reused"].toInt(), 1);
        QCOMPARE(changed.json["iou"].toDouble(), 1.0);
        writeBytes(data.directory / "out/images/a.png.csv",
                   readBytes(data.directory / "out/images/a.png.csv").substr(0, 300));
        QCOMPARE(data.evaluate().json["reused"].toInt(), 2);
        QCOMPARE(data.evaluate({"--boundary-tolerance", "0.02"}).json["reused"].toInt(-1), 0);
    }

    void testUnreadableFileMakesSummaryPartial()
    {
        const Dataset data;
        writeBytes(data.directory / "results/a.png", "not a picture");
        const CliRun run = data.evaluate();
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("a.png") && run.json["partial"].toBool());
        QCOMPARE(run.json["images"].toInt(), 2);
        QVERIFY(readText(data.directory / "out/summary.csv").contains("Partial: 2 of 3"));
    }

    void testReportsResultWithoutGroundTruth()
    {
        const Dataset data;
        std::filesystem::remove(data.directory / "truth/a.png");
        const CliRun run = data.evaluate();
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains(("a.png: No ground-truth file in " + toUtf8(data.directory / "truth")).c_str()));
        QCOMPARE(run.json["images"].toInt(), 2);
    }

    void testDetectsEdgeMapsDespiteBlankFile()
    {
        const Dataset data;
        for (const auto& [name, strength] : {std::pair{"a.png", 0}, {"b.png", 102}, {"c.png", 255}}) {
            Raster<uint8_t> edges({40, 30}, 1, 0);
            for (int y = 0; y < edges.height(); ++y)
                edges.at(19, y) = strength;
            writeBytePng(data.directory / "results" / name, edges);
        }
        const CliRun run = data.evaluate({"--thresholds", "4"});
        QVERIFY(!run.json.contains("pri"));
        QCOMPARE(run.json["boundary"]["ods"].toDouble(), 0.8);
        QCOMPARE(readNumbers(data.directory / "out/eval_bdry_thr.txt").mid(4, 8).join(' '),
                 "0.4 0.666667 1 0.8 0.6 0.333333 1 0.5");
    }

    void testScoresMatchReferenceValues()
    {
        SKIP_WITHOUT_REAL_DATA();
        const auto expected =
            QJsonDocument::fromJson(readText(getDataPath("bsds-bench/expected-scores.json")).toUtf8()).object();
        QCOMPARE(expected.size(), 5);
        for (const QString& image : expected.keys()) {
            const std::string file = image.toStdString() + ".mat";
            const CliRun run = runCli({"score", getDataPath("bsds-bench/segs") / file, "--truth",
                                       getDataPath("bsds-bench/groundTruth") / file, "--json"});
            for (int index = 0; index < expected[image].toArray().size(); ++index)
                for (const QString& key : expected[image][index].toObject().keys())
                    QVERIFY2(std::abs(run.json["candidates"][index]["scores"][key].toDouble(-1) -
                                      expected[image][index][key].toDouble()) < 1e-9,
                             qPrintable(image + " " + key));
        }
    }

    void testEvaluateMatchesPublishedOutputs()
    {
        SKIP_WITHOUT_REAL_DATA();
        for (const std::string kind : {"png", "segs", "ucm2"}) {
            const test::TemporaryDirectory output;
            const std::filesystem::path bench = getDataPath("bsds-bench");
            QCOMPARE(runCli({"evaluate", bench / kind, "--truth", bench / "groundTruth", "-o", output.getPath(),
                             "--thresholds", "5"})
                         .status,
                     0);
            for (const auto& entry : std::filesystem::directory_iterator(bench / ("expected-" + kind))) {
                const std::string name = entry.path().filename();
                const QStringList published = readNumbers(entry.path());
                const QStringList actual = readNumbers(output / name);
                QCOMPARE(actual.size(), published.size());
                // The published boundary figures come from a randomised matcher.
                const double tolerance = name == "eval_bdry.txt" ? 0.002 : name.starts_with("eval_bdry") ? 0.01 : 1e-5;
                for (int index = 0; index < actual.size(); ++index)
                    QVERIFY2(std::abs(actual[index].toDouble() - published[index].toDouble()) <= tolerance,
                             name.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
