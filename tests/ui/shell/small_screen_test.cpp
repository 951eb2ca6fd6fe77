#include "tests/projects/projects.h"
#include "tests/ui/driver/window_driver.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

class SmallScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // 1920×1080 at 2× scaling, less the frame.
    void testEveryWorkspaceFitsSmallScreen()
    {
        WindowDriver driver;
        driver.openProject(makeSyntheticProject({48, 32}, 3));
        driver.clickButton("Brush");
        driver.clickButton("Tune");
        const QSize screen(952, 500);
        driver.getWindow().resize(screen);
        for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
            driver.showWorkspace(entry.key);
            const QSize minimumSize = driver.getWindow().minimumSizeHint();
            QVERIFY2(minimumSize.boundedTo(screen) == minimumSize,
                     qPrintable(
                         QString("%1 needs %2×%3").arg(entry.key).arg(minimumSize.width()).arg(minimumSize.height())));
        }
    }
};

QTEST_MAIN(SmallScreenTest)
#include "small_screen_test.moc"
