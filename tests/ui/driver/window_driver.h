#pragma once

#include "ui/canvas/canvas.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

namespace segscope::test {

/// Drives a 1366×768 main window with synthetic input, using temporary QSettings. A missing control throws, which fails
/// the test.
class WindowDriver {
public:
    WindowDriver();

    MainWindow& getWindow() { return *window_; }
    Document& getDocument() { return window_->getContext().document; }

    /// These two wait until the workers are idle.
    void openExample(const std::string& key);
    void openProject(Project project);
    void showWorkspace(const QString& key);
    /// Waits until no worker is running and no zero-delay timer starts one.
    static void waitUntilIdle();

    /// Returns the visible widget whose object name, accessible name or button text is `name`.
    template <class Widget = QWidget>
    Widget& findControl(const QString& name)
    {
        return static_cast<Widget&>(findWidget(name, Widget::staticMetaObject));
    }
    /// Returns the menu action whose text, without & and …, is `text`.
    QAction& findAction(const QString& text);

    void triggerAndWait(const QString& text);
    /// Triggers the action `text`, answers its file dialog with `path`, and waits until the workers are idle.
    void triggerWithPath(const QString& text, const std::filesystem::path& path);
    void clickButton(const QString& name);
    void clickPixel(Canvas& canvas, QPointF imagePosition);
    void dragOver(Canvas& canvas, const std::vector<QPointF>& imagePositions);
    /// Drags a parameter's slider through `fractions` of its length, calling `afterMove` at each.
    void dragSlider(const QString& key, const std::vector<double>& fractions,
                    const std::function<void()>& afterMove = {});
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types `path` into the next file dialog that opens, and accepts it.
    static void answerFileDialog(const std::filesystem::path& path);
    /// Clicks `buttonText` in the next message box. The returned string receives the box's text.
    static std::shared_ptr<QString> answerMessageBox(const QString& buttonText);
    /// Returns whether any visible label contains `text`.
    bool showsText(const QString& text);

private:
    QWidget& findWidget(const QString& name, const QMetaObject& type);

    QTemporaryDir home_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace segscope::test
