#include "app/cli/tables.h"

#include "core/base/numbers.h"
#include "core/reports/score_format.h"

#include <QJsonArray>

#include <cmath>

namespace segscope {

namespace {

QJsonArray toJson(const TextTable& table)
{
    QJsonArray rows;
    for (const std::vector<std::string>& row : table.getTexts()) {
        QJsonArray cells;
        for (const std::string& text : row) {
            const bool isHeader = rows.isEmpty() || cells.isEmpty();
            const std::optional<double> number = text == formatScore(NAN) ? NAN : parseNumber(text);
            cells.append(number && !isHeader ? QJsonValue(*number) : QJsonValue(QString::fromStdString(text)));
        }
        rows.append(cells);
    }
    return rows;
}

}  // namespace

void reportTable(Report& report, const char* key, const TextTable& table)
{
    report.printColumns(table.getTexts());
    report.set(key, toJson(table));
}

}  // namespace segscope
