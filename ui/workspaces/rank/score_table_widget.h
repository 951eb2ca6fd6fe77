#pragma once

#include "core/metrics/score_table.h"

#include <QTableWidget>

namespace segscope {

/// Returns a read-only, sortable table. The first click on a metric's header sorts from best to worst.
QTableWidget* makeScoreTableWidget(const QString& name);

/// Retains the sort order. Each row's first item stores its index into `scores` as Qt::UserRole.
void fillScoreTable(QTableWidget& widget, const QString& firstHeader, const ScoreTable& scores);

}  // namespace segscope
