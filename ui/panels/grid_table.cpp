#include "ui/panels/grid_table.h"

#include "ui/figures/table_painter.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/strings.h"

namespace segscope {

GridTable::GridTable(const QString& name, Qt::Alignment alignment, QWidget* parent)
    : QWidget(parent), alignment_(alignment)
{
    setAccessibleName(name);
    makeExportable(*this);
}

void GridTable::setTable(TextTable table)
{
    table_ = std::move(table);
    QStringList cellTexts;
    for (const auto& row : table_.rows)
        for (const TextTable::Cell& cell : row)
            cellTexts << toQString(cell.text);
    setAccessibleDescription(cellTexts.join(' '));
    updateGeometry();
    update();
}

QSize GridTable::sizeHint() const
{
    return measureTable(table_, font());
}

void GridTable::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintTable(painter, rect(), table_, palette(), alignment_);
}

}  // namespace segscope
