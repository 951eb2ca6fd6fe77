#include "core/base/random.h"
#include "ui/document/document.h"

#include <QTest>

using namespace segscope;

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testUndoRevertsOneGestureAtATime()
    {
        Random random(1);
        Document document;
        std::vector<Project> history{document.getProject()};
        for (int gesture = 0; gesture < 60; ++gesture) {
            document.beginGesture();
            for (int move = random.drawIndex(4); move > 0; --move)
                document.setSettings({}, {{"key", static_cast<double>(random.drawIndex(3))}});
            document.endGesture();
            if (document.getProject() != history.back())
                history.push_back(document.getProject());
        }
        QCOMPARE(document.getUndoStack().count(), std::ssize(history) - 1);
        for (; !history.empty(); history.pop_back()) {
            QVERIFY(document.getProject() == history.back());
            document.getUndoStack().undo();
        }
    }

    void testFailedEditLeavesProjectUnchanged()
    {
        Document document;
        const auto failing = [](Project& project) {
            project.settings["key"] = 1.0;
            throw Error(Text::fromVerbatim("failed"));
        };
        QVERIFY_THROWS_EXCEPTION(Error, document.editProject({}, failing));
        QVERIFY(document.getProject().settings.empty());
        QVERIFY(!document.getUndoStack().canUndo());
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
