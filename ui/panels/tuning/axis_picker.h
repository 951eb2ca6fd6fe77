#pragma once

#include "core/workflows/tuning/sweep.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace segscope {

/// Selects the parameter and range of one sweep axis.
class AxisPicker : public QWidget {
    Q_OBJECT

public:
    explicit AxisPicker(const QString& name);

    /// Does nothing if the keys of `parameters` are unchanged.
    void setParameters(const std::vector<Parameter>& parameters, int selectedIndex);
    SweepAxis getAxis() const;

private:
    void showRange();

    std::vector<Parameter> parameters_;
    QComboBox* comboBox_;
    QDoubleSpinBox* low_;
    QDoubleSpinBox* high_;
};

}  // namespace segscope
