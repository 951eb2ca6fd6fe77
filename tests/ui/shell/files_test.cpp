#include "core/io/write.h"
#include "core/project/loading.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/class_styles.h"
#include "ui/shell/session/session.h"
#include "ui/widgets/strings.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QTableWidget>
#include <QTest>

using namespace segscope;
using namespace segscope::test;
namespace fs = std::filesystem;

namespace {

void writeScene(const fs::path& directory, const std::string& name)
{
    constexpr Size size{40, 30};
    Random random(1);
    Raster<uint8_t> photo(size, 3);
    for (uint8_t& value : photo.values())
        value = static_cast<uint8_t>(random.drawBits());
    for (const char* part : {"images", "logits", "masks"})
        fs::create_directories(directory / part);
    writeBytePng(directory / "images" / (name + ".png"), photo);
    writeArray(directory / "logits" / (name + ".npy"), makeRandomRaster(size, 3, -4, 4, random));
    writeLabels(directory / "masks" / (name + ".png"), makeRandomLabels(size, 3, random));
}

void dropPaths(WindowDriver& driver, const Paths& paths)
{
    QList<QUrl> urls;
    for (const fs::path& path : paths)
        urls << QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.getWindow(), &enter);
    QApplication::sendEvent(&driver.getWindow(), &release);
    WindowDriver::waitUntilIdle();
}

void importPaths(WindowDriver& driver, const Paths& paths)
{
    dropPaths(driver, paths);
    driver.clickButton("Import");
    WindowDriver::waitUntilIdle();
}

void clickInRow(WindowDriver& driver, const QString& file, const QString& text)
{
    for (auto* button : driver.findControl(file).findChildren<QAbstractButton*>())
        if (button->text() == text)
            QTest::mouseClick(button, Qt::LeftButton);
    WindowDriver::waitUntilIdle();
}

