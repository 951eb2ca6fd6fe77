#pragma once

#include <QBoxLayout>

namespace segscope {

/// A widget or a nested layout, with its stretch factor.
struct BoxItem {
    BoxItem(QWidget* child, int factor = 0) : widget(child), stretch(factor) {}
    BoxItem(QLayout* child, int factor = 0) : layout(child), stretch(factor) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

/// Returns a box layout of `items` without margins. `parent` is null for a nested layout; −1 is the default `spacing`.
template <class Box>
Box* makeBox(QWidget* parent, std::initializer_list<BoxItem> items = {}, int spacing = -1)
{
    auto* box = new Box(parent);
    box->setContentsMargins(0, 0, 0, 0);
    box->setSpacing(spacing);
    for (const BoxItem& item : items)
        item.widget != nullptr ? box->addWidget(item.widget, item.stretch) : box->addLayout(item.layout, item.stretch);
    return box;
}

}  // namespace segscope
