// Saves the manual's screenshots. Usage: screenshots DIRECTORY
#include "core/workflows/examples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/workspaces/lessons/lessons_workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QTest>

using namespace segscope;
using test::WindowDriver;

int main(int argumentCount, char** argumentValues)
{
    const QApplication application(argumentCount, argumentValues);
    const QDir directory(QApplication::arguments().value(1));
    directory.mkpath(".");
    WindowDriver driver;
    applyTheme(Theme::Light);
    const auto save = [&](const QString& name) {
        WindowDriver::waitUntilIdle();
        QTest::qWait(200);  // Nested layouts settle over several events
        driver.getWindow().showStatus({});
        if (!driver.getWindow().grab().save(directory.filePath(name + ".jpg"), nullptr, 90))
            qFatal("Could not save %s", qPrintable(name));
    };

    driver.openExample("coffee");
    save("segment");
    driver.triggerAndWait("Show the Tuning Panel");
    save("tuning");

    driver.triggerAndWait("Pin Result");
    for (const char* method : {"graph-cut", "bilateral-solver"}) {
        driver.getDocument().setSettings({}, {{"method", method}});
        driver.triggerAndWait("Pin Result");
    }
    driver.showWorkspace("rank");
    for (const char* baseline : {"One region", "Superpixels", "k-means"})
        driver.findControl<QAbstractButton>(baseline).click();
    save("rank");

    driver.openProject({.scene = {.image = loadBundledImage("coffee.png")}});
    driver.showWorkspace("sample");
    save("sample");

    driver.showWorkspace("lessons");
    static_cast<LessonsWorkspace*>(driver.getWindow().getCurrentWorkspace())->showLesson(*findLesson("small-object"));
    save("lesson");
}
