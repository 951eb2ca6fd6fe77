#include "tests/support/cli.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QTest>

using namespace segscope::test;

namespace {

std::string getSamplePath(const std::string& name)
{
    return getSourcePath("tests/core/io/samples/" + name).string();
}

}  // namespace

class InspectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testCountsLabels()
    {
        const CliRun run =
            runCli({"inspect", getSamplePath("labels-palette.gif"), "--as", "labels", "--ignore", "15", "--json"});
        const QJsonValue map = run.json["maps"][0];
        QCOMPARE(map["ignored"].toInt(), 4);
        QCOMPARE(map["areas"].toObject(), (QJsonObject{{"0", 8}, {"1", 6}, {"2", 6}}));
    }

    void testReportsClassAxis()
    {
        const CliRun run = runCli({"inspect", getSamplePath("scores-batch-half.npy"), "--as", "logits", "--json"});
        QCOMPARE(run.json["axis"].toString(), "first");
        QCOMPARE(run.json["classes"].toInt(), 3);
    }

    void testExitStatusSeparatesInputAndUsageErrors()
    {
        const CliRun stack = runCli({"inspect", getSamplePath("stack-16-bit.tif"), "--as", "image"});
        QCOMPARE(stack.status, 1);
        QVERIFY(stack.errors.contains("--plane"));
        QCOMPARE(runCli({"inspect", getSamplePath("labels.seg"), "--as", "poem"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(InspectTest)
#include "inspect_test.moc"
