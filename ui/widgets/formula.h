#pragma once

#include "ui/figures/formula_painter.h"

#include <QWidget>

namespace segscope {

/// Displays a one-line TeX formula, scaled down if it does not fit.
class Formula : public QWidget {
    Q_OBJECT

public:
    explicit Formula(Qt::Alignment alignment = Qt::AlignLeft, QWidget* parent = nullptr);

    void setTex(const QString& tex);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment alignment_;
    QPainterPath outlines_;
};

}  // namespace segscope
