#include "core/io/read.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

void verifyLabels(std::vector<std::string> arguments, const std::string& expectedName)
{
    const TemporaryDirectory directory;
    arguments.insert(arguments.end(), {"-o", directory / "labels.png"});
    const CliRun run = runCli(arguments);
    QVERIFY2(run.status == 0, qPrintable(run.errors));
    QVERIFY(std::ranges::equal(readLabels(directory / "labels.png").value[0].labels.values(),
                               readLabels(getDataPath("released/" + expectedName)).value[0].labels.values()));
}

}  // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testVersion1FilesGiveTheirLabels()
    {
        SKIP_WITHOUT_REAL_DATA();
        verifyLabels({"segment", getDataPath("released/work.segscope")}, "work-labels.png");
        verifyLabels({"segment", getDataPath("released/photo.png"), "--labels", getDataPath("released/rough.png"),
                      "--settings", getDataPath("released/settings.json")},
                     "settings-labels.png");
    }
};

QTEST_GUILESS_MAIN(ReleasedFilesTest)
#include "released_files_test.moc"
