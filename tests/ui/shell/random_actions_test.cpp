#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/workflows/examples.h"
#include "tests/projects/projects.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/workspaces/segment/segment_workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QSlider>
#include <QTest>
#include <QTimer>

using namespace segscope;
using namespace segscope::test;

namespace {

/// Performs random enabled actions, and cancels every dialog.
class RandomUser {
public:
    RandomUser(WindowDriver& driver, uint64_t seed) : driver_(driver), random_(seed)
    {
        QObject::connect(&dismiss_, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
        });
        dismiss_.start(5);
    }

    void performRandomAction()
    {
        switch (random_.drawIndex(12)) {
        case 0:
            random_.drawIndex(4) == 0 ? openRandomProject() : switchWorkspace();
            break;
        case 1:
        case 2:
        case 3:
            triggerAction();
            break;
        case 4:
        case 5:
            if (auto* button = pickWidget<QAbstractButton>())
                QTest::mouseClick(button, Qt::LeftButton);
            break;
        case 6:
            if (auto* list = pickWidget<QComboBox>())
                QTest::keyClick(list, random_.drawIndex(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
            break;
        case 7:
        case 8:
            dragOver(pickWidget<QSlider>());
            break;
        case 9:
            dragOver(pickWidget<Canvas>());
            break;
        case 10:
            dragOver(pickWidget<QWidget>());
            break;
        default:
            if (auto* widget = pickWidget<QWidget>())
                QTest::keyClick(widget, std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return,
                                                   Qt::Key_Delete}[random_.drawIndex(5)]);
        }
        QTest::qWait(random_.drawIndex(25));
        // Occasionally cancel a long job.
        if (random_.drawIndex(10) == 0)
            driver_.getWindow().getContext().batchQueue.cancelRunningJob();
    }

private:
    template <class Widget>
    Widget* pickWidget()
    {
        QList<Widget*> widgets = driver_.getWindow().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty();
        });
        return widgets.isEmpty() ? nullptr : widgets[random_.drawIndex(static_cast<int>(widgets.size()))];
    }

    void dragOver(QWidget* target)
    {
        const QPointer<QWidget> widget(target);
        const auto getRandomPoint = [&] {
            return QPoint(1 + random_.drawIndex(widget->width()), 1 + random_.drawIndex(widget->height()));
        };
        if (widget)
            QTest::mousePress(widget, Qt::LeftButton, {}, getRandomPoint());
        for (int move = random_.drawIndex(4); move > 0 && widget; --move)
            QTest::mouseMove(widget, getRandomPoint());
        if (widget)
            QTest::mouseRelease(widget, Qt::LeftButton, {}, getRandomPoint());
    }

    void triggerAction()
    {
        const QList<QAction*> all = driver_.getWindow().menuBar()->actions();
        // Favour the workspace's menu, which precedes Help and has most of the actions.
        QAction* action =
            random_.drawIndex(3) > 0 ? all[all.size() - 2] : all[random_.drawIndex(static_cast<int>(all.size()))];
        while (action->menu() != nullptr && !action->menu()->isEmpty())
            action = action->menu()->actions()[random_.drawIndex(static_cast<int>(action->menu()->actions().size()))];
        if (action->isEnabled() && !action->text().contains("Quit"))
            action->trigger();
    }

    void switchWorkspace()
    {
        const std::vector<WorkspaceEntry> entries = getWorkspaceEntries();
        driver_.showWorkspace(entries[random_.drawIndex(static_cast<int>(entries.size()))].key);
    }

    void openRandomProject()
    {
        Project project = makeSyntheticProject({16 + random_.drawIndex(200), 16 + random_.drawIndex(150)},
                                               2 + random_.drawIndex(9), random_.drawBits());
        if (random_.drawIndex(3) == 0)
            project.scene.input = {};
        if (random_.drawIndex(4) == 0)
            project.scene.groundTruths.clear();
        if (random_.drawIndex(6) == 0)
            project = getExamples()[random_.drawIndex(static_cast<int>(getExamples().size()))].make();
        driver_.getDocument().resetProject(project);
    }

    WindowDriver& driver_;
    Random random_;
    QTimer dismiss_;
};

}  // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSegmentsCorrectlyAfterRandomActions()
    {
        const int seconds = qEnvironmentVariableIntValue("SEGSCOPE_SOAK_SECONDS");
        WindowDriver driver;
        const Project project = makeSyntheticProject({90, 60}, 3);
        driver.openProject(project);
        const auto& frame = static_cast<SegmentWorkspace*>(driver.getWindow().getCurrentWorkspace())->getFrame();
        const LabelMap expected = *frame->result.labels;

        RandomUser user(driver, qEnvironmentVariableIntValue("SEGSCOPE_SOAK_SEED"));
        const Stopwatch stopwatch;
        int count = 0;
        for (; count < 300 || stopwatch.getElapsedSeconds() < seconds; ++count)
            user.performRandomAction();
        qInfo() << count << "actions";

        driver.showWorkspace("segment");
        driver.getDocument().resetProject(project);
        QTRY_VERIFY_WITH_TIMEOUT(frame && frame->project == project && !frame->isPreview, 120'000);
        QCOMPARE(*frame->result.labels, expected);
    }
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
