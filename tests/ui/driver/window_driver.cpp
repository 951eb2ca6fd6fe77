#include "tests/ui/driver/window_driver.h"

#include "ui/widgets/strings.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>

namespace segscope::test {
namespace {

QString stripMenuMarkup(QString text)
{
    return text.remove('&').remove(u'…');
}

QAction* findMenuAction(const QWidget& menu, const QString& text)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() == nullptr && stripMenuMarkup(action->text()) == text)
            return action;
        if (QAction* nested = action->menu() != nullptr ? findMenuAction(*action->menu(), text) : nullptr)
            return nested;
    }
    return nullptr;
}

void sendMouse(QWidget& widget, QEvent::Type type, QPointF position)
{
    QMouseEvent event(type, position, widget.mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &event);
}

void dragMouse(QWidget& widget, const std::vector<QPointF>& positions, const std::function<void()>& afterMove)
{
    for (const QPointF& position : positions) {
        sendMouse(widget, &position == positions.data() ? QEvent::MouseButtonPress : QEvent::MouseMove, position);
        QApplication::processEvents();
        if (afterMove)
            afterMove();
    }
    sendMouse(widget, QEvent::MouseButtonRelease, positions.back());
}

}  // namespace

WindowDriver::WindowDriver()
{
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setOrganizationName("segscope-tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_.path());
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 768);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()))
        throw std::runtime_error("The window did not become active");
}

void WindowDriver::openExample(const std::string& key)
{
    window_->openExample(key);
    waitUntilIdle();
}

void WindowDriver::openProject(Project project)
{
    getDocument().resetProject(std::move(project));
    waitUntilIdle();
}

void WindowDriver::showWorkspace(const QString& key)
{
    window_->showWorkspace(key);
    QApplication::processEvents();
}

void WindowDriver::waitUntilIdle()
{
    constexpr int timeoutMs = 300'000;
    do {
        if (!QTest::qWaitFor([] { return !Scheduler::getShared()->hasTasks(); }, timeoutMs))
            throw std::runtime_error("Timed out waiting for the workers to become idle");
        QTest::qWait(1);
    } while (Scheduler::getShared()->hasTasks());
}

QWidget& WindowDriver::findWidget(const QString& name, const QMetaObject& type)
{
    for (QWidget* widget : window_->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool isMatch = widget->objectName() == name || widget->accessibleName() == name ||
                             (button != nullptr && stripMenuMarkup(button->text()) == name);
        if (isMatch && widget->isVisible() && widget->metaObject()->inherits(&type))
            return *widget;
    }
    throw std::runtime_error("No visible control is named " + name.toStdString());
}

QAction& WindowDriver::findAction(const QString& text)
{
    if (QAction* found = findMenuAction(*window_->menuBar(), text))
        return *found;
    throw std::runtime_error("No menu has the entry " + text.toStdString());
}

void WindowDriver::triggerAndWait(const QString& text)
{
    findAction(text).trigger();
    waitUntilIdle();
}

void WindowDriver::triggerWithPath(const QString& text, const std::filesystem::path& path)
{
    answerFileDialog(path);
    triggerAndWait(text);
}

void WindowDriver::clickButton(const QString& name)
{
    QTest::mouseClick(&findControl<QAbstractButton>(name), Qt::LeftButton);
}

void WindowDriver::clickPixel(Canvas& canvas, QPointF imagePosition)
{
    dragOver(canvas, {imagePosition});
}

void WindowDriver::dragOver(Canvas& canvas, const std::vector<QPointF>& imagePositions)
{
    std::vector<QPointF> positions;
    for (const QPointF position : imagePositions)
        positions.push_back(canvas.mapToWidget(position));
    dragMouse(canvas, positions, {});
}

void WindowDriver::dragSlider(const QString& key, const std::vector<double>& fractions,
                              const std::function<void()>& afterMove)
{
    auto& slider = findControl<QSlider>(key);
    std::vector<QPointF> positions;
    for (const double fraction : fractions)
        positions.emplace_back(fraction * (slider.width() - 1), slider.height() / 2.0);
    dragMouse(slider, positions, afterMove);
}

void WindowDriver::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // Without a window manager, the focus is not restored when a dialog closes.
    if (QApplication::activeModalWidget() == nullptr && !window_->isActiveWindow()) {
        window_->activateWindow();
        QApplication::processEvents();
    }
    QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window_.get(), key,
                    modifiers);
}

void WindowDriver::answerFileDialog(const std::filesystem::path& path)
{
    QTimer::singleShot(5, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return answerFileDialog(path);
        // A selected file would take precedence over the text.
        dialog->findChild<QListView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toQString(path));
        static_cast<QDialog*>(dialog)->accept();
    });
}

std::shared_ptr<QString> WindowDriver::answerMessageBox(const QString& buttonText)
{
    auto question = std::make_shared<QString>();
    auto* timer = new QTimer(qApp);
    timer->callOnTimeout([=] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        for (QAbstractButton* button : box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
            if (button->text().remove('&') == buttonText) {
                *question = box->text();
                timer->stop();
                timer->deleteLater();
                return button->click();
            }
        }
    });
    timer->start(5);
    return question;
}

bool WindowDriver::showsText(const QString& text)
{
    return std::ranges::any_of(window_->findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

}  // namespace segscope::test
