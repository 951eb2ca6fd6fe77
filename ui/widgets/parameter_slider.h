#pragma once

#include "core/base/parameter.h"

#include <QWidget>

class QDoubleSpinBox;
class QSlider;
class QToolButton;

namespace segscope {

/// A numeric parameter's caption, slider, spin box and reset button. The slider's object name is the parameter's key.
class ParameterSlider : public QWidget {
    Q_OBJECT

public:
    explicit ParameterSlider(Parameter parameter, QWidget* parent = nullptr);

    /// Emits no signal.
    void setValue(double value);
    void setDefault(double value);

Q_SIGNALS:
    void edited(double value);
    void dragStarted();
    void dragEnded();

private:
    int toSliderPosition(double value) const;
    double toValue(int position) const;
    void editValue(double value);

    Parameter parameter_;
    double value_ = 0;
    QSlider* slider_;
    QDoubleSpinBox* spinBox_;
    QToolButton* reset_;
};

/// Returns the symbol and name, such as "θα  Appearance std. dev.".
QString formatCaption(const Parameter& parameter);

}  // namespace segscope
