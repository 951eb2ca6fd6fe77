#pragma once

#include <QTabBar>

namespace segscope {

/// Flat tabs, with the current one underlined.
class TabStrip : public QTabBar {
public:
    TabStrip();

protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace segscope