void changeSetting(WindowDriver& driver)
{
    driver.getDocument().setSettings("Change", {{"theta-alpha", 33.0}});
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testOpensSingleImageWithoutDialog()
    {
        const TemporaryDirectory directory;
        writeScene(directory.getPath(), "a");
        WindowDriver driver;
        dropPaths(driver, {directory / "images/a.png"});
        QTRY_COMPARE(driver.getDocument().getScene().image.name, "a");
    }

    void testPairsDroppedDirectoriesAndNavigatesScenes()
    {
        const TemporaryDirectory directory;
        for (const char* name : {"a", "b", "<b>x"})
            writeScene(directory.getPath(), name);
        fs::rename(directory / "masks/b.png", directory / "masks/stray.png");
        WindowDriver driver;
        dropPaths(driver, {directory / "images", directory / "logits", directory / "masks"});
        QVERIFY(driver.showsText("3 with an input, 2 with a ground truth"));
        QVERIFY(driver.showsText("stray.png"));
        for (const QLabel* label : driver.getWindow().findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>x") || label->textFormat() == Qt::PlainText);
        driver.clickButton("Import");
        WindowDriver::waitUntilIdle();
        QVERIFY(driver.getDocument().getScene().input.kind == SceneInput::Kind::Logits);

        changeSetting(driver);
        driver.triggerAndWait("Next Image");
        QCOMPARE(driver.getDocument().getScene().image.name, "a");
        QVERIFY(driver.getWindow().isWindowModified());
        QCOMPARE(driver.getDocument().getProject().settings.count("theta-alpha"), 1);
    }

    void testOverridesGuessedRole()
    {
        const TemporaryDirectory directory;
        writeScene(directory.getPath(), "a");
        fs::rename(directory / "masks/a.png", directory / "masks/m.png");
        WindowDriver driver;
        dropPaths(driver, {directory / "images/a.png", directory / "logits/a.npy", directory / "masks/m.png"});
        clickInRow(driver, "a.npy", "Probabilities");
        QVERIFY(!driver.findControl("Import").isEnabled());
        clickInRow(driver, "a.npy", "Costs");
        clickInRow(driver, "m.png", "Ignore 0");
        driver.clickButton("Import");
        WindowDriver::waitUntilIdle();
        const Scene& scene = driver.getDocument().getScene();
        QVERIFY(scene.input.kind == SceneInput::Kind::Costs);
        QCOMPARE(std::ranges::count(scene.groundTruths.at(0).labels->values(), 0), 0);
    }

    void testCorruptFileLeavesProjectUnchanged()
    {
        const TemporaryDirectory directory;
        writeBytes(directory / "broken.segscope", "PK nonsense");
        WindowDriver driver;
        driver.openExample("shapes");
        const Project before = driver.getDocument().getProject();
        dropPaths(driver, {directory / "broken.segscope"});
        QVERIFY(driver.getWindow().getMessage().contains("broken.segscope"));
        QVERIFY(driver.getDocument().getProject() == before);
    }

    void testConfirmsCloseAndLocatesMissingInput()
    {
        const TemporaryDirectory directory;
        writeScene(directory / "data", "a");
        WindowDriver driver;
        importPaths(driver, {directory / "data"});
        changeSetting(driver);
        WindowDriver::answerMessageBox("Cancel");
        QVERIFY(!driver.getWindow().close());

        driver.triggerWithPath("Save", directory / "work.segscope");
        QVERIFY(!driver.getWindow().isWindowModified());
        driver.findAction("Close Project").trigger();
        QTRY_VERIFY(!driver.getDocument().getScene().image.pixels);

        fs::rename(directory / "data", directory / "moved");
        WindowDriver::answerMessageBox("Locate…");
        WindowDriver::answerFileDialog(directory / "moved/images/a.png");
        dropPaths(driver, {directory / "work.segscope"});
        QTRY_COMPARE(driver.getDocument().getScene().groundTruths.size(), 1);
        QVERIFY(driver.getDocument().getProject().settings.at("theta-alpha") == SettingValue(33.0));
    }

    void testRecoversUnsavedProject()
    {
        const TemporaryDirectory directory;
        writeScene(directory.getPath(), "a");
        WindowDriver driver;
        importPaths(driver, {directory.getPath()});
        changeSetting(driver);
        const QDir copies(Recovery::getDirectory());
        QTRY_COMPARE_WITH_TIMEOUT(copies.entryList({"*.segscope"}).size(), 1, 60'000);
        QVERIFY(Recovery::findAbandonedCopies().empty());
        // Simulate a crash: a recovery copy without a lock.
        QFile::copy(copies.filePath(copies.entryList({"*.segscope"})[0]), copies.filePath("crashed.segscope"));

        MainWindow next;
        next.getSession().recoverProject(Recovery::findAbandonedCopies().at(0).path);
        QTRY_VERIFY(next.isWindowModified());
        QVERIFY(next.getContext().document.getProject().settings.at("theta-alpha") == SettingValue(33.0));
        QVERIFY(Recovery::findAbandonedCopies().empty());
    }

    void testOffersRecoveryCopiesWhateverTheirLockFileHolds()
    {
        const WindowDriver driver;
        const std::array locks{"", "1\nsegscope\nanother-host\n0123456789abcdef0123456789abcdef\nboot\n", "garbage"};
        for (size_t index = 0; index < locks.size(); ++index) {
            writeBytes(Recovery::getDirectory() / std::format("{}.segscope", index), "copy");
            writeBytes(Recovery::getDirectory() / std::format("{}.segscope.lock", index), locks[index]);
        }
        QCOMPARE(Recovery::findAbandonedCopies().size(), locks.size());
    }

    void testSavesAndReopensNamesThatAreNotUtf8()
    {
        const TemporaryDirectory directory;
        writeScene(directory / "m\xfcller", "caf\xe9");
        WindowDriver driver;
        importPaths(driver, {directory / "m\xfcller"});
        QCOMPARE(driver.getDocument().getScene().groundTruths.size(), 1U);
        for (const char* action : {"Save As", "Save with Inputs"}) {
            const fs::path file = directory / (std::string(action) + ".segscope");
            driver.triggerWithPath(action, file);
            const Scene scene = makeSingleSceneProject(readProject(file), 0, {}).scene;
            QCOMPARE(scene.image.source.path.filename().native(), "caf\xe9.png");
            QVERIFY(scene.image.pixels && scene.input.scores);
        }
    }

    void testAsksBeforeReplacingAFile()
    {
        const TemporaryDirectory directory;
        const fs::path file = directory / "work.segscope";
        writeBytes(file, "foreign");
        WindowDriver driver;
        driver.openExample("shapes");
        WindowDriver::answerFileDialog(directory / "work");
        const auto question = WindowDriver::answerMessageBox("Replace");
        driver.findAction("Save").trigger();
        QVERIFY(question->contains("work.segscope"));
        QVERIFY(readBytes(file).starts_with("PK"));

        writeBytes(file, "saved by another window");
        WindowDriver::answerMessageBox("Cancel");
        driver.findAction("Save").trigger();
        QCOMPARE(readBytes(file), "saved by another window");
    }

    void testExportedLabelsMatchCommandLine()
    {
        const TemporaryDirectory directory;
        WindowDriver driver;
        driver.openExample("rocket");
        changeSetting(driver);
        driver.triggerWithPath("Export Labels", directory / "window.png");
        driver.triggerWithPath("Save", directory / "work.segscope");
        QCOMPARE(runCli({"segment", (directory / "work.segscope").string(), "-o", (directory / "command.png").string()})
                     .status,
                 0);
        QVERIFY(readBytes(directory / "window.png") == readBytes(directory / "command.png"));
    }

    void testEscapesNamesInWindowAndExports()
    {
        const TemporaryDirectory directory;
        WindowDriver driver;
        driver.openExample("shapes");
        driver.getDocument().editProject("Add", [](Project& project) {
            for (const char* name : {"=1+1", "<b>x"})
                project.scene.results.push_back(
                    {.name = name, .labels = std::make_shared<LabelMap>(*project.scene.groundTruths[0].labels)});
        });
        driver.showWorkspace("rank");
        WindowDriver::waitUntilIdle();
        for (const auto& [entry, file] :
             {std::pair("Export Scores", "scores.csv"), std::pair("Export Figure", "figure.svg")}) {
            driver.triggerWithPath(entry, directory / file);
        }
        QVERIFY(QString::fromStdString(readBytes(directory / "scores.csv")).contains("'=1+1"));
        // The figure is painted by the code that paints the window.
        QVERIFY(QString::fromStdString(readBytes(directory / "figure.svg")).contains("&lt;b&gt;x"));
    }

    void testRenamesClass()
    {
        WindowDriver driver;
        driver.openExample("shapes");
        QTimer::singleShot(0, [] {
            QWidget* editor = QApplication::activeModalWidget();
            editor->findChild<QTableWidget*>()->item(1, 1)->setText("cup");
            editor->close();
        });
        driver.findAction("Class Names and Colours").trigger();
        QCOMPARE(getClassName(driver.getDocument().getProject(), 1), "cup");
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"

#include <format>
