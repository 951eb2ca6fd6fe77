#pragma once

#include "ui/figures/lineup_painter.h"

#include <QWidget>

#include <optional>

namespace segscope {

/// A grid of captioned images that can be clicked or reordered by dragging. The arrow keys select an entry, Return
/// clicks it, and Shift+arrow moves it.
class Lineup : public QWidget {
    Q_OBJECT

public:
    using Entry = LineupEntry;

    explicit Lineup(const QString& name, QWidget* parent = nullptr);

    /// Movable entries are numbered.
    void setEntries(std::vector<Entry> entries, bool movable);
    const std::vector<Entry>& getEntries() const { return entries_; }
    QRectF getCellRect(int index) const;

Q_SIGNALS:
    void clicked(int index);
    /// The receiver must call `setEntries` with the new order.
    void moved(int from, int to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int getEntryCount() const { return static_cast<int>(entries_.size()); }
    int findNearestCell(QPointF position) const;

    std::vector<Entry> entries_;
    bool movable_ = false;
    int currentIndex_ = -1;
    bool usesKeyboard_ = false;
    std::optional<QPointF> pressPosition_;
    QPointF dragOffset_;
};

}  // namespace segscope
