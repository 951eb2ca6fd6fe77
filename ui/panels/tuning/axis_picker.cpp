#include "ui/panels/tuning/axis_picker.h"

#include "ui/widgets/box_layout.h"
#include "ui/widgets/parameter_slider.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace segscope {

AxisPicker::AxisPicker(const QString& name)
    : comboBox_(new QComboBox), low_(new QDoubleSpinBox), high_(new QDoubleSpinBox)
{
    comboBox_->setAccessibleName(name);
    comboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    low_->setAccessibleName(tr("%1: from").arg(name));
    high_->setAccessibleName(tr("%1: to").arg(name));
    for (QDoubleSpinBox* spinBox : {low_, high_}) {
        spinBox->setButtonSymbols(QAbstractSpinBox::NoButtons);
        spinBox->setAlignment(Qt::AlignRight);
        spinBox->setFixedWidth(fontMetrics().height() * 4);
    }
    makeBox<QHBoxLayout>(this, {{comboBox_, 1}, low_, new QLabel(QStringLiteral("–")), high_});
    setFocusProxy(comboBox_);
    connect(comboBox_, &QComboBox::activated, this, &AxisPicker::showRange);
}

void AxisPicker::setParameters(const std::vector<Parameter>& parameters, int selectedIndex)
{
    if (std::ranges::equal(parameters, parameters_, {}, &Parameter::key, &Parameter::key))
        return;
    parameters_ = parameters;
    comboBox_->clear();
    for (const Parameter& parameter : parameters)
        comboBox_->addItem(formatCaption(parameter));
    comboBox_->setCurrentIndex(std::min(selectedIndex, comboBox_->count() - 1));
    showRange();
}

void AxisPicker::showRange()
{
    const Parameter& parameter = parameters_.at(comboBox_->currentIndex());
    const Range range = getDefaultSweepRange(parameter);
    for (const auto& [spinBox, value] : {std::pair(low_, range.low), std::pair(high_, range.high)}) {
        spinBox->setDecimals(parameter.kind == Parameter::Kind::Integer ? 0 : range.high < 5 ? 2 : 1);
        spinBox->setRange(parameter.limits.low, parameter.limits.high);
        spinBox->setValue(value);
    }
}

SweepAxis AxisPicker::getAxis() const
{
    return makeAxis(parameters_.at(comboBox_->currentIndex()), {low_->value(), high_->value()});
}

}  // namespace segscope
