#include "core/base/random.h"
#include "core/base/warning_log.h"

#include <QTest>

using namespace segscope;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEscapesOnlyInvalidBytes()
    {
        QCOMPARE(toUtf8("dir/café 細胞 🙂\\a.png"), "dir/café 細胞 🙂\\a.png");
        QCOMPARE(toUtf8("caf\xe9.png"), "caf\\xE9.png");
        QCOMPARE(toUtf8("\xed\xa0\x80"), "\\xED\\xA0\\x80");
    }

    void testRoundTripsAnyPathThroughValidUtf8()
    {
        const std::array pieces{"\\", "x", "E9", "5C", "a", "/", "\xe9", "\xc3", "\xa9", "\xed", "\xf4", "\x90", "🙂"};
        Random random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            std::string bytes;
            for (uint64_t count = random.drawBits() % 8; count > 0; --count)
                bytes += pieces[random.drawBits() % pieces.size()];
            const std::string text = QString::fromStdString(toUtf8(bytes)).toStdString();
            QCOMPARE(pathFromUtf8(text).native(), bytes);
        }
    }

    void testGroupsWarningsThatDifferInFileAndNumbers()
    {
        const auto makeWarning = [](const char* file, int count) {
            return Text::fromVerbatim(std::to_string(count) + " pixels are ignored.").withSubject(file);
        };
        WarningLog log;
        QVERIFY(log.add(makeWarning("b.png", 12)));
        QVERIFY(!log.add(makeWarning("a.png", 7)));
        QVERIFY(!log.add(makeWarning("a.png", 7)));
        QVERIFY(log.add(Text::fromVerbatim("Upsampled.").withSubject("a.npy")));
        QCOMPARE(log.getWarnings().size(), 3U);
        QCOMPARE(log.summarizeGroups().size(), 2U);
        QCOMPARE(log.summarizeGroups(2),
                 std::vector<std::string>{"a.png: 7 pixels are ignored. Other files with this warning (1): b.png"});
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
