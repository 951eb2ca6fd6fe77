#pragma once

#include "ui/panels/brush.h"

#include <QWidget>

class QMenu;

namespace segscope {

/// The brush's toolbar: mode, label and diameter. Adds its actions to `menu`.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    BrushBar(Brush& brush, Document& document, QMenu& menu);

private:
    void addMode(Brush::Mode mode, const QString& name, Qt::Key key, const QString& toolTip);
    QWidget* makeLabelComboBox();
    QWidget* makeDiameterSpinBox();

    Brush& brush_;
    Document& document_;
    QMenu* menu_;
};

}  // namespace segscope
