#include "core/io/pairing.h"
#include "core/io/read.h"
#include "core/lessons/lesson.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/language.h"
#include "ui/widgets/formula.h"
#include "ui/widgets/strings.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTest>
#include <QTimer>
#include <QXmlStreamReader>

using namespace segscope;
using namespace segscope::test;

namespace {

struct Entry {
    QString source;
    QString translation;
    QString type;
};

std::vector<Entry> readEntries(const QString& code)
{
    QXmlStreamReader xml(
        QByteArray::fromStdString(readBytes(getSourcePath("translations/segscope_" + code.toStdString() + ".ts"))));
    std::vector<Entry> entries;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source") {
            entries.push_back({xml.readElementText()});
        } else if (xml.name() == u"translation") {
            entries.back().type = xml.attributes().value("type").toString();
            entries.back().translation = xml.readElementText();
        }
    }
    return entries;
}

/// Returns the tokens that a translation must preserve: placeholders, flags, file patterns and the mnemonic marker.
QStringList extractFixedTokens(const QString& text)
{
    static const QRegularExpression part(R"(%L?[1-9p]|--[a-z]+(-[a-z]+)*|\*\.[a-z]+|;;|&(?=\S))");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts += match.captured();
    parts.sort();
    return parts;
}

QString translateMenuText(const char* context, const char* source)
{
    return QCoreApplication::translate(context, source).remove('&').remove(u'…');
}

/// Returns the contents of every file that the window saves for `project` in `language`.
std::vector<std::string> saveAllFiles(const QString& language, const Project& project)
{
    installLanguage(language);
    const TemporaryDirectory directory;
    WindowDriver driver;
    driver.openProject(project);
    std::vector<std::string> files;
    const auto save = [&](const QString& entry, const char* name) {
        WindowDriver::waitUntilIdle();
        driver.triggerWithPath(entry, directory / name);
        files.push_back(readBytes(directory / name));
    };
    save(translateMenuText("segscope::FileCommands", "Save Se&ttings…"), "settings.json");
    save(translateMenuText("segscope::FileCommands", "Save &As…"), "work.segscope");
    driver.showWorkspace("rank");
    for (const char* name : {"scores.csv", "scores.tex"})
        save(translateMenuText("segscope::RankWorkspace", "Export &Scores…"), name);
    driver.showWorkspace("lessons");
    for (size_t lesson = 0; lesson < getLessons().size(); ++lesson) {
        save(translateMenuText("segscope::LessonsWorkspace", "Export &Data…"),
             ("lesson" + std::to_string(lesson) + ".csv").c_str());
        driver.findAction(translateMenuText("segscope::LessonsWorkspace", "&Next Lesson")).trigger();
    }
    return files;
}

}  // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { installLanguage("en"); }

    void testEntriesAreFinishedAndKeepPlaceholders()
    {
        for (const Language& language : std::span(getLanguages()).subspan(1)) {
            const std::vector<Entry> entries = readEntries(language.code);
            QVERIFY(entries.size() > 1000);
            for (const auto& [source, translation, type] : entries) {
                QVERIFY2(type.isEmpty() && !translation.isEmpty(), qPrintable(language.code + ": " + source));
                QVERIFY2(extractFixedTokens(translation) == extractFixedTokens(source), qPrintable(translation));
                if (source.contains("\\text{"))
                    QVERIFY2(captureErrorMessage([text = translation] { typesetFormula(text); }).isEmpty(),
                             qPrintable(translation));
            }
        }
    }

    void testSelectsFirstSupportedLanguage()
    {
        QCOMPARE(selectLanguage({"fr-FR", "de-AT", "en-US"}), "de");
        QCOMPARE(selectLanguage({"en-GB", "de"}), "en");
        QCOMPARE(selectLanguage({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(selectLanguage({"zh-TW"}), "en");
        QCOMPARE(selectLanguage({"C"}), "en");
    }

    void testTranslatesWindowAndCore()
    {
        installLanguage("de");
        WindowDriver driver;
        QCOMPARE(driver.getWindow().menuBar()->actions().first()->text(), "&Datei");
        QVERIFY(captureErrorMessage([] {
                    readImage(getSourcePath("translations"));
                }).contains("Erwartet wurde eine Datei"));
        QVERIFY(QString::fromStdString(describeException(std::bad_alloc())).contains("Arbeitsspeicher"));
    }

    void testConfirmsAndStoresLanguageSelection()
    {
        WindowDriver driver;
        QString question;
        QTimer::singleShot(0, [&] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            question = box->text();
            box->close();
        });
        driver.findAction("Deutsch").trigger();
        QVERIFY(question.contains("Sprache"));
        QCOMPARE(getPreferredLanguage(), "de");
        QCOMPARE(getInstalledLanguage(), "en");
    }

    void testSavedFilesAreLanguageIndependent()
    {
        const Project project = [] {
            WindowDriver driver;
            driver.openExample("shapes");
            return driver.getDocument().getProject();
        }();
        const std::vector<std::string> german = saveAllFiles("de", project);
        const std::vector<std::string> english = saveAllFiles("en", project);
        QVERIFY(english[2].contains("One region"));
        for (size_t file = 0; file < english.size(); ++file)
            QVERIFY2(german[file] == english[file], german[file].substr(0, 2000).c_str());
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
