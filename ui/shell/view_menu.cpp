#include "ui/shell/view_menu.h"

#include "ui/shell/language.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QFontDatabase>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace segscope {
namespace {

/// Adds mutually exclusive actions. `onSelected` receives the index into `names`.
void addChoices(QMenu& menu, const QStringList& names, int current, const std::function<void(int)>& onSelected)
{
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = menu.addAction(names[index], &menu, [onSelected, index] { onSelected(index); });
        action->setCheckable(true);
        action->setChecked(index == current);
        group->addAction(action);
    }
}

}  // namespace

ViewMenu::ViewMenu(Viewport& viewport, QWidget* parent) : QMenu(tr("&View"), parent), viewport_(viewport)
{
    addZoomActions();
    addSeparator();
    addOverlayActions();
    addSeparator();
    addThemeActions();
    addLanguageActions();
}

void ViewMenu::addZoomActions()
{
    const auto zoomAtCursor = [this](double factor) {
        viewport_.zoomBy(factor, viewport_.getCursor().value_or(viewport_.getCenter()));
    };
    addAction(tr("Zoom &In"), this, [zoomAtCursor] {
        zoomAtCursor(1.5);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    addAction(tr("Zoom &Out"), this, [zoomAtCursor] {
        zoomAtCursor(1 / 1.5);
    })->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    addAction(tr("&Fit"), Qt::CTRL | Qt::Key_0, &viewport_, &Viewport::fitImage);
}

void ViewMenu::addOverlayActions()
{
    QAction* visibilityAction = addAction(tr("&Show Overlays"), Qt::Key_S, this, [this](bool on) {
        changeOverlay([on](OverlayStyle& overlay) { overlay.visible = on; });
    });
    visibilityAction->setCheckable(true);
    visibilityAction->setChecked(true);
    const auto addOpacity = [this](double step) {
        changeOverlay(
            [step](OverlayStyle& overlay) { overlay.opacity = std::clamp(overlay.opacity + step, 0.0, 1.0); });
    };
    addAction(tr("Decre&ase Overlay Opacity"), Qt::Key_A, this, [addOpacity] { addOpacity(-0.15); });
    addAction(tr("Increase Overla&y Opacity"), Qt::Key_D, this, [addOpacity] { addOpacity(0.15); });
    addChoices(*addMenu(tr("Draw &Regions As")), {tr("Fill"), tr("Outline"), tr("Mean Colour")}, 0, [this](int index) {
        changeOverlay([index](OverlayStyle& overlay) { overlay.labelMode = static_cast<LabelMode>(index); });
    });
}

void ViewMenu::addThemeActions()
{
    const int saved = QSettings().value("theme").toInt();
    applyTheme(static_cast<Theme>(saved));
    addChoices(*addMenu(tr("&Theme")), {tr("System Default"), tr("Light"), tr("Dark")}, saved, [](int index) {
        QSettings().setValue("theme", index);
        applyTheme(static_cast<Theme>(index));
    });
}

void ViewMenu::addLanguageActions()
{
    QStringList codes{QString()};
    QStringList names{tr("System Default")};
    for (const Language& language : getLanguages()) {
        codes += language.code;
        names += language.name;
    }
    QMenu* menu = addMenu(tr("&Language"));
    addChoices(*menu, names, static_cast<int>(codes.indexOf(getPreferredLanguage())),
               [this, codes](int index) { selectLanguage(codes[index]); });
    // Deferred, because enumerating fonts would slow down startup.
    connect(menu, &QMenu::aboutToShow, this, [chinese = menu->actions().at(codes.indexOf("zh_CN"))] {
        if (!QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
            return;
        chinese->setText(tr("Chinese (needs a font, such as Noto Sans CJK)"));
        chinese->setEnabled(false);
    });
}

void ViewMenu::selectLanguage(const QString& code)
{
    setPreferredLanguage(code);
    // Translate the question into the new language, which may be the only one that the user reads.
    const QString current = getInstalledLanguage();
    installLanguage(code);
    const bool isChanged = getInstalledLanguage() != current;
    QMessageBox question(QMessageBox::Question, tr("Language"), tr("The language changes when segscope starts again."),
                         QMessageBox::NoButton, parentWidget());
    const QPushButton* restart = question.addButton(tr("&Restart Now"), QMessageBox::AcceptRole);
    question.addButton(tr("&Later"), QMessageBox::RejectRole);
    installLanguage(current);
    if (!isChanged)
        return;
    question.exec();
    if (question.clickedButton() == restart)
        Q_EMIT restartRequested();
}

void ViewMenu::changeOverlay(const std::function<void(OverlayStyle&)>& change)
{
    OverlayStyle overlay = viewport_.getOverlay();
    change(overlay);
    viewport_.setOverlay(overlay);
}

}  // namespace segscope
