#pragma once

#include "ui/widgets/strings.h"

#include <QComboBox>

namespace segscope {

/// Returns a combo box whose width is independent of its entries.
inline QComboBox* makeComboBox(const QString& name)
{
    auto* comboBox = new QComboBox;
    comboBox->setAccessibleName(name);
    comboBox->setToolTip(name);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(8);
    comboBox->setMaxVisibleItems(25);
    return comboBox;
}

/// Retains the current entry by name, or else by index.
template <class Items, class GetName>
void setEntries(QComboBox& comboBox, const Items& items, GetName getName)
{
    QStringList names;
    for (const auto& item : items)
        names << toQString(std::invoke(getName, item));
    const int index = comboBox.currentIndex();
    const QString current = comboBox.currentText();
    comboBox.clear();
    comboBox.addItems(names);
    if (names.value(index) != current && names.contains(current))
        comboBox.setCurrentText(current);
    else if (index >= 0 && index < names.size())
        comboBox.setCurrentIndex(index);
}

}  // namespace segscope
