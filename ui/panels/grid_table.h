#pragma once

#include "core/reports/text_table.h"

#include <QWidget>

namespace segscope {

/// Displays a small TextTable as a figure; see paintTable.
class GridTable : public QWidget {
    Q_OBJECT

public:
    explicit GridTable(const QString& name, Qt::Alignment alignment = Qt::AlignLeft, QWidget* parent = nullptr);

    void setTable(TextTable table);
    const TextTable& getTable() const { return table_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextTable table_;
    Qt::Alignment alignment_;
};

}  // namespace segscope
