#pragma once

#include <QLayout>

namespace segscope {

/// A horizontal layout that wraps, so that no toolbar or translation increases the window's minimum width.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr, int gap = 6);
    ~FlowLayout() override;

    /// Adds a spacer that takes the remaining width of its line.
    void addStretch();

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    QSize maximumSize() const override { return {QLAYOUTSIZE_MAX, minimumSize().height()}; }
    void setGeometry(const QRect& rect) override;

private:
    QSize getMaxItemSize() const;

    QList<QLayoutItem*> items_;
    int lineCount_ = 1;
};

}  // namespace segscope
