#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace segscope {

/// The controls for the method, its presets and parameters, and the unary costs.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    MethodPanel(Document& document, QMenu& menu);

private:
    QWidget* makePresetRow(QMenu& menu);
    void addCompatibilityActions(QMenu& menu);
    void applyPreset(int index);
    void onProjectChanged();
    QString getCrfHints() const;

    Document& document_;
    QComboBox* presets_;
    QWidget* presetRow_;
    QLabel* hints_;
    std::vector<QWidget*> methodForms_;
    QWidget* labelsForm_;
    QWidget* strokesForm_;
    QWidget* featuresForm_;
    QAction* usePotts_ = nullptr;
};

}  // namespace segscope
