#include "core/io/read.h"
#include "core/io/write.h"
#include "core/project/importing.h"
#include "core/project/project_file.h"
#include "tests/projects/projects.h"
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QTest>

#include <barrier>
#include <thread>

using namespace segscope;
using namespace segscope::test;
namespace fs = std::filesystem;

#define VERIFY_RUN(run, expectedStatus, expectedError)                                                                 \
    do {                                                                                                               \
        const CliRun& result = run;                                                                                    \
        QVERIFY2(result.status == (expectedStatus) && result.errors.contains(expectedError),                           \
                 qPrintable(QString::number(result.status) + ' ' + result.errors));                                    \
    } while (false)

namespace {

/// images/, logits/ and truths/ with the files 0 and 1, and rough/, a copy of the ground truths.
struct Batch : TemporaryDirectory {
    Batch()
    {
        writeDataset(getPath(), 2, {48, 32}, 3);
        fs::copy(*this / "truths", *this / "rough");
    }

    CliRun run(const std::string& script) const { return runShell(script, getPath()); }
    std::string read(const fs::path& name) const { return readBytes(*this / name); }

    /// Returns the content of every file below `name`.
    std::map<fs::path, std::string> readTree(const fs::path& name) const
    {
        std::map<fs::path, std::string> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(*this / name))
            if (entry.is_regular_file())
                files[entry.path()] = entry.file_size() == 0 ? "" : readBytes(entry.path());
        return files;
    }
};

}  // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testProtectsOutputDirectories_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::newRow("segment") << "segment images --labels rough -o out" << "1.png";
        QTest::newRow("one image") << "segment images/1.png --labels rough/1.png -o out" << "1.png";
        QTest::newRow("probabilities") << "segment images --labels rough -o other --save-probabilities out" << "1.npy";
        QTest::newRow("filter") << "filter images -o out" << "1.png";
        QTest::newRow("tune") << "tune images --labels rough --no-search --apply out" << "1.png";
        QTest::newRow("sample") << "sample images/0.png --labels rough/0.png --samples 4 -o out" << "consensus.png";
        QTest::newRow("sample batch") << "sample images --labels rough --samples 4 --maps -o out" << "1/entropy.npy";
        QTest::newRow("evaluate") << "evaluate rough --truth truths --metrics pri -o out" << "summary.csv";
        QTest::newRow("methods") << "evaluate rough truths --truth truths --metrics pri -o out"
                                 << "rough/per_image.csv";
        QTest::newRow("learn") << "learn crf images --logits logits --truth truths -o crf.json --pictures out"
                               << "compatibility.png";
    }

    void testProtectsOutputDirectories()
    {
        QFETCH(QString, command);
        QFETCH(QString, file);
        const Batch batch;
        const std::string script = "cli " + command.toStdString();
        const fs::path output = batch / "out" / file.toStdString();
        fs::create_directories(output.parent_path());
        writeBytes(output, "foreign");
        const auto before = batch.readTree(".");
        VERIFY_RUN(batch.run(script), 1, "--overwrite");
        QVERIFY(batch.readTree(".") == before);

        VERIFY_RUN(batch.run(script + " --overwrite"), 0, "");
        QVERIFY(readBytes(output) != "foreign");
        VERIFY_RUN(batch.run(script), 0, "");

        std::string edited = readBytes(output);
        edited.back() ^= 1;
        writeBytes(output, edited);
        VERIFY_RUN(batch.run(script), 1, file + " was modified");
        QCOMPARE(readBytes(output), edited);
    }

    void testEditedResultDoesNotStopABatch()
    {
        const Batch batch;
        const CliRun run = batch.run("cli segment images --labels rough -o out >log; cp rough/0.png out; rm out/1.png;"
                                     "echo >>out/0.png; cli segment images --labels rough -o out");
        VERIFY_RUN(run, 1, "out/0.png");
        QVERIFY(fs::exists(batch / "out/1.png"));
    }

    void testDeletesOnlyStaleGeneratedFiles()
    {
        const Batch batch;
        VERIFY_RUN(batch.run("cli evaluate rough --truth truths -o out"), 0, "");
        QVERIFY(fs::exists(batch / "out/per_class.csv"));
        VERIFY_RUN(batch.run("cli evaluate rough --truth truths --metrics pri -o out"), 0, "");
        QVERIFY(!fs::exists(batch / "out/per_class.csv"));
        writeBytes(batch / "out/per_class.csv", "foreign");
        VERIFY_RUN(batch.run("cli evaluate rough --truth truths --metrics pri -o out"), 1, "--overwrite");
        QCOMPARE(batch.read("out/per_class.csv"), "foreign");

        writeBytes(batch / "out/probabilities.npy", "foreign");
        VERIFY_RUN(batch.run("cli sample images/0.png --labels rough/0.png --samples 4 -o out"), 0,
                   "probabilities.npy");
        QCOMPARE(batch.read("out/probabilities.npy"), "foreign");
    }

    void testConcurrentShardsMerge()
    {
        const Batch batch;
        const CliRun run =
            batch.run("for i in 0 1; do cli evaluate rough --truth truths -o out --shard $i/2 >$i.log & done;"
                      "wait; cli evaluate rough --truth truths -o out --json");
        QCOMPARE(run.json["reused"].toInt(), 2);
        const CliRun changed = batch.run("cli evaluate rough --truth truths -o out --metrics pri --json");
        QVERIFY(changed.status == 0 && !changed.errors.contains("--overwrite"));
    }

    void testCreatesOneDirectoryFromSeveralThreads()
    {
        const TemporaryDirectory root;
        std::barrier start(2);
        const auto createAll = [&] {
            for (int index = 0; index < 2000; ++index) {
                start.arrive_and_wait();
                createDirectories(root / std::to_string(index) / "nested/");
            }
        };
        const std::jthread other(createAll);
        createAll();
        QVERIFY(fs::is_directory(root / "1999/nested"));
    }

    void testWritesNamedFilesIntoANewOutputDirectory()
    {
        const Batch batch;
        VERIFY_RUN(
            batch.run("cli tune images --labels rough --truth truths --sweep iterations=1 --csv o/s.csv --apply o"), 0,
            "");
        QVERIFY(fs::exists(batch / "o/s.csv") && fs::exists(batch / "o/1.png"));
    }

    void testNeverReplacesAnInputOrAnotherOutput()
    {
        const Batch batch;
        VERIFY_RUN(batch.run("ln -s rough link; echo '{}' >s.json; cli segment images --labels rough -o made"), 0, "");
        const auto before = batch.readTree(".");
        for (const char* script :
             {"cli segment images --labels rough -o link --overwrite", "cli segment images --labels made -o made",
              "cli tune images --labels rough --truth truths --settings s.json -o s.json",
              "cli explain rough/0.png --truth truths/0.png --baseline truths --metric boundary_f -o truths/1.png",
              "cli truth truths/0.png -o ./truths/../truths/0.png"})
            VERIFY_RUN(batch.run(script), 1, "one of the inputs");
        for (const char* script :
             {"cli segment images/0.png --labels rough/0.png -o x.npy --save-probabilities ./x.npy",
              "cli segment images --labels rough -o o --save-probabilities o --save-costs o",
              "cli tune images --labels rough --truth truths -o x --csv x", "cli lesson strait -o x.csv -o x.csv",
              "cli truth truths/0.png truths/1.png -o x.npy --disagreement x.npy"})
            VERIFY_RUN(batch.run(script), 1, "two outputs");
        QVERIFY(batch.readTree(".") == before);
    }

    void testDoesNotReadGeneratedOutputs()
    {
        for (const std::string directory : {"images/out", "rough/0", "truths/out"}) {
            const Batch batch;
            const std::string script = "cli segment images --labels rough --truth truths -o " + directory;
            VERIFY_RUN(batch.run(script), 0, "");
            const auto first = batch.readTree(directory);
            const CliRun second = batch.run(script);
            QVERIFY2(second.status == 0 && second.errors.isEmpty(), qPrintable(second.errors));
            QCOMPARE(batch.readTree(directory).size(), first.size());
            QCOMPARE(batch.read(directory + "/1.png"), first.at(batch / directory / "1.png"));
        }
        const Batch batch;
        VERIFY_RUN(batch.run("cli filter images -o images/a && cli filter images -o images/b"), 0,
                   "not read as an image");
        QVERIFY(!fs::exists(batch / "images/b/a"));
    }

    void testWritesIntoStreamsAndThroughLinks()
    {
        const Batch batch;
        const std::string tune = "cli tune images --labels rough --truth truths --sweep iterations=1 --csv ";
        VERIFY_RUN(batch.run("mkfifo pipe; timeout 600 cat pipe >piped & " + tune + "pipe; wait"), 0, "");
        QVERIFY(fs::is_fifo(batch / "pipe"));
        QVERIFY(batch.read("piped").starts_with("iterations,"));
        VERIFY_RUN(batch.run("echo first >log; " + tune + "/dev/fd/3 3>>log"), 0, "");
        QCOMPARE(batch.read("log"), "first\n" + batch.read("piped"));
        VERIFY_RUN(batch.run("echo >real; chmod 600 real; ln -s real link; " + tune + "link"), 0, "");
        QVERIFY(fs::is_symlink(batch / "link"));
        QCOMPARE(batch.read("real"), batch.read("piped"));
        QCOMPARE(fs::status(batch / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    }

    void testReportsTheSystemsReasonForAFailedWrite()
    {
        const Batch batch;
        for (const std::string command : {"score rough/0.png --truth truths/0.png --json", "metrics", "--help"})
            VERIFY_RUN(batch.run("cli " + command + " >/dev/full"), 1, "No space left on device");
        VERIFY_RUN(batch.run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; cli metrics >&4"), 1, "Broken pipe");
        const std::string segment = "cli segment images/0.png --labels rough/0.png -o ";
        writeBytes(batch / "old.npy", "old");
        const auto before = batch.readTree(".");
        VERIFY_RUN(batch.run("ulimit -f 1; " + segment + "old.npy"), 1, "File too large");
        VERIFY_RUN(batch.run(segment + "missing/o.png"), 1, "No such file or directory");
        VERIFY_RUN(batch.run("cli segment images --labels rough -o old.npy"), 1, "Not a directory");
        QVERIFY(batch.readTree(".") == before);
    }

    void testRejectsADirectoryWithoutImages()
    {
        const Batch batch;
        fs::create_directories(batch / "deep/empty");
        for (const std::string command : {"segment", "tune", "sample", "filter", "learn crf"})
            VERIFY_RUN(batch.run("cli " + command + " deep/empty --labels rough -o out"), 1, "contains no images");
    }

    void testAcceptsNamesThatAreNotUtf8()
    {
        const Batch batch;
        const std::string enter = "cd $'m\\xfcller' && ";
        VERIFY_RUN(
            batch.run(
                "mkdir $'m\\xfcller' && " + enter +
                "cp -r ../{images,rough,truths} . &&"
                "for d in images rough truths; do mv $d/1.png $d/$'caf\\xe9.png'; cp $d/0.png $d/$'caf\\xe8.png'; done"),
            0, "");
        VERIFY_RUN(batch.run("cli segment images --labels rough -o out"), 0, "");
        for (int run = 0; run < 2; ++run)
            VERIFY_RUN(batch.run(enter + "cli segment ./images --labels \"$PWD/rough\" -o out"), 0, "");
        QCOMPARE(batch.read("m\xfcller/out/caf\xe9.png"), batch.read("out/1.png"));
        QCOMPARE(batch.read("m\xfcller/out/caf\xe8.png"), batch.read("out/0.png"));
        const CliRun evaluation = batch.run(enter + "cli evaluate rough --truth truths -o scores --json");
        QCOMPARE(evaluation.json["images"].toInt(), 3);
        QCOMPARE(evaluation.json["iou"].toDouble(), 1.0);
        QVERIFY(batch.read("m\xfcller/scores/per_image.csv").contains("caf\\xE9.png"));
    }

    void testVariableMayBeAbsentOnlyFromOneOfSeveralFiles()
    {
        const Batch batch;
        const std::string samples = "cp '" + getSourcePath("tests/core/io/samples").string() + "'/labels-matrix.mat ";
        VERIFY_RUN(batch.run(samples + "a.mat;" + samples + "b.mat; cli truth a.mat --variable absent -o o.png"), 1,
                   "absent");
        VERIFY_RUN(batch.run("cli score a.mat --truth b.mat --variable absent"), 0, "");
    }

    void testWarnsOnceAboutAnUnreadableModel()
    {
        const Batch batch;
        Project project = withScenes({}, std::vector(3, makeSyntheticProject({48, 32}, 3, 1).scene));
        project.settings["features"] = std::string("features 1 2 2 0");
        writeProject(batch / "work.segscope", project);
        for (const std::string command : {"segment -o a", "tune --no-search --apply b", "tune --sweep iterations=1"}) {
            const CliRun run = batch.run("cli " + command + " work.segscope");
            QVERIFY2(run.status == 0 && run.errors.count("cannot be read") == 1, qPrintable(run.errors));
        }
    }

    void testLessonDoesNotReplaceItsInput()
    {
        const Batch batch;
        const std::string before = batch.read("truths/0.png");
        const std::string arguments =
            " lesson judge --cheats --image images/0.png --truth truths/0.png -o truths/0.png";
        VERIFY_RUN(batch.run("cli" + arguments), 1, "one of the inputs");
        VERIFY_RUN(batch.run("'" + getProgramPath("segscope").string() + "'" + arguments), 1, "one of the inputs");
        QCOMPARE(batch.read("truths/0.png"), before);
    }

    void testBatchesReportReadWarnings()
    {
        const Batch batch;
        // The warning is about the last image alone, which no command loads before its batch.
        Raster<uint8_t> groundTruth({48, 32}, 1, 0);
        std::ranges::fill(groundTruth.values().first(500), 1);
        groundTruth.values().back() = 255;
        writeBytePng(batch / "truths/1.png", groundTruth);
        writeArray(batch / "logits/1.npy", Raster<float>({24, 16}, 3, 1));
        const auto hasWarning = [](const CliRun& run, const QString& text) {
            return run.errors.contains(text) &&
                   run.json["warnings"].toVariant().toStringList().join(' ').contains(text);
        };
        for (const std::string command : {"segment -o a", "tune --no-search --apply b", "tune --sweep iterations=1",
                                          "tune", "learn crf -o crf.json"}) {
            const CliRun run = batch.run("cli " + command + " images --logits logits --truth truths --json");
            QVERIFY2(hasWarning(run, "truths/1.png: The value 255 is ignored"), command.c_str());
            QVERIFY2(hasWarning(run, "logits/1.npy: Upsampled"), command.c_str());
        }
        for (const int expectedReusedCount : {0, 2}) {
            const CliRun run = batch.run("cli evaluate rough --truth truths -o scores --json");
            QCOMPARE(run.json["reused"].toInt(), expectedReusedCount);
            QVERIFY(hasWarning(run, "truths/1.png: The value 255 is ignored"));
            QVERIFY(batch.read("scores/per_image.csv").contains("The value 255 is ignored"));
        }
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
