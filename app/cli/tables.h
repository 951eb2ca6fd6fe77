#pragma once

#include "app/cli/report.h"
#include "core/reports/text_table.h"

namespace segscope {

/// Prints `table`, and stores it in the JSON under `key` as an array of rows, in which numeric cells are numbers.
void reportTable(Report& report, const char* key, const TextTable& table);

}  // namespace segscope
