#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/stereo_pair.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/session/session.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

class DepthFilterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testStereoExportMatchesCommandLine()
    {
        const TemporaryDirectory directory;
        writeStereoPair(directory.getPath());
        WindowDriver driver;
        driver.getWindow().getSession().openPaths({directory.getPath()});
        WindowDriver::waitUntilIdle();
        driver.clickButton("Import");
        WindowDriver::waitUntilIdle();
        QVERIFY(driver.showsText("with error > 1 px"));

        driver.dragSlider("match-window", {0.5, 0.8});
        driver.triggerWithPath("Export Disparities", directory / "window.npy");
        driver.triggerWithPath("Save", directory / "pair.segscope");
        QCOMPARE(runCli({"stereo", (directory / "pair.segscope").string(), "-o", (directory / "command.npy").string()})
                     .status,
                 0);
        QVERIFY(readBytes(directory / "window.npy") == readBytes(directory / "command.npy"));
    }

    void testPinsFilteredProbabilities()
    {
        WindowDriver driver;
        driver.openExample("shapes");
        driver.triggerAndWait("Filter");
        driver.clickButton("Pin Result");
        const Scene& scene = driver.getDocument().getScene();
        QVERIFY(computeAgreement(*scene.results.at(0).labels, *scene.groundTruths[0].labels) > 0.85);
    }
};

QTEST_MAIN(DepthFilterTest)
#include "depth_filter_test.moc"
