#pragma once

#include "ui/canvas/viewport.h"

#include <QMenu>

namespace segscope {

/// The actions for zoom, overlay style, theme and language.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Viewport& viewport, QWidget* parent);

Q_SIGNALS:
    void restartRequested();

private:
    void addZoomActions();
    void addOverlayActions();
    void addThemeActions();
    void addLanguageActions();
    void selectLanguage(const QString& code);
    void changeOverlay(const std::function<void(OverlayStyle&)>& change);

    Viewport& viewport_;
};

}  // namespace segscope
